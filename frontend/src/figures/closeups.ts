/** The seated figures for eyes, neck and hands, by their exercise's key. */

import {
  AT_EASE,
  both,
  CHAIR_FRONT,
  CHAIR_SIDE,
  type Figure,
  type Pose,
  place,
  profile,
  SIDE_LEGS,
  SIDE_SEATED,
  seated,
  sideSeated,
} from "./poses";

const OPEN_EYE = "M0,-.4Q0,0 0,.4";
const CLOSED_EYE = "M-1.3,0Q0,1.3 1.3,0";
const SMILE = "M-1.3,3.7Q0,4.5 1.3,3.7";
const OPEN_HAND = "M-1,0 -4.4,-3.8M-.7,0 -2,-6.2M.5,0 1,-6.6M1,0 3.7,-5.2M0,1.5 5,-.4";
const FIST = "M-1,0 -2,-1.6M-.7,0 -.8,-2.4M.5,0 .6,-2.5M1,0 1.9,-1.9M0,1.5 2.6,.3";
const WINDOW = "M83,27H104V55H83ZM83,50 90,42 95,48 99,45 104,50";

const FRONT = seated(AT_EASE);
const SIDE: Pose = { ...SIDE_SEATED, legs: SIDE_LEGS };
const FROM_FRONT = { props: CHAIR_FRONT, zoom: [60, 48, 2.1] } satisfies Partial<Figure>;
const FROM_SIDE = { props: CHAIR_SIDE, zoom: [53, 51, 2.1] } satisfies Partial<Figure>;
const FACE = { props: CHAIR_FRONT, zoom: [60, 45, 3] } satisfies Partial<Figure>;
const AT_ARMS_LENGTH = { props: CHAIR_SIDE, zoom: [65, 58, 1.55] } satisfies Partial<Figure>;

const eyes = (eye: string, x = 60) => place(eye, `${x - 2.9},39.5`) + place(eye, `${x + 2.9},39.5`);
const facing = (eye: string, x = 60): Pose => ({
  ...FRONT,
  face: eyes(eye, x) + place(SMILE, "60,40"),
});
const turned = (side: number): Pose => ({
  ...FRONT,
  head: `${60 + side},40`,
  nose: `M${60 + 7 * side},39 ${60 + 8.6 * side},41.4 ${60 + 7 * side},42`,
  face:
    place(OPEN_EYE, `${57.1 + (side > 0 ? 7.6 : 1.8 * side)},39`) +
    place(OPEN_EYE, `${62.9 + (side < 0 ? -7.6 : 1.8 * side)},39`) +
    place(SMILE, `${60 + 4 * side},40`),
});
const hands = (hand: string): Pose => ({
  ...facing(OPEN_EYE),
  arms: both("53,54 45,63 42,50"),
  fingers: both(place(hand, "42,50", -10)).join(""),
});
const palms = (elbow: string, y: number): Pose => ({
  ...facing(OPEN_EYE),
  arms: both(`53,54 ${elbow} 57.6,${y} 58.8,${y - 9}`),
});
/** One arm is held out, its hand bent down by `degrees`. A second hand would hide it. */
const wrist = (degrees: number): Pose => ({
  ...SIDE,
  ...profile(SIDE.head),
  arms: [SIDE.arms[0], `52,54 66,55 80,55 ${place("4,0", "80,55", degrees)}`],
  fingers: place("M3,-1.8 9.5,-2.4M3,-.1 10.5,-.1M3,1.7 9.5,2.2M1,1 4,5", "80,55", degrees),
});

export const CLOSE_UPS: Record<string, Figure> = {
  far_look: {
    poses: [
      { ...SIDE, ...profile("52,40", -5), gaze: "M63,38 93,35" },
      { ...SIDE, ...profile("53,40.5", 15), gaze: "M63,41 70,43" },
    ],
    props: CHAIR_SIDE + WINDOW,
    hint: ["M63,29H77"],
  },
  slow_blink: {
    ...FACE,
    poses: [facing(CLOSED_EYE), facing(OPEN_EYE)],
    hint: ["M29,34V50", "M91,34V50"],
  },
  covered_eyes: {
    ...FROM_FRONT,
    poses: [0, 1].map((breath) => ({
      ...FRONT,
      arms: both(`53,${54 - breath} ${43 - breath},${59 - 2 * breath} 52.5,43 57,39`),
      face: place(SMILE, "60,40.5"),
    })),
    armsInFront: true,
    hint: ["M22,48Q25,37 36,36", "M98,48Q95,37 84,36"],
  },
  side_glance: {
    ...FACE,
    poses: [61.1, 58.9].map((x) => ({ ...facing(OPEN_EYE, x), whites: eyes("M-.4,0 .4,0") })),
    hint: ["M33,43H18", "M87,43H102"],
  },
  near_and_far: {
    ...AT_ARMS_LENGTH,
    poses: ["M62,40 73,43", "M62,39 97,36"].map((gaze, far) => ({
      ...sideSeated([SIDE.arms[0], "52,54 66,60 77,50"]),
      ...profile(SIDE.head, far ? -5 : 10),
      fingers: "M76,49 76,43.5 76.6,43.5 77,49M77,48.5 80,48.5M77,50 80.3,50M77,51.5 80,51.5",
      gaze,
    })),
    hint: ["M85,39H105"],
  },
  head_turn: {
    ...FROM_FRONT,
    poses: [1, 0, -1, 0].map(turned),
    hint: ["M42,20Q64,8 85,24"],
  },
  chin_tuck: {
    ...FROM_SIDE,
    poses: ["50,40", "55,40.5"].map((head) => ({ ...SIDE, ...profile(head) })),
    hint: ["M98,47H79"],
  },
  chin_drop: {
    ...FROM_SIDE,
    poses: [
      { ...SIDE, ...profile("57.5,44", 50) },
      { ...SIDE, ...profile(SIDE.head) },
    ],
    hint: ["M82,27Q97,39 91,59"],
  },
  shrug: {
    ...FROM_FRONT,
    poses: [
      { ...facing(OPEN_EYE), arms: both("52,49.5 47,62 47,74") },
      { ...facing(OPEN_EYE), arms: both("53,55 48,68 47,80") },
    ],
    hint: ["M26,60V40", "M94,60V40"],
  },
  fingers_up: {
    ...AT_ARMS_LENGTH,
    poses: [wrist(-95), wrist(-30)],
    hint: ["M103,43Q98,27 82,30"],
  },
  fingers_down: {
    ...AT_ARMS_LENGTH,
    poses: [wrist(85), wrist(20)],
    hint: ["M104,60Q102,76 88,79"],
  },
  soft_fists: {
    ...FROM_FRONT,
    zoom: [60, 52, 1.8],
    poses: [hands(OPEN_HAND), hands(FIST)],
    hint: ["M22,40 18,33", "M34,38 37,30", "M98,40 102,33", "M86,38 83,30"],
  },
  palms_together: {
    ...FROM_FRONT,
    zoom: [60, 54, 1.8],
    poses: [palms("43,68", 63), palms("42,68", 68)],
    armsInFront: true,
    hint: ["M19,60V78", "M101,60V78"],
  },
};
