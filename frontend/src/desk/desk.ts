import { type Auth, type Connection, createConnection, getUser } from "home-assistant-js-websocket";
import { type DeskEvent, type ShownLine, type SpokenLine, sendCommand, stopDesk } from "../api";
import { pageApp } from "../hass";
import { pageWords } from "../languages";
import { wait } from "../time";
import { choosePerson, chosenPerson, isAnyonesDesk } from "./choice";
import { Link } from "./link";
import { Notifications } from "./notifications";
import { askPermissions, onPermissionChange, Senses } from "./senses";
import { type Silence, Sound } from "./sound";

declare global {
  interface Window {
    hassConnection: Promise<{ auth: Auth; conn: Connection }>;
  }
}

const ANSWER_WITHIN_MS = 5000;
const NUDGE_STAYS_MS = 120_000;

const ACTIONS: Record<string, string> = {
  stretch: "start_stretch",
  snooze: "snooze",
  done: "log_break",
  skip: "skip_cue",
  stop: "stop_stretch",
  pause: "pause_stretch",
  resume: "resume_stretch",
};

/** This tab at work as someone's desk, until it is stopped. */
class Session {
  readonly senses = new Senses();
  readonly link: Link;
  readonly notifications: Notifications;
  /** Nudges and announcements that could be no notification, the newest first. */
  notices: ShownLine[] = [];
  /** The last lines of a stretch that were not heard. */
  unheard: { line: SpokenLine; silence: Silence }[] = [];

  private readonly ended = new AbortController();
  private readonly sound = new Sound((line, silence) => this.onPlayed(line, silence));

  constructor(
    readonly connection: Connection,
    readonly person: string,
    private readonly desk: Desk,
  ) {
    this.notifications = new Notifications((button) => this.press(button), this.ended.signal);
    this.link = new Link(connection, person, this.senses, {
      event: (event) => void this.onEvent(event),
      report: desk.changed,
      removal: () => desk.choose(null),
    });
  }

  async start(): Promise<void> {
    const { signal } = this.ended;
    onPermissionChange(this.desk.restart, signal);
    // Browsers neither freeze nor put to sleep a tab that holds a lock.
    const untilEnded = new Promise((resolve) => signal.addEventListener("abort", resolve));
    void navigator.locks?.request("respite-desk", { mode: "shared" }, () => untilEnded);
    await this.senses.start(this.link.report, signal);
    await this.link.report();
  }

  async stop({ forGood = false } = {}): Promise<void> {
    this.ended.abort();
    this.sound.stop();
    this.link.stop();
    if (forGood) {
      // Otherwise this browser's silence would be taken for an absence.
      const told = stopDesk(this.connection, this.person).catch(() => undefined);
      await Promise.race([told, wait(ANSWER_WITHIN_MS)]);
    }
    this.connection.close();
  }

  /** Called from a click, after which the browser allows sound. */
  playUnheard(line: SpokenLine): void {
    this.sound.say(line);
    this.unheard = [];
    this.desk.changed();
  }

  close(notice: ShownLine): void {
    this.notices = this.notices.filter((each) => each !== notice);
    this.desk.changed();
  }

  private async onEvent(event: DeskEvent): Promise<void> {
    if (event.type === "say") this.sound.say(event);
    else if (event.type === "stop") {
      this.sound.stop();
      this.unheard = [];
    } else if (!(await this.notifications.show(event)) && !event.buttons.length) {
      this.notices.unshift(event);
      if (event.purpose === "nudge") setTimeout(() => this.close(event), NUDGE_STAYS_MS);
      this.desk.changed();
    }
  }

  private onPlayed(line: SpokenLine, silence?: Silence): void {
    this.unheard = silence ? [...this.unheard, { line, silence }] : [];
    if (silence && document.hidden) {
      void this.notifications.show({ ...line, title: pageWords().stretchBreak, buttons: [] });
    }
    this.desk.changed();
  }

  private press(button: string): void {
    if (this.senses.noteInput()) void this.link.report();
    const action = ACTIONS[button];
    // One that is refused leaves the reminder on the page.
    if (action) sendCommand(this.connection, this.person, action).catch(() => undefined);
  }
}

/** Whether this browser is the user's desk. It fires `change` at any news of that. */
class Desk extends EventTarget {
  person: string | null = null;
  session?: Session;

  private user?: string;
  private steps: Promise<void> = Promise.resolve();

  readonly changed = (): void => void this.dispatchEvent(new Event("change"));

  /** Called from a click, which the browser needs in order to ask for permissions. */
  choose(person: string | null): void {
    if (person) void askPermissions();
    this.inTurn(async () => {
      choosePerson(await this.findUser(), person);
      await this.followChoice();
    });
  }

  readonly follow = (): void => this.inTurn(() => this.followChoice());

  readonly restart = (): void =>
    this.inTurn(async () => {
      await this.session?.stop();
      await this.open();
    });

  private inTurn(step: () => Promise<void>): void {
    this.steps = this.steps.then(step).catch(console.warn).finally(this.changed);
  }

  private async findUser(): Promise<string> {
    // A tab that has long been hidden has no connection to ask on. A new one may not know yet.
    this.user ??=
      pageApp()?.hass?.user?.id ?? (await getUser((await window.hassConnection).conn)).id;
    return this.user;
  }

  private async followChoice(): Promise<void> {
    const person = isAnyonesDesk() ? chosenPerson(await this.findUser()) : null;
    if (person === this.person) return;
    this.person = person;
    await this.session?.stop({ forGood: true });
    if (!person) void this.session?.notifications.remove();
    await this.open();
  }

  private async open(): Promise<void> {
    this.session = undefined;
    this.changed();
    if (!this.person) return;
    // The page's own connection is closed five minutes after its tab is hidden.
    const { auth } = await window.hassConnection;
    const connection = await createConnection({ auth, setupRetry: -1 });
    this.session = new Session(connection, this.person, this);
    await this.session.start();
  }
}

export const desk = new Desk();
