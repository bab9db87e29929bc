import {
  mdiAccountQuestionOutline,
  mdiAlarmSnooze,
  mdiBedOutline,
  mdiBellOffOutline,
  mdiBriefcaseOffOutline,
  mdiCheck,
  mdiChevronDown,
  mdiHumanHandsup,
  mdiPause,
  mdiPlay,
  mdiSeatOutline,
  mdiWalk,
  mdiWeatherNight,
} from "@mdi/js";
import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { type Fields, type Status, WORK_STATES } from "../api";
import { MINUTE, progress } from "../time";
import { button, type Context, controls, duration, icon, ring } from "./parts";
import { renderPeriod } from "./period";

const PAUSE_MINUTES = [30, 60];

/** While reminders are on their way the ring has a colour; otherwise it is grey. */
const TONES: Partial<Record<Status, string>> = {
  counting: "active",
  waiting_for_breakpoint: "due",
  meeting: "meeting",
};

/** Shown in the ring in place of the minutes sat. */
const ICONS: Partial<Record<Status, string>> = {
  away: mdiWalk,
  paused: mdiPause,
  day_off: mdiBriefcaseOffOutline,
  off_hours: mdiBriefcaseOffOutline,
  quiet: mdiWeatherNight,
  no_signal: mdiAccountQuestionOutline,
  off: mdiBellOffOutline,
};

const RESUMABLE: Status[] = ["snoozed", "paused", "day_off", "off"];

export function renderDesk(context: Context): TemplateResult {
  const { snapshot } = context;
  const [title, detail] = reason(context);
  return html`<div class="view desk">
    <div class="header"><h2 tabindex="-1" class="name">${snapshot.name}</h2>${workState(context)}</div>
    <div class="summary" data-tone=${TONES[snapshot.status] ?? "idle"}>
      ${sittingRing(context)}
      <div><p class="reason">${title}</p><p>${detail}</p>${signals(context)}</div>
    </div>
    ${renderPeriod(context)}
    ${controls(context, context.choosingPause ? pauseChoices(context) : buttons(context))}
  </div>`;
}

function reason({ snapshot, words, clock, now }: Context): [string, string] {
  const { status, status_until: until, next_reminder: next, sitting_since: since } = snapshot;
  const [title, detail] = words.statuses[status];
  if (status === "counting" && next && since) {
    const minutes = Math.max(1, Math.ceil((Date.parse(next) - now) / MINUTE));
    return [words.reminderIn(duration(words, minutes)), words.sittingSince(clock.time(since, now))];
  }
  return [title, until ? words.until(clock.time(until, now)) : detail];
}

function signals({ snapshot: { decided_by: decided, stuck }, words }: Context): TemplateResult {
  const line = (text: string) => html`<p class="signal">${text}</p>`;
  return html`${decided && line(words.decidedBy(decided.name))}${stuck && line(words.stuck(stuck.name))}`;
}

function sittingRing({ snapshot, words, now }: Context): TemplateResult {
  const { status, sitting_since: since, next_reminder: next, today } = snapshot;
  if (ICONS[status] || !since) return ring(0, icon(ICONS[status] ?? mdiSeatOutline));

  const reminders = today.marks.filter(({ kind }) => kind === "reminder");
  const from = Math.max(Date.parse(since), ...reminders.map(({ at }) => Date.parse(at)));
  const minutes = Math.max(0, Math.floor((now - Date.parse(since)) / MINUTE));
  const dueAt = next ? Date.parse(next) : status === "waiting_for_breakpoint" ? now : Infinity;
  return ring(
    progress(from, dueAt, now),
    html`<div class="minutes" role="img" aria-label=${words.sittingFor(duration(words, minutes))}>
      <b>${minutes}</b>${words.minuteUnit}
    </div>`,
  );
}

function workState({ snapshot, words, send }: Context): TemplateResult {
  const { work_state: stated, current_work_state: current } = snapshot;
  const inferred = stated === "auto" && current !== "normal";
  const label = words.workStates[stated] + (inferred ? ` · ${words.workStates[current]}` : "");
  const onChange = (event: Event) =>
    send("set_work_state", { state: (event.target as HTMLSelectElement).value });
  if (!snapshot.can_control) return html`<div class="chip">${label}</div>`;
  // An unseen native select lies over the chip: phones and screen readers get their own picker.
  return html`<div class="chip">
    <span aria-hidden="true">${label}</span>${icon(mdiChevronDown)}
    <select aria-label=${words.workState} title=${words.workState} @change=${onChange}>
      ${WORK_STATES.map(
        (state) =>
          html`<option value=${state} .selected=${live(state === stated)}>${words.workStates[state]}</option>`,
      )}
    </select>
  </div>`;
}

function buttons(context: Context): TemplateResult {
  const { words, send } = context;
  return html`<div class="row">
      ${button(mdiHumanHandsup, words.stretch, () => send("start_stretch"), { accent: true })}
      ${button(mdiCheck, words.breakTaken, () => send("log_break"))}
    </div>
    <div class="row">
      ${reminderButtons(context)}
      ${button(mdiBedOutline, words.sickDay, () => send("start_rest"))}
    </div>`;
}

function reminderButtons({ snapshot, words, send, choosePause }: Context): TemplateResult {
  if (snapshot.status === "quiet") {
    return button(mdiPlay, words.endQuiet, () => send("stop_quiet_hours"), { id: "pause" });
  }
  if (RESUMABLE.includes(snapshot.status)) {
    return button(mdiPlay, words.resume, () => send("resume_reminders"), { id: "pause" });
  }
  return html`
    ${button(mdiAlarmSnooze, words.snooze, () => send("snooze"), { disabled: !snapshot.sitting_since })}
    ${button(mdiPause, words.pause, () => choosePause(true), { id: "pause" })}`;
}

function pauseChoices({ words, send, choosePause }: Context): TemplateResult {
  const choice = (label: string, action: string, data?: Fields) =>
    button(
      null,
      label,
      () => {
        choosePause(false);
        send(action, data);
      },
      { accent: true },
    );
  const onKey = ({ key }: KeyboardEvent) => key === "Escape" && choosePause(false);
  return html`<div class="controls choices" role="group" aria-label=${words.pauseFor} @keydown=${onKey}>
    <div class="row">
      ${PAUSE_MINUTES.map((minutes) =>
        choice(duration(words, minutes), "pause_reminders", { duration: minutes * 60 }),
      )}
      ${choice(words.restOfToday, "day_off")}
    </div>
    <div class="row">
      ${choice(words.untilResumed, "pause_reminders")}
      ${button(null, words.cancel, () => choosePause(false))}
    </div>
  </div>`;
}
