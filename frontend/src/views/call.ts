import { mdiPhoneHangupOutline, mdiPhoneOutline } from "@mdi/js";
import { html, type TemplateResult } from "lit";
import { button, type Context, duration } from "./parts";

const USUAL_MINUTES = 30;
const MINUTES = [15, USUAL_MINUTES, 60];
/** A call that nobody ends has been forgotten by then. */
const UNTIL_ENDED_MINUTES = 8 * 60;

const callFor =
  ({ send }: Context, minutes: number) =>
  () =>
    send("set_work_state", { state: "meeting", duration: minutes * 60 });

/** One tap is enough as a call begins. Its length can be changed afterwards. */
export function callButton(context: Context): TemplateResult {
  const { snapshot, words, send } = context;
  return snapshot.call_until
    ? button(mdiPhoneHangupOutline, words.endCall, () => send("set_work_state", { state: "auto" }))
    : button(mdiPhoneOutline, words.onCall, callFor(context, USUAL_MINUTES));
}

export function callLengths(context: Context): TemplateResult | null {
  const { snapshot, words, clock, now } = context;
  if (!snapshot.call_until) return null;
  const label = words.onCallUntil(clock.time(snapshot.call_until, now));
  return html`<div class="call" role="group" aria-label=${label}>
    <p aria-hidden="true">${label}</p>
    <div class="row">
      ${MINUTES.map((minutes) => button(null, duration(words, minutes), callFor(context, minutes)))}
      ${button(null, words.untilCallEnded, callFor(context, UNTIL_ENDED_MINUTES))}
    </div>
  </div>`;
}
