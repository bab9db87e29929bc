import {
  mdiAccountQuestionOutline,
  mdiAlarmSnooze,
  mdiBellOffOutline,
  mdiBriefcaseOffOutline,
  mdiCheck,
  mdiHumanHandsup,
  mdiPause,
  mdiPlay,
  mdiSeatOutline,
  mdiWalk,
  mdiWeatherNight,
} from "@mdi/js";
import { html, type TemplateResult } from "lit";
import type { Fields, Snapshot, Status } from "../api";
import type { Words } from "../languages/en";
import { countdown, MINUTE, progress } from "../time";
import { callButton, callLengths } from "./call";
import { renderMissing } from "./missing";
import { button, type Context, choices, controls, duration, icon, ring } from "./parts";
import { renderPeriod } from "./period";
import { answers } from "./reminder";
import { backAtDesk, lookedAfter, roomChoices, sickDayButton } from "./sick-day";
import { renderThisComputer } from "./this-computer";
import { renderWorkState } from "./work-state";

const PAUSE_MINUTES = [30, 60];
const CHOICES = { pause: pauseChoices, room: roomChoices };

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
/** In any other, no reminder is on its way, so Snooze would seem to do nothing. */
const SNOOZABLE: Status[] = ["counting", "waiting_for_breakpoint"];
/** These take the place of "snoozed", though a snooze made elsewhere goes on. */
const OVER_A_SNOOZE: Status[] = ["meeting", "away", "uncertain"];

export function offersPause({ status, stretch, rest }: Snapshot): boolean {
  return !(stretch || rest || status === "quiet" || RESUMABLE.includes(status));
}

export function statusNotice(
  { status, sitting_assumed }: Snapshot,
  words: Words,
): [string, string] {
  const [title, detail] = words.statuses[status];
  return [status === "counting" && sitting_assumed ? words.kinds.assumed : title, detail];
}

export function renderDesk(context: Context): TemplateResult {
  const { snapshot } = context;
  const { choosing } = context.ui;
  const [title, detail] = reason(context);
  return html`<div class="view desk">
    <div class="header"><h2 tabindex="-1" class="name">${snapshot.name}</h2>${renderWorkState(context)}</div>
    <div class="summary" data-tone=${TONES[snapshot.status] ?? "idle"}>
      ${sittingRing(context)}
      <div><p class="reason">${title}</p><p>${detail}</p>${snooze(context)}${signals(context)}</div>
    </div>
    ${waitingReminder(context)}
    ${backAtDesk(context)}
    ${renderMissing(context)}
    ${renderPeriod(context)}
    ${controls(context, choosing ? CHOICES[choosing](context) : buttons(context))}
    ${lookedAfter(context)}
    ${renderThisComputer(context)}
  </div>`;
}

function waitingReminder(context: Context): TemplateResult | null {
  const { snapshot, words } = context;
  if (!snapshot.reminder) return null;
  return html`<div class="waiting" data-tone="due" role="group" aria-label=${words.breakDue}>
    <p class="line">${snapshot.reminder.message || words.breakDue}</p>
    ${snapshot.can_control ? answers(context) : null}
  </div>`;
}

function reason({ snapshot, words, clock, now }: Context): [string, string] {
  const { status, next_reminder: next, sitting_since: since } = snapshot;
  const [title, detail] = statusNotice(snapshot, words);
  if (snapshot.timer_ends && Date.parse(snapshot.timer_ends) > now) {
    const left = countdown(Date.parse(snapshot.timer_ends), now);
    return [`${words.timerLeft} ${left}`, words.until(clock.time(snapshot.timer_ends, now))];
  }
  if (status === "counting" && next && since) {
    const minutes = Math.max(1, Math.ceil((Date.parse(next) - now) / MINUTE));
    const sittingSince = snapshot.sitting_assumed ? words.assumedSince : words.sittingSince;
    return [words.reminderIn(duration(words, minutes)), sittingSince(clock.time(since, now))];
  }
  if (snapshot.reminder_due && status === "meeting") return [title, words.dueAfterMeeting];
  if (snapshot.reminder_due && status === "counting") return words.statuses.waiting_for_breakpoint;
  // A snooze may run out before the reminder is due.
  const until = (status === "snoozed" && next) || snapshot.status_until;
  return [title, until ? words.until(clock.time(until, now)) : detail];
}

