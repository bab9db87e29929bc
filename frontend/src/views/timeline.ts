import { html, nothing, type TemplateResult } from "lit";
import type { Words } from "../languages/en";
import { HOUR, progress } from "../time";
import { type Context, sittingKind } from "./parts";

const MIN_HOURS = 4;
const MAX_GAPS = 4;
/** Five labels longer than this, such as "上午11时", touch on a phone. */
const SHORT_LABEL = 6;
const OTHER_KINDS = ["meeting", "break", "reminder"] as const;
/** A finger is wider than a mark, so a tap tells of all that is this near. */
const REACH_PX = 8;

interface Entry {
  /** Stays the same as the day goes on. */
  id: string;
  kind: keyof Words["kinds"];
  label: string;
  /** Its ends, from 0 to 1 along the axis. */
  from: number;
  to: number;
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

/** Roughly in digits, of which a Chinese or Japanese character is two. */
function breadth(label: string): number {
  return label.replace(/\p{Script=Han}/gu, "00").length;
}

function entries({ snapshot, words, clock, now }: Context, first: number, last: number): Entry[] {
  const { spans, marks } = snapshot.today;
  const place = (iso: string | null) =>
    progress(first, last, iso ? Math.min(now, Date.parse(iso)) : now);
  return [...spans, ...marks.map(({ kind, at }) => ({ kind, start: at, end: at }))]
    .sort((a, b) => Date.parse(a.start) - Date.parse(b.start))
    .map(({ kind: sent, start, end }, index) => {
      const kind = sent === "sitting" ? sittingKind(snapshot) : sent;
      const until = end === start ? "" : `–${end ? clock.time(end, now) : ""}`;
      const label = `${words.kinds[kind]} ${clock.time(start, now)}${until}`;
      return { id: `${index}${start}`, kind, label, from: place(start), to: place(end) };
    });
}

function underTap(all: Entry[], { clientX, currentTarget }: MouseEvent): Entry[] {
  const { left, width } = (currentTarget as HTMLElement).getBoundingClientRect();
  const x = clientX - left;
  return all.filter(({ from, to }) => from * width - REACH_PX <= x && x <= to * width + REACH_PX);
}

/** Where a key leads from entry `at`, which is -1 before the first. */
function afterKey(key: string, at: number, last: number): number | undefined {
  return {
    ArrowLeft: at < 0 ? last : Math.max(0, at - 1),
    ArrowRight: Math.min(last, at + 1),
    Home: 0,
    End: last,
  }[key];
}

export function renderTimeline(context: Context): TemplateResult {
  const { snapshot, words, clock, ui, setUi } = context;
  const kinds = [sittingKind(snapshot), ...OTHER_KINDS];
  const { start, end, ticks } = axis(context);
  const hours = ticks.map((tick) => clock.hour(tick));
  const isCrowded = hours.length > MAX_GAPS && hours.some((hour) => breadth(hour) > SHORT_LABEL);
  const all = entries(context, start, end);
  const isTold = ({ id }: Entry) => ui.told.includes(id);
  const tell = (some: Entry[]) => setUi({ told: some.map(({ id }) => id) });
  const onKey = (event: KeyboardEvent) => {
    if (event.key === "Escape") tell([]);
    const next = afterKey(event.key, all.findIndex(isTold), all.length - 1);
    if (next === undefined || event.altKey) return;
    event.preventDefault();
    tell(all.slice(next, next + 1));
  };

  return html`<div class="timeline">
    <ol aria-label=${words.today} tabindex=${all.length ? 0 : nothing} @keydown=${onKey}
      @click=${(event: MouseEvent) => tell(underTap(all, event))}>
      ${all.map((entry) => {
        const { kind, label, from, to } = entry;
        const place = `left:${100 * from}%;width:${100 * (to - from)}%`;
        return html`<li class=${kind} ?data-told=${isTold(entry)} style=${place} title=${label}><span class="unseen">${label}</span></li>`;
      })}
    </ol>
    <div class="hours" ?data-crowded=${isCrowded} aria-hidden="true">
      ${hours.map((hour) => html`<span>${hour}</span>`)}
    </div>
    <div class="caption">
      <div class="told" aria-live="polite">
        ${all.filter(isTold).map(({ label }) => html`<span>${label}</span>`)}
      </div>
      <div class="legend" aria-hidden="true">
        ${kinds.map((kind) => html`<span><i class=${kind}></i>${words.kinds[kind]}</span>`)}
      </div>
    </div>
  </div>`;
}
