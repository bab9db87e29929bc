/** The seated figures that show the whole body, by their exercise's key. */

import {
  ARMS_WIDE,
  AT_EASE,
  both,
  CHAIR_FRONT,
  CHAIR_SIDE,
  CHEST_CLOSED,
  CHEST_OPEN,
  type Figure,
  HEAD_TILTED,
  type Pair,
  PLANTED_LEG,
  type Pose,
  SEATED_LEGS,
  SIDE_BEND,
  SIDE_LEGS,
  SIDE_SEATED,
  seated,
  sideSeated,
  sideToSide,
} from "./poses";

const ON_SEAT: Pair = ["48,54 48,67 54,79", "52,54 51,67 58,80"];
const sideLegs = (legs: Pair): Pose => ({ head: SIDE_SEATED.head, arms: ON_SEAT, legs });
const ACROSS: Pose = {
  head: "60,40",
  arms: ["53,54 46,70 44,52", "68,55 52,59 33,58"],
  legs: SEATED_LEGS,
};

export const SEATED: Record<string, Figure> = {
  seated_neck: {
    poses: sideToSide(seated(HEAD_TILTED)),
    props: CHAIR_FRONT,
    hint: ["M46,36Q60,19 76,33"],
  },
  seated_reach: {
    poses: sideToSide(seated(SIDE_BEND), seated(ARMS_WIDE)),
    props: CHAIR_FRONT,
    hint: ["M80,30Q90,35 93,46"],
  },
  seated_twist: {
    poses: [
      { head: "58,40", arms: ["54,54 43,62 42,76", "65,55 59,69 49,79"], legs: SEATED_LEGS },
      seated(AT_EASE),
    ],
    props: CHAIR_FRONT,
    hint: ["M76,33Q60,20 43,33"],
  },
  seated_ankles: {
    poses: ["53,78 73,77 91,86 95,79", "53,78 73,77 91,86 98,90"].map((leg) => ({
      ...SIDE_SEATED,
      legs: [PLANTED_LEG, leg],
    })),
    props: CHAIR_SIDE,
    hint: ["M94,70Q107,72 105,84"],
  },
  seated_chest: {
    poses: [seated(CHEST_OPEN), seated(CHEST_CLOSED)],
    props: CHAIR_FRONT,
    hint: ["M38,66H26", "M82,66H94"],
  },
  seated_hands: {
    poses: [
      sideSeated(["48,54 62,53 76,50 78,44", "52,54 66,59 81,58 83,52"]),
      sideSeated(["48,54 62,53 76,50 81,54", "52,54 66,59 81,58 85,63"]),
    ],
    props: CHAIR_SIDE,
    hint: ["M89,44Q98,54 91,65"],
  },
  seated_breath: {
    poses: [
      { head: "60,39", arms: both("52.5,53 46,67 52,78"), legs: SEATED_LEGS },
      { head: "60,41", arms: both("53,55.5 47,68 52,78"), legs: SEATED_LEGS },
    ],
    props: CHAIR_FRONT,
    hint: ["M36,68Q30,56 36,44", "M84,68Q90,56 84,44"],
  },
  elbow_circles: {
    poses: ["38,58", "39,45", "44,54", "43,66"].map((elbow) => ({
      head: "60,40",
      arms: both(`53,56 ${elbow} 50,49`),
      legs: SEATED_LEGS,
    })),
    seconds: 5,
    props: CHAIR_FRONT,
    armsInFront: true,
    zoom: [60, 58, 1.45],
    hint: ["M23,70C5,70 5,38 24,36", "M97,70C115,70 115,38 96,36"],
  },
  arm_across: {
    poses: [ACROSS, { ...ACROSS, arms: ["53,54 47,72 49,56", "68,55 56,63 39,63"] }],
    props: CHAIR_FRONT,
    armsInFront: true,
    zoom: [57, 60, 1.45],
    hint: ["M37,39H18"],
  },
  round_and_lift: {
    poses: [
      {
        head: "66,48",
        arms: ["54,55 61,66 69,74", "57,57 63,68 72,74"],
        legs: SIDE_LEGS,
        bend: -9,
      },
      {
        head: "52,39",
        arms: ["49,53 57,66 69,74", "53,53 60,66 72,74"],
        legs: SIDE_LEGS,
        bend: 4,
      },
    ],
    props: CHAIR_SIDE,
    hint: ["M48,25Q65,22 73,36"],
  },
  forward_reach: {
    poses: [
      {
        ...sideSeated(["54,54 70,52 86,56", "58,56 72,60 86,57"]),
        head: "61,42",
        bend: -4,
      },
      sideSeated(["48,54 59,58 72,56", "52,54 59,65 72,57"]),
    ],
    props: CHAIR_SIDE,
    hint: ["M93,56H107"],
  },
  side_lean: {
    poses: sideToSide({
      head: "71,42",
      arms: ["60,52 51,62 52,75", "73,57 82,68 78,82"],
      legs: SEATED_LEGS,
      bend: -3,
    }),
    props: CHAIR_FRONT,
    hint: ["M72,28Q87,31 92,46"],
  },
  knee_lift: {
    poses: [
      sideLegs([PLANTED_LEG, "53,78 71,66 75,88 81,89"]),
      sideLegs(SIDE_LEGS),
      sideLegs(["48,78 67,66 72,88 78,89", SIDE_LEGS[1]]),
      sideLegs(SIDE_LEGS),
    ],
    props: CHAIR_SIDE,
    hint: ["M86,76V58"],
  },
  pelvic_rock: {
    poses: [
      {
        head: "55,40",
        arms: ["52,54 63,62 72,73", "56,54 65,63 74,74"],
        legs: SIDE_LEGS,
        bend: 7,
      },
      {
        head: "54,42",
        arms: ["50,56 61,63 72,73", "54,56 63,64 74,74"],
        legs: ["51,79 71,79 72,103 78,103", "56,79 74,79 75,103 81,103"],
        bend: -7,
      },
    ],
    props: CHAIR_SIDE,
    zoom: [57, 71, 1.2],
    hint: ["M17,60H31", "M31,70H17"],
  },
  knee_straighten: {
    poses: [sideLegs([PLANTED_LEG, "53,78 74,78 96,77 99,71"]), sideLegs(SIDE_LEGS)],
    props: CHAIR_SIDE,
    hint: ["M86,101Q97,97 99,86"],
  },
  heel_rock: {
    poses: [
      sideLegs(["48,78 68,73 67,95 72,103", "53,78 75,73 81,95 87,103"]),
      sideLegs(["48,78 68,79 65,103 72,103", "53,78 75,79 80,103 87,103"]),
    ],
    seconds: 5,
    props: CHAIR_SIDE,
    hint: ["M95,96V82"],
  },
};