function snooze({ snapshot, words, clock, now }: Context): TemplateResult | null {
  const { status, snoozed_until: until } = snapshot;
  if (!until || Date.parse(until) <= now || !OVER_A_SNOOZE.includes(status)) return null;
  return html`<p>${words.snoozedUntil(clock.time(until, now))}</p>`;
}

function signals({ snapshot: { decided_by: decided, stuck }, words }: Context): TemplateResult {
  const line = (text: string) => html`<p class="signal">${text}</p>`;
  const goingBy = decided?.name ? words.decidedBy(decided.name) : words.decidedByBrowser;
  return html`${decided && line(goingBy)}${stuck?.name ? line(words.stuck(stuck.name)) : null}`;
}

function sittingRing({ snapshot, words, now }: Context): TemplateResult {
  const { status, sitting_since: since, next_reminder: next, today } = snapshot;
  if (ICONS[status] || !since) return ring(0, icon(ICONS[status] ?? mdiSeatOutline));

  const reminders = today.marks.filter(({ kind }) => kind === "reminder");
  const from = Math.max(Date.parse(since), ...reminders.map(({ at }) => Date.parse(at)));
  const minutes = Math.max(0, Math.floor((now - Date.parse(since)) / MINUTE));
  const filled = progress(from, next ? Date.parse(next) : Infinity, now);
  const assumed = snapshot.sitting_assumed;
  const label = (assumed ? words.assumedFor : words.sittingFor)(duration(words, minutes));
  return ring(
    snapshot.reminder_due ? 1 : filled,
    html`<div class="minutes" role="img" aria-label=${label}>
      <b>${minutes}</b>${words.minuteUnit}${assumed ? html`<small>${words.assumed}</small>` : null}
    </div>`,
  );
}

function buttons(context: Context): TemplateResult {
  const { snapshot, words, send } = context;
  const unasked = html`<div class="row">
    ${button(mdiHumanHandsup, words.stretch, () => send("start_stretch"), { accent: true })}
    ${button(mdiCheck, words.breakTaken, () => send("log_break"))}
    ${callButton(context)}
  </div>`;
  // A reminder that is waiting has these among its answers.
  return html`${snapshot.reminder ? null : unasked}
    ${callLengths(context)}
    ${savedStretches(context)}
    <div class="row">
      ${reminderButtons(context)}
      ${sickDayButton(context)}
    </div>`;
}

function savedStretches({ snapshot: { routines }, words, send }: Context): TemplateResult | null {
  if (!routines.length) return null;
  return html`<div class="row" role="group" aria-label=${words.stretchBreak}>
    ${routines.map((routine) => button(mdiHumanHandsup, routine, () => send("start_stretch", { routine })))}
  </div>`;
}

function reminderButtons({ snapshot, words, send, setUi }: Context): TemplateResult {
  if (snapshot.status === "quiet") {
    return button(mdiPlay, words.endQuiet, () => send("stop_quiet_hours"), { id: "pause" });
  }
  if (RESUMABLE.includes(snapshot.status)) {
    return button(mdiPlay, words.resume, () => send("resume_reminders"), { id: "pause" });
  }
  const canSnooze =
    snapshot.sitting_since && !snapshot.reminder && SNOOZABLE.includes(snapshot.status);
  return html`
    ${canSnooze ? button(mdiAlarmSnooze, words.snooze, () => send("snooze")) : null}
    ${button(mdiPause, words.pause, () => setUi({ choosing: "pause" }), { id: "pause" })}`;
}

function pauseChoices(context: Context): TemplateResult {
  const { words, send } = context;
  const choice = (label: string, action: string, data?: Fields) =>
    button(null, label, () => send(action, data), { accent: true });
  return choices(
    context,
    words.pauseFor,
    html`<div class="row">
      ${PAUSE_MINUTES.map((minutes) =>
        choice(duration(words, minutes), "pause_reminders", { duration: minutes * 60 }),
      )}
      ${choice(words.restOfToday, "day_off")}
      ${choice(words.untilResumed, "pause_reminders")}
    </div>`,
  );
}
