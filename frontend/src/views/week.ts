import { html, nothing, type TemplateResult } from "lit";
import type { Day } from "../api";
import { type Context, duration, sittingKind } from "./parts";

/** A light week should look light, and not be stretched to fill the card. */
const MIN_SCALE_MINUTES = 8 * 60;

export function renderWeek(context: Context): TemplateResult {
  const { snapshot, week, words } = context;
  if (week === "loading") return note(words.problems.loading[1]);
  if (week === "failed") return note(words.weekFailed);
  const { days, has_recorder: hasRecorder } = week;
  const scale = Math.max(MIN_SCALE_MINUTES, ...days.map(atDesk));
  const noPast = days.slice(0, -1).every(isBlank);
  const sitting = sittingKind(snapshot);
  return html`<table class="week" ?data-assumed=${snapshot.sitting_assumed} aria-label=${words.lastWeek}>
      <thead>
        <tr>
          <th scope="col"><span class="unseen">${words.day}</span></th>
          <th scope="col"><i class=${sitting}></i>${words.kinds[sitting]}</th>
          <th scope="col"><i class="standing"></i>${words.standing}</th>
          <th scope="col">${words.breaks}</th>
          ${snapshot.sitting_assumed ? nothing : html`<th scope="col">${words.longestSit}</th>`}
        </tr>
      </thead>
      <tbody>${days.map((day) => row(context, day, scale, day === days.at(-1)))}</tbody>
    </table>
    ${noPast ? note(hasRecorder ? words.weekEmpty : words.weekNeedsRecorder) : nothing}`;
}

function note(text: string): TemplateResult {
  return html`<p class="week-note">${text}</p>`;
}

function atDesk(day: Day): number {
  return (day.sitting_minutes ?? 0) + (day.standing_minutes ?? 0);
}

function isBlank(day: Day): boolean {
  return !atDesk(day) && !day.breaks && !day.longest_sit_minutes;
}

function row(
  { snapshot, words, clock }: Context,
  day: Day,
  scale: number,
  isToday: boolean,
): TemplateResult {
  // Zero and unrecorded look alike, so that nothing tells one day off from another.
  const none = html`<span class="none" aria-hidden="true">–</span><span class="unseen">${words.none}</span>`;
  const time = (minutes: number | null) => (minutes ? duration(words, minutes) : none);
  const part = (kind: string, minutes: number | null) =>
    minutes ? html`<i class=${kind} style="width:${(100 * minutes) / scale}%"></i>` : nothing;
  return html`<tr>
    <th scope="row">${isToday ? words.today : clock.weekday(day.date)}</th>
    <td data-label=${words.kinds[sittingKind(snapshot)]}>
      ${time(day.sitting_minutes)}
      <div class="bar">${part(sittingKind(snapshot), day.sitting_minutes)}${part("standing", day.standing_minutes)}</div>
    </td>
    <td data-label=${words.standing}>${time(day.standing_minutes)}</td>
    <td data-label=${words.breaks}>${day.breaks || none}</td>
    ${snapshot.sitting_assumed ? nothing : html`<td data-label=${words.longestSit}>${time(day.longest_sit_minutes)}</td>`}
  </tr>`;
}
