/** The ways into a sick day, one's own or another's, and the question after one. */
import { mdiArrowLeft, mdiBedOutline, mdiCheck } from "@mdi/js";
import { html, type TemplateResult } from "lit";
import { button, type Context, choices, controls, header } from "./parts";

export function sickDayButton({ snapshot, words, send, setUi }: Context): TemplateResult {
  const start = () => (snapshot.rooms.length ? setUi({ choosing: "room" }) : send("start_rest"));
  return button(mdiBedOutline, words.sickDay, start);
}

export function roomChoices(context: Context): TemplateResult {
  const { snapshot, words, send } = context;
  const rooms = snapshot.rooms.map(({ id, name, suggested }) =>
    button(suggested ? mdiBedOutline : null, name, () => send("start_rest", { room: id }), {
      accent: suggested,
    }),
  );
  return choices(
    context,
    words.whereToRest,
    html`<p class="line" aria-hidden="true">${words.whereToRest}</p><div class="row" data-tone="rest">${rooms}</div>`,
  );
}

export function backAtDesk({ snapshot, words, send }: Context): TemplateResult | null {
  if (!snapshot.after_rest || !snapshot.can_control) return null;
  return html`<div class="waiting" data-tone="rest" role="group" aria-label=${words.backAtDesk}>
    <p class="line" aria-hidden="true">${words.backAtDesk}</p>
    <div class="row">
      ${button(mdiCheck, words.yes, () => send("stop_rest"))}
      ${button(mdiBedOutline, words.moreRest, () => send("start_rest"))}
    </div>
  </div>`;
}

/** The card of someone who only needs Sick Day, while none runs. */
export function renderRestOnly(context: Context): TemplateResult {
  const { snapshot, words, ui } = context;
  const start = html`<div class="row">${sickDayButton(context)}</div>`;
  return html`<div class="view" data-tone="idle">
    ${header(mdiBedOutline, snapshot.name, snapshot.can_control ? words.notResting : "")}
    ${controls(context, ui.choosing ? roomChoices(context) : start)}
    ${lookedAfter(context)}
  </div>`;
}

export function lookedAfter({
  snapshot,
  words,
  visit,
  isVisiting,
}: Context): TemplateResult | null {
  if (isVisiting)
    return html`<div class="row">${button(mdiArrowLeft, words.back, () => visit())}</div>`;
  if (!snapshot.looked_after.length) return null;
  return html`<div class="row" data-tone="rest">
    ${snapshot.looked_after.map(({ config_entry_id: id, name, resting }) =>
      button(mdiBedOutline, resting ? `${name} · ${words.resting}` : name, () => visit(id), {
        accent: resting,
      }),
    )}
  </div>`;
}
