import { mdiAlarmSnooze, mdiBellOutline, mdiCheck, mdiHumanHandsup } from "@mdi/js";
import { html, type TemplateResult } from "lit";
import type { Reminder } from "../api";
import { callButton } from "./call";
import { button, type Context, controls, header } from "./parts";

export function renderReminder(context: Context, { message }: Reminder): TemplateResult {
  const { snapshot, words, send } = context;
  return html`<div class="view" data-tone="due">
    ${header(mdiBellOutline, words.breakDue, snapshot.name)}
    ${message && html`<p class="line">${message}</p>`}
    ${controls(
      context,
      html`<div class="row">
          ${button(mdiHumanHandsup, words.stretch, () => send("start_stretch"), { accent: true })}
          ${button(mdiAlarmSnooze, words.snooze, () => send("snooze"))}
        </div>
        <div class="row">
          ${button(mdiCheck, words.done, () => send("log_break"))}${callButton(context)}
        </div>`,
    )}
  </div>`;
}
