import { mdiAlertCircleOutline } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import type { Missing } from "../api";
import { type Context, icon } from "./parts";

/** What set-up has left undone. Only an administrator can open the pages that mend it. */
export function renderMissing({ snapshot, words, isAdmin }: Context): TemplateResult | null {
  if (!snapshot.missing.length) return null;
  const options = `/config/integrations/integration/respite#config_entry=${snapshot.config_entry_id}`;
  const paths: Record<Missing, string> = {
    signal: options,
    speaker: options,
    // The one voice that needs no server or account. Home Assistant asks before adding it.
    voice: "/config/integrations/dashboard/add?domain=google_translate",
  };
  return html`<ul class="missing">
    ${snapshot.missing.map((what) => {
      const [lack, remedy] = words.missing[what];
      const link = isAdmin ? html`<a href=${paths[what]}>${remedy}</a>` : nothing;
      return html`<li>${icon(mdiAlertCircleOutline)}<p>${lack} ${link}</p></li>`;
    })}
  </ul>`;
}
