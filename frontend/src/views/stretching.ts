import {
  mdiCancel,
  mdiHumanHandsup,
  mdiPause,
  mdiPlay,
  mdiReplay,
  mdiSkipNext,
  mdiStop,
  mdiVolumeHigh,
} from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Stretch } from "../api";
import { desk } from "../desk/desk";
import { renderFigure } from "../figures/draw";
import { countdown, progress } from "../time";
import { button, type Context, controls, header, ring } from "./parts";

export function renderStretching(context: Context, stretch: Stretch): TemplateResult {
  const { snapshot, words, send } = context;
  const now = stretch.paused_at ? Date.parse(stretch.paused_at) : context.now;
  const { index, count } = stretch;
  const cueDone = progress(Date.parse(stretch.cue_started), Date.parse(stretch.cue_ends), now);
  const steps = Array.from(
    { length: count },
    (_, step) => html`<i class=${step <= index ? "reached" : ""}></i>`,
  );
  const [icon, label, action] = stretch.paused_at
    ? [mdiPlay, words.resume, "resume_stretch"]
    : [mdiPause, words.pause, "pause_stretch"];
  return html`<div class="view stretching" data-tone="stretch">
    ${header(
      mdiHumanHandsup,
      stretch.paused_at ? words.paused : words.stretchBreak,
      `${snapshot.name} · ${words.step(index + 1, count)}`,
      html`<div class="countdown" role="timer" aria-label=${words.timeLeft}>${countdown(Date.parse(stretch.ends), now)}</div>`,
    )}
    ${keyed(index, ring(cueDone, renderFigure(stretch.figure)))}
    <p class="cue" lang=${stretch.language}>${stretch.message}</p>
    ${stretch.note ? html`<p class="why" lang=${stretch.language}>${stretch.note}</p>` : nothing}
    ${silence(context, stretch)}
    <div class="steps" aria-hidden="true">${steps}</div>
    ${controls(
      context,
      html`<div class="row">
        ${button(icon, label, () => send(action), { accent: true })}
        ${button(mdiSkipNext, words.skip, () => send("skip_cue"))}
        ${button(mdiStop, words.stop, () => send("stop_stretch"))}
      </div>
      <div class="row">
        ${button(mdiReplay, words.repeat, () => send("repeat_cue"))}
        ${stretch.figure && button(mdiCancel, words.avoid, () => send("avoid_exercise"))}
      </div>`,
    )}
  </div>`;
}

/** Why this browser did not say the cue that it was given. */
function silence({ words }: Context, { message }: Stretch): TemplateResult | null {
  const unheard = desk.session?.unheard.find(({ line }) => line.message === message);
  if (!unheard) return null;
  const play = () => desk.session?.playUnheard(unheard.line);
  return unheard.silence === "blocked"
    ? html`<div class="row">${button(mdiVolumeHigh, words.playSound, play)}</div>`
    : html`<p class="why">${words.desk.voiceless}</p>`;
}
