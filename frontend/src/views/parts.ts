/** What the views are given, and the pieces they share. */
import { mdiEyeOutline } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Fields, Snapshot, WorkState } from "../api";
import type { Words } from "../languages/en";
import type { Clock } from "../time";
import type { WeekFeed } from "../week-feed";

/** What the viewer has opened or picked on this card, which Home Assistant is not told. */
export interface Ui {
  period: "today" | "week";
  choosing?: "pause" | "room";
  /** The work state that the keyboard has reached, but not yet chosen. */
  steppedTo?: WorkState;
  /** The timeline's entries whose times are shown. */
  told: string[];
}

export interface Context {
  snapshot: Snapshot;
  now: number;
  words: Words;
  clock: Clock;
  send(action: string, data?: Fields): void;
  isAdmin: boolean;
  mayBeDesk: boolean;
  ui: Ui;
  setUi(change: Partial<Ui>): void;
  week: WeekFeed["week"];
  /** Shows someone whom the viewer looks after or, with no name, the card's own person again. */
  visit(person?: string): void;
  isVisiting: boolean;
}

export function duration(words: Words, totalMinutes: number): string {
  const hours = Math.floor(totalMinutes / 60);
  const minutes = Math.floor(totalMinutes % 60);
  if (!hours) return words.minutes(minutes);
  return minutes ? words.hoursAndMinutes(hours, minutes) : words.hours(hours);
}

/** What this person's time at the desk is called and drawn as. */
export function sittingKind({ sitting_assumed }: Snapshot): "sitting" | "assumed" {
  return sitting_assumed ? "assumed" : "sitting";
}

export function icon(path: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}

export function header(
  path: string,
  title: string,
  detail: string,
  aside?: TemplateResult,
): TemplateResult {
  return html`<div class="header">
    <div class="badge">${icon(path)}</div>
    <div class="titles"><h2 tabindex="-1">${title}</h2><p>${detail}</p></div>
    ${aside}
  </div>`;
}

export function button(
  path: string | null,
  label: string,
  onClick: () => void,
  { accent = false, id = "" } = {},
): TemplateResult {
  return html`<button id=${id || nothing} class=${accent ? "button accent" : "button"}
    @click=${onClick}>${path && icon(path)}<span>${label}</span></button>`;
}

export function toggle(
  label: string,
  isOn: boolean,
  onChange: () => void,
  describedBy?: string,
): TemplateResult {
  return html`<label class="toggle">
    ${label}
    <input type="checkbox" role="switch" aria-describedby=${describedBy ?? nothing} .checked=${live(isOn)} @change=${onChange} />
  </label>`;
}

/** The buttons, for a user who may press them. */
export function controls({ snapshot, words }: Context, buttons: TemplateResult): TemplateResult {
  return snapshot.can_control
    ? html`<div class="controls">${buttons}</div>`
    : html`<p class="view-only">${icon(mdiEyeOutline)}${words.viewOnly}</p>`;
}

/** Buttons that take the place of the others until one is chosen. */
export function choices(
  { words, setUi }: Context,
  label: string,
  rows: TemplateResult,
): TemplateResult {
  const close = () => setUi({ choosing: undefined });
  const onKey = ({ key }: KeyboardEvent) => key === "Escape" && close();
  return html`<div class="controls choices" role="group" aria-label=${label} @keydown=${onKey} @click=${close}>
    ${rows}
    <div class="row">${button(null, words.cancel, close)}</div>
  </div>`;
}

export function ring(fraction: number, inside: TemplateResult): TemplateResult {
  return html`<div class="ring">
    <svg class="dial" viewBox="0 0 100 100" aria-hidden="true">
      <circle class="track" cx="50" cy="50" r="46" />
      <circle class="fill" cx="50" cy="50" r="46" pathLength="100" opacity=${fraction ? 1 : 0}
        stroke-dashoffset=${(100 * (1 - fraction)).toFixed(1)} />
    </svg>
    ${inside}
  </div>`;
}
