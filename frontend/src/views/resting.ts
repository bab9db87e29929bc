import {
  mdiBedOutline,
  mdiCheck,
  mdiCupWater,
  mdiInfinity,
  mdiPlus,
  mdiSleep,
  mdiSleepOff,
  mdiStop,
} from "@mdi/js";
import { html, type TemplateResult } from "lit";
import type { Rest } from "../api";
import { button, type Context, controls, header, icon, toggle } from "./parts";
import { lookedAfter } from "./sick-day";

const EXTEND_HOURS = 2;

const NIGHT = html`<div class="night">
  <svg viewBox="0 0 480 160" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
    <path opacity=".75" d="M237 64a20 20 0 1 0 23 25 17 17 0 0 1-23-25Z" />
    <path class="stars" d="M284 72h.1M192 88h.1M156 66h.1M322 94h.1M366 62h.1M96 84h.1M420 86h.1M214 36h.1M306 30h.1M52 60h.1" />
    <path opacity=".16" d="M0 126Q90 96 200 126T480 112V160H0Z" />
    <path opacity=".22" d="M0 138Q140 156 270 134T480 140V160H0Z" />
  </svg>
</div>`;

export function renderResting(context: Context, rest: Rest): TemplateResult {
  const { snapshot, words, clock, now, send } = context;
  const extend = () => send("extend_rest", { duration: EXTEND_HOURS * 3600 });
  const keepOn = () => send("extend_rest", { open_ended: true });
  const end = button(mdiStop, words.end, () => send("stop_rest"));
  const until = rest.open_ended ? words.untilEnded : words.until(clock.time(rest.ends, now));
  const nap = rest.asleep_until
    ? button(mdiSleepOff, words.awake, () => send("stop_nap"))
    : button(mdiSleep, words.sleeping, () => send("start_nap"));
  // Each is a row of its own, so that End ignores taps as it arrives.
  const buttons = rest.open_ended
    ? html`<div class="row">${nap}${end}</div>`
    : html`<div class="row">
        ${button(mdiPlus, words.extend(words.hours(EXTEND_HOURS)), extend)}
        ${button(mdiInfinity, words.untilBetter, keepOn)}
      </div>
      <div class="row">${nap}${end}</div>`;
  return html`<div class="view resting" data-tone="rest">
    ${header(mdiBedOutline, words.resting, [snapshot.name, ...rest.rooms, until].join(" · "))}
    ${NIGHT}
    <ul class="recap">
      ${rest.recap.map((line) => html`<li>${icon(mdiCheck)}${line}</li>`)}
    </ul>
    ${
      rest.next_sip &&
      html`<p class="sip">
        ${icon(mdiCupWater)}<span>${words.nextSip}</span><b>${clock.time(rest.next_sip, now)}</b>
      </p>`
    }
    ${
      rest.asleep_until &&
      html`<p class="sip">${icon(mdiSleep)}<span>${words.asleepUntil(clock.time(rest.asleep_until, now))}</span></p>`
    }
    ${controls(context, html`${sipsToCarer(context, rest)}${buttons}`)}
    ${lookedAfter(context)}
  </div>`;
}

function sipsToCarer({ words, send }: Context, { carer }: Rest): TemplateResult | null {
  if (!carer) return null;
  const flip = () => send("send_sips", carer.gets_sips ? {} : { phone: carer.phone });
  return toggle(words.sipsToMyPhone, carer.gets_sips, flip);
}
