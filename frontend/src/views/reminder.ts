import { mdiAlarmSnooze, mdiBellOutline, mdiCheck, mdiClose, mdiHumanHandsup } from "@mdi/js";
import { html, type TemplateResult } from "lit";
import type { Reminder } from "../api";
import { callButton } from "./call";
import { button, type Context, controls, header } from "./parts";

export function renderReminder(context: Context, { message }: Reminder): TemplateResult {
  const { snapshot, words } = context;
  return html`<div class="view" data-tone="due">
    ${header(mdiBellOutline, words.breakDue, snapshot.name)}
    ${message && html`<p class="line">${message}</p>`}
    ${controls(context, answers(context))}
  </div>`;
}

/** What can be said to a reminder, and the call that may be why it is not. */
export function answers(context: Context): TemplateResult {
  const { words, send } = context;
  return html`<div class="row">
      ${button(mdiHumanHandsup, words.stretch, () => send("start_stretch"), { accent: true })}
      ${button(mdiCheck, words.done, () => send("log_break"))}
      ${button(mdiAlarmSnooze, words.snooze, () => send("snooze"))}
    </div>
    <div class="row">
      ${button(mdiClose, words.dismiss, () => send("dismiss_reminder"))}${callButton(context)}
    </div>`;
}
