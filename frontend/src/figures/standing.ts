/** The standing figures, by their exercise's key. */

import {
  ARMS_WIDE,
  AT_EASE,
  both,
  CHEST_CLOSED,
  CHEST_OPEN,
  type Figure,
  HEAD_TILTED,
  type Pose,
  SIDE_BEND,
  sideToSide,
  type Upper,
} from "./poses";

const STANDING_LEGS = both("56,65 54.5,85 54,103");
const WIDE_LEGS = both("56,65 52,85 49,103");
const WALL = "M88,22V106";

const standing = (upper: Upper): Pose => ({ ...upper, legs: STANDING_LEGS });

const ARMS_RISING: Upper = { head: "60,28", arms: both("53,42 41,37 33,27") };
const ARMS_SINKING: Upper = { head: "60,29", arms: both("53,43 43,52 37,63") };

export const GENERIC: Figure = {
  poses: [standing({ head: "60,28", arms: both("53,42 45,31 41,19") }), standing(ARMS_RISING)],
};

export const STANDING: Record<string, Figure> = {
  neck: { poses: sideToSide(standing(HEAD_TILTED)), hint: ["M46,25Q60,8 76,22"] },
  reach: {
    poses: sideToSide({ ...SIDE_BEND, legs: WIDE_LEGS }, { ...ARMS_WIDE, legs: WIDE_LEGS }),
    hint: ["M80,19Q90,24 93,35"],
  },
  hips: {
    poses: sideToSide({
      head: "59,29",
      arms: ["53,43 44,55 56,62", "67,42 79,51 73,61"],
      legs: ["61,66 54,85 49,103", "69,64 71,84 71,103"],
    }),
    hint: ["M40,63Q27,69 43,74", "M79,74Q95,69 83,63"],
  },
  legs: {
    poses: [
      {
        head: "69,38",
        arms: ["60,47 61,61 62,73", "63,50 66,63 68,76"],
        legs: ["46,66 55,84 48,103 54,103", "50,69 64,86 77,103 82,97"],
      },
      {
        head: "59,30",
        arms: ["54,43 55,56 58,68", "58,44 58,57 62,70"],
        legs: ["50,65 54,84 48,103 54,103", "55,67 66,85 77,103 83,100"],
      },
    ],
    hint: ["M79,30Q89,37 88,50"],
  },
  chest: {
    poses: [standing(CHEST_OPEN), standing(CHEST_CLOSED)],
    hint: ["M44,55H31", "M76,55H89"],
  },
  walk: {
    poses: [
      {
        head: "62,29",
        arms: ["58,43 67,54 77,58", "62,43 52,53 48,65"],
        legs: ["57,65 52,85 41,99 45,103", "62,65 70,83 74,103 80,102"],
      },
      {
        head: "62,29",
        arms: ["58,43 49,53 45,65", "62,43 68,55 79,59"],
        legs: ["57,65 68,83 73,103 79,102", "62,65 55,85 43,99 47,103"],
      },
    ],
    seconds: 2,
    hint: ["M85,73H98"],
  },
  breath: {
    poses: [standing(ARMS_RISING), standing(ARMS_SINKING)],
    hint: ["M31,64Q22,52 26,39", "M89,64Q98,52 94,39"],
  },
  wall_lean: {
    poses: [
      {
        head: "69,32",
        arms: ["61,44 73,51 83,46 84,40", "65,45 74,56 83,49 84,43"],
        legs: ["52,65 46,84 40,103 46,103", "56,67 50,85 44,103 50,103"],
      },
      {
        head: "59,30",
        arms: ["54,43 69,45 83,46 84,40", "58,44 70,47 83,49 84,43"],
        legs: ["48,65 44,84 40,103 46,103", "52,66 48,85 44,103 50,103"],
      },
    ],
    props: WALL,
    hint: ["M28,42H43", "M39,51H24"],
  },
  back_arch: {
    poses: [
      {
        head: "52,31",
        arms: ["54,45 42,56 55,62", "57,45 43,57 56,63"],
        legs: ["60,66 59,85 57,103 63,103", "64,66 63,85 61,103 67,103"],
        bend: 5,
      },
      {
        head: "61,29",
        arms: ["58,43 44,53 53,62", "61,43 45,54 54,63"],
        legs: ["57,65 57,85 57,103 63,103", "62,65 61,85 61,103 67,103"],
      },
    ],
    hint: ["M60,16Q43,13 36,29"],
  },
  step_back: {
    poses: [
      {
        head: "63,33",
        arms: ["60,47 48,56 59,66", "64,47 49,57 61,67"],
        legs: ["59,70 49,88 34,97 38,103", "64,70 79,83 77,103 83,103"],
      },
      {
        head: "57,30",
        arms: ["54,44 42,53 53,62", "58,44 43,54 55,63"],
        legs: ["53,66 45,85 33,100 38,103", "58,66 71,83 77,103 83,103"],
      },
    ],
    hint: ["M76,66H93"],
  },
  side_lift: {
    poses: ["64,65 75,82 85,97", "64,65 65.5,85 66,103"].map((leg) => ({
      head: AT_EASE.head,
      arms: ["53,43 46,55 37,64", "67,43 78,52 69,61"],
      legs: [STANDING_LEGS[0], leg],
    })),
    props: "M18,68H43M37,68V106",
    hint: ["M93,95Q100,88 100,78"],
  },
  heel_raise: {
    poses: [
      {
        head: "58,23",
        arms: ["55,37 63,51 74,63", "59,37 66,52 79,64"],
        legs: ["54,59 50,77 47,95 52,103", "59,59 61,77 61,95 66,103"],
      },
      {
        head: "57,29",
        arms: ["54,43 61,57 74,63", "58,43 65,58 79,64"],
        legs: ["53,65 49,84 45,103 52,103", "58,65 60,84 59,103 66,103"],
      },
    ],
    props: "M72,68H102M81,68V106",
    hint: ["M36,99V82"],
  },
  calf_press: {
    poses: ["51,68 42,86 33,103 39,103", "51,68 44,85 35,97 39,103"].map((leg) => ({
      head: "66,34",
      arms: ["59,46 71,46 83,43 84,37", "63,48 73,50 83,47 84,41"],
      legs: [leg, "55,69 70,83 68,103 74,103"],
    })),
    props: WALL,
    hint: ["M25,79V95"],
  },
};
