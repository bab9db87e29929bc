/** The integration's websocket commands. Every instant is an ISO 8601 string. */
import type { Connection } from "home-assistant-js-websocket";

export const WORK_STATES = ["auto", "normal", "focus", "meeting", "study", "casual"] as const;
export type WorkState = (typeof WORK_STATES)[number];

export type Status =
  | "counting"
  | "waiting_for_breakpoint"
  | "meeting"
  | "away"
  | "uncertain"
  | "snoozed"
  | "paused"
  | "day_off"
  | "off_hours"
  | "quiet"
  | "stretching"
  | "unanswered"
  | "no_signal"
  | "off";

export type Missing = "signal" | "speaker" | "voice";

export interface Person {
  config_entry_id: string;
  name: string;
}

export interface Today {
  sitting_minutes: number;
  breaks: number;
  longest_sit_minutes: number;
  spans: { kind: "sitting" | "meeting"; start: string; end: string | null }[];
  marks: { kind: "break" | "reminder"; at: string }[];
}

export interface Stretch {
  index: number;
  count: number;
  message: string;
  note: string | null;
  language: string;
  figure: string | null;
  cue_started: string;
  cue_ends: string;
  /** Its other instants stand still from then. */
  paused_at: string | null;
  ends: string;
}

export interface Rest {
  ends: string;
  /** It lasts until it is ended, and `ends` is only its backstop. */
  open_ended: boolean;
  next_sip: string | null;
  asleep_until: string | null;
  rooms: string[];
  /** The viewer's phone, if they are someone else. */
  carer: { phone: string; gets_sips: boolean } | null;
  recap: string[];
}

export interface Room {
  id: string;
  name: string;
  suggested: boolean;
}

export interface Signal {
  /** A browser has none. */
  name: string | null;
}

/** One that waits for an answer. A restart loses its words. */
export interface Reminder {
  message: string;
}

export type DeskState = "active" | "idle" | "locked" | "awake";

export interface ShownLine {
  type: "show";
  purpose: string;
  title: string;
  message: string;
  buttons: { id: string; title: string }[];
}

export interface SpokenLine {
  type: "say";
  purpose: string;
  message: string;
  language: string;
  /** The line in the home's voice, if it has one. */
  url: string | null;
}

export type DeskEvent = ShownLine | SpokenLine | { type: "stop" };

/** A figure that was not recorded is null. */
export interface Day {
  /** As "2026-11-03", in the home's time zone. */
  date: string;
  sitting_minutes: number | null;
  standing_minutes: number | null;
  breaks: number | null;
  longest_sit_minutes: number | null;
}

export interface Week {
  has_recorder: boolean;
  /** Oldest first, ending with today. */
  days: Day[];
}

export interface Snapshot extends Person {
  available: true;
  now: string;
  can_control: boolean;
  status: Status;
  status_until: string | null;
  work_state: WorkState;
  current_work_state: WorkState;
  /** No sensor sees the desk, so work hours stand in. */
  sitting_assumed: boolean;
  sitting_since: string | null;
  next_reminder: string | null;
  /** Also while a meeting holds it back. */
  reminder_due: boolean;
  /** Also while the status tells of something else. */
  snoozed_until: string | null;
  /** The end of a call that they have stated. */
  call_until: string | null;
  reminder: Reminder | null;
  timer_ends: string | null;
  has_work_hours: boolean;
  missing: Missing[];
  decided_by: Signal | null;
  stuck: Signal | null;
  /** The names of their saved stretches. */
  routines: string[];
  today: Today;
  stretch: Stretch | null;
  rest: Rest | null;
  /** A sick day has run out, and nothing has shown that they are back. */
  after_rest: boolean;
  /** They only need Sick Day. */
  rest_only: boolean;
  /** Where they could rest. With none, there is nothing to ask. */
  rooms: Room[];
  looked_after: (Person & { resting: boolean })[];
}

export type Update = Snapshot | { available: false };
export type Fields = Record<string, string | number | boolean>;

export async function listPeople(connection: Connection): Promise<Person[]> {
  const { people } = await connection.sendMessagePromise<{ people: Person[] }>({
    type: "respite/people",
  });
  return people;
}

export function fetchWeek(connection: Connection, person: string): Promise<Week> {
  return connection.sendMessagePromise({ type: "respite/week", config_entry_id: person });
}

/** Actions go this way because Home Assistant records every ordinary action call. */
export function sendCommand(
  connection: Connection,
  person: string,
  action: string,
  data?: Fields,
): Promise<void> {
  return connection.sendMessagePromise({
    type: "respite/command",
    config_entry_id: person,
    action,
    data,
  });
}

export function subscribe(
  connection: Connection,
  person: string | undefined,
  language: string,
  onUpdate: (update: Update) => void,
): Promise<() => Promise<void>> {
  return connection.subscribeMessage(
    onUpdate,
    { type: "respite/subscribe", config_entry_id: person, language },
    // The library resubscribes only once, and after a restart Respite may not be up by then.
    { resubscribe: false },
  );
}

export function subscribeDesk(
  connection: Connection,
  person: string,
  onEvent: (event: DeskEvent) => void,
): Promise<unknown> {
  const message = { type: "respite/desk", config_entry_id: person };
  return connection.subscribeMessage(onEvent, message, { resubscribe: false });
}

export function reportDeskState(
  connection: Connection,
  person: string,
  state: DeskState,
): Promise<void> {
  return connection.sendMessagePromise({
    type: "respite/desk/state",
    config_entry_id: person,
    state,
  });
}

export function stopDesk(connection: Connection, person: string): Promise<void> {
  return connection.sendMessagePromise({ type: "respite/desk/stop", config_entry_id: person });
}
