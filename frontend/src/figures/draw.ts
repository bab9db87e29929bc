import { html, nothing, svg, type TemplateResult } from "lit";
import { CLOSE_UPS } from "./closeups";
import type { Pose } from "./poses";
import { SEATED } from "./seated";
import { GENERIC, STANDING } from "./standing";

type Stroke = [style: string, path: (pose: Pose) => string | undefined];

const FIGURES = { ...STANDING, ...SEATED, ...CLOSE_UPS };
const SLOW_BREATH_SECONDS = 8;
const EASE = ".45 0 .55 1";

/** Halfway between the first joints of two limbs. */
function between(one: string, other: string, right = 0): number[] {
  const [a, b] = [one, other].map((limb) => limb.split(/[ ,]/).map(Number));
  return [right, 0].map((shift, axis) => shift + ((a?.[axis] ?? 0) + (b?.[axis] ?? 0)) / 2);
}

function torso({ arms, legs, bend }: Pose): string {
  const [a, b, c, d] = [...arms, ...legs].map((limb) => limb.split(" ")[0]);
  const side = (index: 0 | 1) => between(arms[index], legs[index], bend);
  return `M${a} ${b}Q${side(1)} ${d}L${c}Q${side(0)} ${a}Z`;
}

const arm = (index: 0 | 1, styles: string[]) =>
  styles.map((style): Stroke => [style, ({ arms }) => `M${arms[index]}`]);
const detail = (name: "nose" | "whites" | "face" | "fingers" | "gaze"): Stroke => [
  name,
  (pose) => pose[name],
];
const PLAIN = ["arm", "sleeve"];
const OUTLINED = ["outline", ...PLAIN];

/** Each stroke of the body, back to front, as a path through a pose's joints. */
const strokes = (armsInFront?: boolean): Stroke[] => [
  ["leg", ({ legs }) => `M${legs[0]}M${legs[1]}`],
  ["arm", ({ arms, head }) => `M${between(...arms)} ${head}`],
  ...arm(0, armsInFront ? [] : PLAIN),
  ["torso", torso],
  ["head", ({ head }) => `M${head}h.01`],
  ...(["nose", "whites", "face", "gaze"] as const).map(detail),
  ...arm(0, armsInFront ? OUTLINED : []),
  ...arm(1, armsInFront ? OUTLINED : PLAIN),
  detail("fingers"),
];

export function renderFigure(name: string | null): TemplateResult {
  const figure = FIGURES[name ?? ""] ?? GENERIC;
  const { poses, props, armsInFront, hint, seconds = SLOW_BREATH_SECONDS } = figure;
  const [x, y, scale] = figure.zoom ?? [60, 60, 1];
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  return html`<svg class="figure" viewBox="0 0 120 120" aria-hidden="true">
    <marker id="tip" class="hint" orient="auto-start-reverse" overflow="visible"
      markerUnits="userSpaceOnUse"><path d="M-2.5-2.5 0 0-2.5 2.5" /></marker>
    <g transform="translate(60 60) scale(${scale}) translate(${-x} ${-y})">
      <ellipse class="floor" cx="60" cy="107" rx="27" ry="3" />
      <path class="props" d=${props ?? nothing} />
      ${strokes(armsInFront).map(([style, path]) => stroke(style, poses.map(path), still ? 0 : seconds))}
    </g>
    ${hint?.map((path) => svg`<path class="hint" d=${path} marker-end="url(#tip)" />`)}
  </svg>`;
}

function stroke(style: string, frames: (string | undefined)[], seconds: number) {
  if (!frames[0]) return nothing;
  const movement = svg`<animate attributeName="d" dur="${seconds}s" repeatCount="indefinite"
    values=${[...frames, frames[0]].join(";")}
    calcMode="spline" keySplines=${frames.map(() => EASE).join(";")} />`;
  return svg`<path class=${style} d=${frames[0]}>${seconds ? movement : nothing}</path>`;
}
