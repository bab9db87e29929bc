import { html, type TemplateResult } from "lit";
import type { Context } from "./parts";
import { renderToday } from "./today";
import { renderWeek } from "./week";

/** Today or the week, under the switch that chooses. */
export function renderPeriod(context: Context): TemplateResult {
  const { words, ui, setUi } = context;
  const { period } = ui;
  // Unseen native radios lie over the labels, and bring their keys and roles with them.
  return html`<div class="periods" role="radiogroup" aria-label=${words.period}>
      ${(["today", "week"] as const).map(
        (each) => html`<label>
          <input type="radio" name="period" .checked=${each === period} @change=${() => setUi({ period: each })} />
          <span>${words[each]}</span>
        </label>`,
      )}
    </div>
    ${period === "week" ? renderWeek(context) : renderToday(context)}`;
}
