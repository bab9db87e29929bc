import { mdiCheck, mdiCupWater, mdiPlus, mdiStop, mdiWeatherNight } from "@mdi/js";
import { html, type TemplateResult } from "lit";
import type { Rest } from "../api";
import { button, type Context, controls, header, icon } from "./parts";

const EXTEND_HOURS = 2;

export function renderResting(context: Context, rest: Rest): TemplateResult {
  const { snapshot, words, clock, now, send } = context;
  const extend = () => send("extend_rest", { duration: EXTEND_HOURS * 3600 });
  return html`<div class="view resting" data-tone="rest">
    ${header(
      mdiWeatherNight,
      words.resting,
      `${snapshot.name} · ${words.until(clock.time(rest.ends, now))}`,
    )}
    <ul class="recap">
      ${rest.recap.map((line) => html`<li>${icon(mdiCheck)}${line}</li>`)}
    </ul>
    ${
      rest.next_sip &&
      html`<p class="sip">
        ${icon(mdiCupWater)}<span>${words.nextSip}</span><b>${clock.time(rest.next_sip, now)}</b>
      </p>`
    }
    ${controls(
      context,
      html`<div class="row">
        ${button(mdiPlus, words.extend(words.hours(EXTEND_HOURS)), extend)}
        ${button(mdiStop, words.end, () => send("stop_rest"))}
      </div>`,
    )}
  </div>`;
}
