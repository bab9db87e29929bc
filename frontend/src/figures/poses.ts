/** What figures are made of: joints on a 120 × 120 canvas with the floor at y = 107. */

export interface Pose {
  head: string;
  /** Shoulder, elbow, hand. The first arm is drawn behind the body. */
  arms: [string, string];
  /** Hip, knee, ankle and, seen from the side, toe. */
  legs: [string, string];
  /** How far the middle of the back curves to the right. */
  bend?: number;
  /** Paths for details. To move, each needs the same commands in all of a figure's poses. */
  nose?: string;
  whites?: string;
  face?: string;
  fingers?: string;
  gaze?: string;
}

export interface Figure {
  /** The figure moves through these in turn. The first must make sense as a still picture. */
  poses: Pose[];
  /** The length of one round of the poses. */
  seconds?: number;
  /** A chair, desk, wall or window. */
  props?: string;
  /** Both arms are in front of the body, and outlined to tell them apart. */
  armsInFront?: boolean;
  /** A close-up: the point that goes in the middle, and how much it is enlarged. */
  zoom?: [x: number, y: number, scale: number];
  /** Arrows that show the movement. A close-up leaves them where they are. */
  hint?: string[];
}

export type Pair = [string, string];
export type Upper = Omit<Pose, "legs">;

function mapPoints(points: string, move: (x: number, y: number) => number[]): string {
  return points.replace(/(-?[\d.]+),(-?[\d.]+)/g, (_, x, y) => move(Number(x), Number(y)).join());
}

/** Turns a drawing clockwise about its origin, and puts that on a joint. */
export function place(points: string, joint: string, degrees = 0): string {
  const [left = 0, top = 0] = joint.split(",").map(Number);
  const angle = (degrees * Math.PI) / 180;
  const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
  return mapPoints(points, (x, y) => [left + x * cos - y * sin, top + x * sin + y * cos]);
}

/** A head that faces right, and down by `degrees`. */
export const profile = (head: string, degrees = 0) => ({
  head,
  nose: place("M6,-1 7.6,1.4 6,2", head, degrees),
  face: place("M3.6,-1.7 3.6,-.9", head, degrees),
});

export const flip = (points: string) => mapPoints(points, (x, y) => [120 - x, y]);
export const both = (left: string): Pair => [left, flip(left)];
const flipPair = ([left, right]: Pair): Pair => [flip(right), flip(left)];
const mirror = ({ head, arms, legs, bend = 0 }: Pose): Pose => ({
  head: flip(head),
  arms: flipPair(arms),
  legs: flipPair(legs),
  bend: -bend,
});
export const sideToSide = (pose: Pose, through?: Pose): Pose[] =>
  through ? [pose, through, mirror(pose), through] : [pose, mirror(pose)];

export const SEATED_LEGS = both("56,76 50,85 51,103");
export const CHAIR_FRONT = "M45,83V58q0-5 5-5h20q5,0 5,5V83M41,83H79M43,83V106M77,83V106";
export const CHAIR_SIDE = "M38,54 41,86H66V106M41,86 39,106";

const lower = (points: string) => mapPoints(points, (x, y) => [x, y + 11]);
export const seated = ({ head, arms }: Upper): Pose => ({
  head: lower(head),
  arms: [lower(arms[0]), lower(arms[1])],
  legs: SEATED_LEGS,
});

export const AT_EASE: Upper = { head: "60,29", arms: both("53,43 48,56 47,68") };
export const HEAD_TILTED: Upper = {
  head: "66,30.5",
  arms: ["53,42.5 48,55 47,67", "67,44 72,57 73,69"],
};
export const SIDE_BEND: Upper = { head: "69,31", arms: ["58,41 58,25 71,16", "71,46 81,55 70,63"] };
export const ARMS_WIDE: Upper = { head: "60,29", arms: both("53,43 40,42 28,40") };
export const CHEST_OPEN: Upper = { head: "60,28", arms: both("52.5,42 38,44 36,31") };
export const CHEST_CLOSED: Upper = { head: "60,29", arms: both("53.5,43 44,49 45,36") };

export const SIDE_SEATED: Upper = {
  head: "52,40",
  arms: ["48,54 53,66 64,72", "52,54 54,67 66,73"],
};
export const PLANTED_LEG = "48,78 70,79 72,103 78,103";
export const SIDE_LEGS: Pair = [PLANTED_LEG, "53,78 73,79 75,103 81,103"];
export const sideSeated = (arms: Pair): Pose => ({ head: SIDE_SEATED.head, arms, legs: SIDE_LEGS });
