import { html, type TemplateResult } from "lit";
import { HOUR, MINUTE, progress } from "../time";
import { type Context, duration } from "./parts";

const MIN_HOURS = 4;
const MAX_GAPS = 4;
const KINDS = ["sitting", "meeting", "break", "reminder"] as const;

export function renderToday(context: Context): TemplateResult {
  return html`${timeline(context)}${figures(context)}`;
}

/** Evenly spaced whole hours, from before the day's first event to after now. */
function axis({ snapshot: { today }, clock, now }: Context) {
  const times = [...today.spans.map(({ start }) => start), ...today.marks.map(({ at }) => at)];
  const start = clock.startOfHour(Math.min(now, ...times.map(Date.parse)));
  const hours = Math.max(MIN_HOURS, Math.ceil((now - start) / HOUR));
  const step = Math.ceil(hours / MAX_GAPS);
  const gaps = Math.ceil(hours / step);
  const ticks = Array.from({ length: gaps + 1 }, (_, index) => start + index * step * HOUR);
  return { start, end: start + gaps * step * HOUR, ticks };
}

function timeline(context: Context): TemplateResult {
  const { snapshot, words, clock, now } = context;
  const { spans, marks } = snapshot.today;
  const { start, end, ticks } = axis(context);
  const percent = (iso: string | null) =>
    100 * progress(start, end, iso ? Math.min(now, Date.parse(iso)) : now);

  const events = [
    ...spans.map(({ kind, start, end }) => ({ kind, start, end })),
    ...marks.map(({ kind, at }) => ({ kind, start: at, end: at })),
  ]
    .sort((a, b) => Date.parse(a.start) - Date.parse(b.start))
    .map(({ kind, start, end }) => {
      const until = end === start ? "" : `–${end ? clock.time(end, now) : ""}`;
      const label = `${words.kinds[kind]} ${clock.time(start, now)}${until}`;
      const place = `left:${percent(start)}%;width:${percent(end) - percent(start)}%`;
      return html`<li class=${kind} style=${place} title=${label}><span class="unseen">${label}</span></li>`;
    });

  return html`<div class="timeline">
    <ol aria-label=${words.today}>${events}</ol>
    <div class="hours" aria-hidden="true">
      ${ticks.map((tick) => html`<span>${clock.hour(tick)}</span>`)}
    </div>
    <div class="legend" aria-hidden="true">
      ${KINDS.map((kind) => html`<span><i class=${kind}></i>${words.kinds[kind]}</span>`)}
    </div>
  </div>`;
}

function figures({ snapshot, words, now }: Context): TemplateResult {
  const { today, sitting_since: since } = snapshot;
  // A snapshot comes only when something changes, so a sit in progress is counted on from it.
  const open = today.spans.find(({ kind, end }) => kind === "sitting" && !end);
  const sinceSnapshot = open ? Math.max(0, now - Date.parse(snapshot.now)) / MINUTE : 0;
  const sat = today.sitting_minutes + sinceSnapshot;
  const thisSit = open && since ? Math.min(sat, (now - Date.parse(since)) / MINUTE) : 0;
  const figure = (label: string, value: string | number) =>
    html`<div><dt>${label}</dt><dd>${value}</dd></div>`;
  return html`<dl class="figures">
    ${figure(words.satToday, duration(words, sat))}
    ${figure(words.breaks, today.breaks)}
    ${figure(words.longestSit, duration(words, Math.max(today.longest_sit_minutes, thisSit)))}
  </dl>`;
}
