import { html, nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import { FIGURES, GENERIC, type Pose } from "./poses";

const SLOW_BREATH_SECONDS = 8;
const EASE = ".45 0 .55 1";

const firstPoint = (points: string) => points.split(" ")[0];

function nape({ arms: [left, right] }: Pose): number[] {
  const [a, b] = [left, right].map((arm) => arm.split(/[ ,]/).map(Number));
  return [0, 1].map((axis) => ((a?.[axis] ?? 0) + (b?.[axis] ?? 0)) / 2);
}

/** Each stroke of the body, back to front, as a path through a pose's joints. */
const STROKES: [style: string, path: (pose: Pose) => string][] = [
  ["leg", ({ legs }) => `M${legs[0]}M${legs[1]}`],
  ["arm", (pose) => `M${pose.arms[0]}M${nape(pose)} ${pose.head}`],
  ["sleeve", ({ arms }) => `M${arms[0]}`],
  [
    "torso",
    ({ arms, legs }) => `M${[arms[0], arms[1], legs[1], legs[0]].map(firstPoint).join(" ")}Z`,
  ],
  ["head", ({ head }) => `M${head}h.01`],
  ["arm", ({ arms }) => `M${arms[1]}`],
  ["sleeve", ({ arms }) => `M${arms[1]}`],
];

export function renderFigure(name: string | null): TemplateResult {
  const { poses, chair, hint, seconds = SLOW_BREATH_SECONDS } = FIGURES[name ?? ""] ?? GENERIC;
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  return html`<svg class="figure" viewBox="0 0 120 120" aria-hidden="true">
    <marker id="tip" class="hint" orient="auto-start-reverse" overflow="visible"
      markerUnits="userSpaceOnUse"><path d="M-2.5-2.5 0 0-2.5 2.5" /></marker>
    <ellipse class="floor" cx="60" cy="107" rx="27" ry="3" />
    <path class="chair" d=${chair ?? nothing} />
    ${STROKES.map(([style, path]) => stroke(style, poses.map(path), still ? 0 : seconds))}
    ${hint?.map((path) => svg`<path class="hint" d=${path} marker-end="url(#tip)" />`)}
  </svg>`;
}

function stroke(style: string, frames: string[], seconds: number): SVGTemplateResult {
  const movement = svg`<animate attributeName="d" dur="${seconds}s" repeatCount="indefinite"
    values=${[...frames, frames[0]].join(";")}
    calcMode="spline" keySplines=${frames.map(() => EASE).join(";")} />`;
  return svg`<path class=${style} d=${frames[0]}>${seconds ? movement : nothing}</path>`;
}
