/** The figures, as joints on a 120 × 120 canvas with the floor at y = 107. */

export interface Pose {
  head: string;
  /** Shoulder, elbow, hand. The first arm is drawn behind the body. */
  arms: [string, string];
  /** Hip, knee, ankle and, seen from the side, toe. */
  legs: [string, string];
}

export interface Figure {
  /** The figure moves through these in turn. The first must make sense as a still picture. */
  poses: Pose[];
  /** The length of one round of the poses. */
  seconds?: number;
  chair?: string;
  /** Arrows that show the movement. */
  hint?: string[];
}

type Pair = [string, string];
type Upper = Omit<Pose, "legs">;

function mapPoints(points: string, move: (x: number, y: number) => number[]): string {
  return points.replace(/([\d.]+),([\d.]+)/g, (_, x, y) => move(Number(x), Number(y)).join());
}

const flip = (points: string) => mapPoints(points, (x, y) => [120 - x, y]);
const both = (left: string): Pair => [left, flip(left)];
const flipPair = ([left, right]: Pair): Pair => [flip(right), flip(left)];
const mirror = ({ head, arms, legs }: Pose): Pose => ({
  head: flip(head),
  arms: flipPair(arms),
  legs: flipPair(legs),
});
const sideToSide = (pose: Pose, through?: Pose): Pose[] =>
  through ? [pose, through, mirror(pose), through] : [pose, mirror(pose)];

const STANDING_LEGS = both("56,65 54.5,85 54,103");
const WIDE_LEGS = both("56,65 52,85 49,103");
const SEATED_LEGS = both("56,76 50,85 51,103");
const CHAIR_FRONT = "M45,83V58q0-5 5-5h20q5,0 5,5V83M41,83H79M43,83V106M77,83V106";
const CHAIR_SIDE = "M38,54 41,86H66V106M41,86 39,106";

const standing = (upper: Upper): Pose => ({ ...upper, legs: STANDING_LEGS });
const lower = (points: string) => mapPoints(points, (x, y) => [x, y + 11]);
const seated = ({ head, arms }: Upper): Pose => ({
  head: lower(head),
  arms: [lower(arms[0]), lower(arms[1])],
  legs: SEATED_LEGS,
});

const AT_EASE: Upper = { head: "60,29", arms: both("53,43 48,56 47,68") };
const HEAD_TILTED: Upper = { head: "66,30.5", arms: ["53,42.5 48,55 47,67", "67,44 72,57 73,69"] };
const SIDE_BEND: Upper = { head: "69,31", arms: ["58,41 58,25 71,16", "71,46 81,55 70,63"] };
const ARMS_WIDE: Upper = { head: "60,29", arms: both("53,43 40,42 28,40") };
const ARMS_RISING: Upper = { head: "60,28", arms: both("53,42 41,37 33,27") };
const ARMS_SINKING: Upper = { head: "60,29", arms: both("53,43 43,52 37,63") };
const CHEST_OPEN: Upper = { head: "60,28", arms: both("52.5,42 38,44 36,31") };
const CHEST_CLOSED: Upper = { head: "60,29", arms: both("53.5,43 44,49 45,36") };

const SIDE_SEATED: Upper = { head: "52,40", arms: ["48,54 53,66 64,72", "52,54 54,67 66,73"] };
const PLANTED_LEG = "48,78 70,79 72,103 78,103";
const sideSeated = (arms: Pair): Pose => ({
  head: SIDE_SEATED.head,
  arms,
  legs: [PLANTED_LEG, "53,78 73,79 75,103 81,103"],
});

export const GENERIC: Figure = {
  poses: [standing({ head: "60,28", arms: both("53,42 45,31 41,19") }), standing(ARMS_RISING)],
};

/** Keyed by cue. */
export const FIGURES: Record<string, Figure> = {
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
  seated_neck: {
    poses: sideToSide(seated(HEAD_TILTED)),
    chair: CHAIR_FRONT,
    hint: ["M46,36Q60,19 76,33"],
  },
  seated_reach: {
    poses: sideToSide(seated(SIDE_BEND), seated(ARMS_WIDE)),
    chair: CHAIR_FRONT,
    hint: ["M80,30Q90,35 93,46"],
  },
  seated_twist: {
    poses: [
      { head: "58,40", arms: ["54,54 43,62 42,76", "65,55 59,69 49,79"], legs: SEATED_LEGS },
      seated(AT_EASE),
    ],
    chair: CHAIR_FRONT,
    hint: ["M76,33Q60,20 43,33"],
  },
  seated_ankles: {
    poses: ["53,78 73,77 91,86 95,79", "53,78 73,77 91,86 98,90"].map((leg) => ({
      ...SIDE_SEATED,
      legs: [PLANTED_LEG, leg],
    })),
    chair: CHAIR_SIDE,
    hint: ["M94,70Q107,72 105,84"],
  },
  seated_chest: {
    poses: [seated(CHEST_OPEN), seated(CHEST_CLOSED)],
    chair: CHAIR_FRONT,
    hint: ["M38,66H26", "M82,66H94"],
  },
  seated_hands: {
    poses: [
      sideSeated(["48,54 62,53 76,50 78,44", "52,54 66,59 81,58 83,52"]),
      sideSeated(["48,54 62,53 76,50 81,54", "52,54 66,59 81,58 85,63"]),
    ],
    chair: CHAIR_SIDE,
    hint: ["M89,44Q98,54 91,65"],
  },
  seated_breath: {
    poses: [
      { head: "60,39", arms: both("52.5,53 46,67 52,78"), legs: SEATED_LEGS },
      { head: "60,41", arms: both("53,55.5 47,68 52,78"), legs: SEATED_LEGS },
    ],
    chair: CHAIR_FRONT,
    hint: ["M36,68Q30,56 36,44", "M84,68Q90,56 84,44"],
  },
};
