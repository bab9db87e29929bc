import type { Connection } from "home-assistant-js-websocket";
import { fetchWeek, type Snapshot, type Week } from "./api";
import { MINUTE } from "./time";

/** One person's week. It is asked for only while it is shown, as each answer reads the database. */
export class WeekFeed {
  week: Week | "loading" | "failed" = "loading";

  private asked?: { snapshot: Snapshot; at: number };
  private waiting = false;

  constructor(
    private readonly connection: Connection,
    private readonly onChange: () => void,
  ) {}

  /** Later answers only renew what is shown, so nobody waits for them. */
  get isWaiting(): boolean {
    return this.waiting && this.week === "loading";
  }

  /** Asks again when the person has changed, or a sit has had time to grow. */
  async refresh(snapshot: Snapshot): Promise<void> {
    const { asked } = this;
    if (this.waiting || (asked?.snapshot === snapshot && Date.now() - asked.at < MINUTE)) return;
    this.asked = { snapshot, at: Date.now() };
    this.waiting = true;
    try {
      this.week = await fetchWeek(this.connection, snapshot.config_entry_id);
    } catch {
      this.week = "failed";
    }
    this.waiting = false;
    this.onChange();
  }
}
