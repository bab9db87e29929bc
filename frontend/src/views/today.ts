import { html, type TemplateResult } from "lit";
import { MINUTE } from "../time";
import { type Context, duration } from "./parts";
import { renderTimeline } from "./timeline";

export function renderToday(context: Context): TemplateResult {
  return html`${renderTimeline(context)}${figures(context)}`;
}

function figures({ snapshot, words, now }: Context): TemplateResult {
  const { today, sitting_since: since, sitting_assumed: assumed } = snapshot;
  // A snapshot comes only when something changes, so a sit in progress is counted on from it.
  const open = today.spans.find(({ kind, end }) => kind === "sitting" && !end);
  const sinceSnapshot = open ? Math.max(0, now - Date.parse(snapshot.now)) / MINUTE : 0;
  const sat = today.sitting_minutes + sinceSnapshot;
  const thisSit = open && since ? Math.min(sat, (now - Date.parse(since)) / MINUTE) : 0;
  const figure = (label: string, value: string | number) =>
    html`<div><dt>${label}</dt><dd>${value}</dd></div>`;
  const longest = duration(words, Math.max(today.longest_sit_minutes, thisSit));
  // With no sensor, nobody saw how long any one sit lasted.
  return html`<dl class="figures">
    ${figure(assumed ? words.kinds.assumed : words.satToday, duration(words, sat))}
    ${figure(words.breaks, today.breaks)}
    ${assumed ? null : figure(words.longestSit, longest)}
  </dl>`;
}
