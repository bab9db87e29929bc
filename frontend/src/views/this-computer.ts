import { html, type TemplateResult } from "lit";
import { desk } from "../desk/desk";
import { lack } from "../desk/senses";
import { type Context, toggle } from "./parts";

export function renderThisComputer(context: Context): TemplateResult | null {
  const { snapshot, words, mayBeDesk } = context;
  const isOn = desk.person === snapshot.config_entry_id;
  if (!mayBeDesk || !(snapshot.can_control || isOn)) return null;
  const choose = () => desk.choose(isOn ? null : snapshot.config_entry_id);
  return html`<div class="this-computer">
    ${toggle(words.useAsDesk, isOn, choose, "sees")}
    <p id="sees">${isOn ? whatItSees(context) : words.desk.offer}</p>
  </div>`;
}

function whatItSees({ snapshot, words: { desk: words, viewOnly } }: Context): string {
  if (!snapshot.can_control) return viewOnly;
  const { session } = desk;
  if (!session?.link.isUp) return words.connecting;
  const { detectsIdle } = session.senses;
  const awake = snapshot.has_work_hours ? words.seesAwake : words.seesAwakeWithoutHours;
  const more = lack(detectsIdle);
  return `${detectsIdle ? words.seesIdle : awake} ${more ? words.more[more] : ""}`;
}
