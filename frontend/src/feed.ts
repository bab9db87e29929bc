import type { Connection } from "home-assistant-js-websocket";
import { listPeople, type Person, type Snapshot, subscribe, type Update } from "./api";
import type { Refusal } from "./hass";

const PEOPLE_PROBLEMS = ["no_people", "person_required", "unknown_person"] as const;
export type Problem = (typeof PEOPLE_PROBLEMS)[number] | "loading" | "unavailable";

const RETRY_MS = 3000;
/** A reload after a change of options is over sooner than this, and should not show. */
const GRACE_MS = 1500;
const SMALLEST_STEP_MS = 2000;

/** It moves only when this device's clock is set, or the device sleeps. */
const origin = () => Date.now() - performance.now();

/** One person's live state, kept up through reloads, restarts and lost connections. */
export class Feed {
  snapshot?: Snapshot;
  /** Why there is no snapshot. */
  problem: Problem = "loading";
  /** Who could be shown instead, when the card names nobody that exists. */
  people: Person[] = [];
  /** A subscription has had neither its first view nor a refusal. */
  isWaiting = false;

  private clockOffset = 0;
  private clockOrigin = origin();
  /** Counts subscriptions, so that a late answer to an earlier one is ignored. */
  private attempt = 0;
  private unsubscribe?: () => Promise<void>;
  private retryTimer?: number;
  private graceTimer?: number;

  constructor(
    readonly connection: Connection,
    readonly person: string | undefined,
    readonly language: string,
    private readonly onChange: () => void,
  ) {}

  /** Home Assistant's time: a wall tablet's own clock may be minutes out. */
  get now(): number {
    return Date.now() + this.clockOffset;
  }

  /** Hours may pass with no message, so after a step of this clock the time is asked anew. */
  checkClock(): void {
    if (Math.abs(origin() - this.clockOrigin) < SMALLEST_STEP_MS) return;
    this.clockOrigin = origin();
    void this.open();
  }

  start(): void {
    this.connection.addEventListener("ready", this.open);
    this.connection.addEventListener("disconnected", this.onDisconnected);
    void this.open();
  }

  stop(): void {
    this.connection.removeEventListener("ready", this.open);
    this.connection.removeEventListener("disconnected", this.onDisconnected);
    clearTimeout(this.graceTimer);
    this.close();
  }

  private readonly open = async (): Promise<void> => {
    this.close();
    if (!this.connection.connected) {
      this.onDisconnected();
      return;
    }
    this.isWaiting = true;
    this.onChange();
    const attempt = this.attempt;
    const isCurrent = () => attempt === this.attempt;
    try {
      const unsubscribe = await subscribe(this.connection, this.person, this.language, (update) => {
        if (isCurrent()) this.onUpdate(update);
      });
      if (isCurrent()) this.unsubscribe = unsubscribe;
      else await unsubscribe();
    } catch (refusal) {
      const problem = PEOPLE_PROBLEMS.find((key) => key === (refusal as Refusal).translation_key);
      const people = problem ? await listPeople(this.connection).catch(() => []) : [];
      if (!isCurrent()) return;
      this.people = people;
      this.show(problem ?? "unavailable");
      this.retryTimer = setTimeout(this.open, RETRY_MS);
    }
  };

  private close(): void {
    this.attempt += 1;
    clearTimeout(this.retryTimer);
    // It fails only when the connection has gone, which ends the subscription too.
    this.unsubscribe?.().catch(() => undefined);
    this.unsubscribe = undefined;
  }

  private readonly onDisconnected = (): void => {
    this.unsubscribe = undefined;
    this.close();
    this.showUnavailableSoon();
  };

  private onUpdate(update: Update): void {
    clearTimeout(this.retryTimer);
    if (update.available) {
      this.clockOffset = Date.parse(update.now) - Date.now();
      this.clockOrigin = origin();
      this.show(update);
    } else {
      this.showUnavailableSoon();
      // Only a new subscription tells a person who was removed from one who is not loaded.
      this.retryTimer = setTimeout(this.open, RETRY_MS);
    }
  }

  private showUnavailableSoon(): void {
    this.isWaiting = false;
    clearTimeout(this.graceTimer);
    this.graceTimer = setTimeout(() => this.show("unavailable"), GRACE_MS);
  }

  private show(state: Snapshot | Problem): void {
    this.isWaiting = false;
    clearTimeout(this.graceTimer);
    if (typeof state === "string") {
      this.snapshot = undefined;
      this.problem = state;
    } else {
      this.snapshot = state;
    }
    this.onChange();
  }
}
