import { mdiChevronDown } from "@mdi/js";
import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { WORK_STATES, type WorkState } from "../api";
import { type Context, icon } from "./parts";

/** A closed list reports each state that a key steps onto as a change, during that key's press. */
let isStepping = false;

export function renderWorkState({ snapshot, words, send, ui, setUi }: Context): TemplateResult {
  const { work_state: stated, current_work_state: current } = snapshot;
  const shown = ui.steppedTo ?? stated;
  const inferred = !ui.steppedTo && stated === "auto" && current !== "normal";
  const label = words.workStates[shown] + (inferred ? ` · ${words.workStates[current]}` : "");
  if (!snapshot.can_control) return html`<div class="chip">${label}</div>`;

  const choose = (state?: WorkState) => {
    setUi({ steppedTo: undefined });
    if (state) send("set_work_state", { state });
  };
  const confirm = () => choose(ui.steppedTo === stated ? undefined : ui.steppedTo);
  const onChange = ({ target }: Event) => {
    const state = (target as HTMLSelectElement).value as WorkState;
    if (isStepping) setUi({ steppedTo: state });
    else choose(state);
  };
  const onKey = (event: KeyboardEvent) => {
    isStepping = event.key !== "Enter";
    // A key that opens the list has its release go there, and not here.
    setTimeout(() => {
      isStepping = false;
    });
    if (event.key === "Escape") choose();
    if (event.key === "Enter" && ui.steppedTo) {
      event.preventDefault();
      confirm();
    }
  };
  // An unseen native select lies over the chip: phones and screen readers get their own picker.
  return html`<div class="chip">
    <span aria-hidden="true">${label}</span>${icon(mdiChevronDown)}
    <select aria-label=${words.workState} title=${words.workState}
      @change=${onChange} @keydown=${onKey} @keypress=${onKey} @blur=${confirm}>
      ${WORK_STATES.map(
        (state) =>
          html`<option value=${state} .selected=${live(state === shown)}>${words.workStates[state]}</option>`,
      )}
    </select>
  </div>`;
}
