import type { Connection } from "home-assistant-js-websocket";
import { type DeskEvent, reportDeskState, subscribeDesk } from "../api";
import type { Refusal } from "../hass";
import type { Senses } from "./senses";

/** A hidden tab's timers run once a minute, and a whole minute could miss its turn. */
const REPORT_MS = 55_000;
const RETRY_MS = 3000;

/** Keeps a tab subscribed and reporting, through restarts, reloads and sleep. */
export class Link {
  /** Whether Home Assistant took the last report. */
  isUp = false;

  private isStopped = false;
  private isSubscribed = false;
  private isAwaitingAnswer = false;
  private timer?: number;

  constructor(
    private readonly connection: Connection,
    private readonly person: string,
    private readonly senses: Senses,
    private readonly on: {
      event(event: DeskEvent): void;
      report(): void;
      removal(): void;
    },
  ) {
    connection.addEventListener("ready", this.report);
    connection.addEventListener("disconnected", this.onDisconnected);
  }

  readonly report = async (): Promise<void> => {
    const { connection, person, senses } = this;
    if (this.isStopped) return;
    this.reportIn(REPORT_MS);
    if (!connection.connected) return;
    try {
      this.isAwaitingAnswer = true;
      if (!this.isSubscribed) await this.subscribe();
      await reportDeskState(connection, person, senses.state);
      this.isUp = true;
    } catch (refusal) {
      const key = (refusal as Refusal).translation_key ?? "";
      this.isUp = false;
      if (key === "unknown_person") this.on.removal();
      else if (key !== "not_allowed" && connection.connected) this.reportIn(RETRY_MS);
    }
    this.isAwaitingAnswer = false;
    this.on.report();
  };

  stop(): void {
    this.isStopped = true;
    clearTimeout(this.timer);
  }

  private async subscribe(): Promise<void> {
    const { connection, person } = this;
    this.isSubscribed = true;
    await subscribeDesk(connection, person, this.on.event).catch((refusal) => {
      this.isSubscribed = false;
      throw refusal;
    });
    // A connection's first word tells which kind of browser it is.
    if (!this.senses.detectsIdle) await reportDeskState(connection, person, "awake");
  }

  private reportIn(delay: number): void {
    clearTimeout(this.timer);
    if (this.isStopped) return;
    this.timer = setTimeout(() => {
      // After a sleep, a connection can be dead and not know it.
      if (this.isAwaitingAnswer) this.connection.reconnect(true);
      void this.report();
    }, delay);
  }

  private readonly onDisconnected = (): void => {
    this.isSubscribed = this.isUp = this.isAwaitingAnswer = false;
    this.on.report();
  };
}
