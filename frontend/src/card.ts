import { mdiTimerSand } from "@mdi/js";
import { html, LitElement, nothing, type TemplateResult, unsafeCSS } from "lit";
import { type Fields, type Snapshot, sendCommand } from "./api";
import { desk } from "./desk/desk";
import { type Config, EDITOR_TAG, pickInEditor } from "./editor";
import { Feed } from "./feed";
import { explain, type Hass, type Refusal, showToast } from "./hass";
import { wordsFor } from "./languages";
import type { Words } from "./languages/en";
import { countDoubleTapsOnce } from "./presses";
import { Clock, untilNextSecond } from "./time";
import { offersPause, renderDesk, statusNotice } from "./views/desk";
import deskStyles from "./views/desk.css";
import narrowStyles from "./views/narrow.css";
import { type Context, icon, type Ui } from "./views/parts";
import partStyles from "./views/parts.css";
import { renderProblem } from "./views/problem";
import { renderResting } from "./views/resting";
import routineStyles from "./views/routines.css";
import { renderRestOnly } from "./views/sick-day";
import { renderStretching } from "./views/stretching";
import weekStyles from "./views/week.css";
import { WeekFeed } from "./week-feed";

const IDLE_TICK_MS = 10_000;
/** An answer that comes sooner than this needs no word of waiting. */
const PATIENCE_MS = 1500;

const onThePage = new Set<RespiteCard>();

export class RespiteCard extends LitElement {
  static override styles = [partStyles, deskStyles, weekStyles, routineStyles, narrowStyles].map(
    unsafeCSS,
  );

  static getConfigElement(): HTMLElement {
    return document.createElement(EDITOR_TAG);
  }

  /** It names nobody, so that each viewer gets their own person. */
  static getStubConfig(): Config {
    return {};
  }

  /** Set by Home Assistant while the card or its dashboard is being edited. */
  preview = false;

  private config: Config = {};
  private home?: { hass: Hass; words: Words; clock: Clock };
  private person?: string;
  private visited?: string;
  protected feed?: Feed;
  private weekFeed?: WeekFeed;
  private readonly ui: Ui = { period: "today", told: [] };
  /** Over a slow connection, a button that seems to have done nothing is pressed again. */
  private readonly unanswered = new Set<string>();
  private tickTimer?: number;
  private patienceTimer?: number;
  private isLate = false;
  /** The view that held the keyboard's focus when this render began. */
  private focusedView?: Element | null;

  constructor() {
    super();
    countDoubleTapsOnce(this);
  }

  /** Set on every state change in the home, nearly all of which mean nothing to this card. */
  set hass(hass: Hass) {
    const before = this.home?.hass;
    if (
      before?.connection === hass.connection &&
      before.locale === hass.locale &&
      before.config === hass.config &&
      before.user === hass.user
    ) {
      return;
    }
    this.home = { hass, words: wordsFor(hass.locale.language), clock: new Clock(hass) };
    this.follow();
  }

  setConfig(config: Config): void {
    const person = config.config_entry_id;
    if (person && typeof person !== "string") throw new Error("config_entry_id must be text");
    this.config = config;
    this.person = person || undefined;
    this.follow();
  }

  getCardSize(): number {
    return 9;
  }

  getGridOptions() {
    return { columns: 12, min_columns: 6, rows: "auto" };
  }

  override connectedCallback(): void {
    super.connectedCallback();
    onThePage.add(this);
    desk.addEventListener("change", this.follow);
    this.follow();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.tickTimer);
    this.feed?.stop();
    this.feed = this.visited = undefined;
    onThePage.delete(this);
    desk.removeEventListener("change", this.follow);
    for (const card of onThePage) card.requestUpdate();
  }

  /** Keeps the feed on the right person and language while the card is on a page. */
  private readonly follow = (): void => {
    this.requestUpdate();
    if (!this.home || !this.isConnected) return;
    const { feed } = this;
    const person = this.visited ?? this.person;
    // Home Assistant plays a stretch in the tab whose desk connection asked for it.
    const { connection } = desk.session ?? this.home.hass;
    const { language } = this.home.words;
    if (feed?.connection === connection && feed.person === person && feed.language === language) {
      return;
    }
    feed?.stop();
    this.feed = new Feed(connection, person, language, () => this.onFeed());
    this.weekFeed = new WeekFeed(connection, () => this.requestUpdate());
    this.feed.start();
  };

  protected onFeed(): void {
    for (const card of onThePage) card.requestUpdate();
  }

  protected isShownByAnother(person: string): boolean {
    const others = [...onThePage].filter((card) => card !== this);
    return others.some(({ feed }) => feed?.snapshot?.config_entry_id === person);
  }

  private choose(person: string, words: Words): void {
    if (!this.preview) this.setConfig({ config_entry_id: person });
    // A preview must not show a person who would not be saved.
    else if (!pickInEditor(this.config, person)) showToast(this, words.pickInEditor);
  }

  private async send(person: string, action: string, data?: Fields): Promise<void> {
    const command = JSON.stringify([person, action, data]);
    if (!this.home || !this.feed || this.unanswered.has(command)) return;
    const { hass, words } = this.home;
    this.unanswered.add(command);
    this.timeTheWait();
    const { connection, snapshot: before } = this.feed;
    try {
      await sendCommand(connection, person, action, data);
      // Whatever a command changes arrives ahead of its answer.
      if (this.feed?.snapshot === before) showToast(this, words.unchanged);
    } catch (refusal) {
      const message = await explain(hass, refusal as Refusal).catch(() => "");
      showToast(this, message || words.failed);
    } finally {
      this.unanswered.delete(command);
      this.requestUpdate();
    }
  }

  private get isWaiting(): boolean {
    return Boolean(this.unanswered.size || this.feed?.isWaiting || this.weekFeed?.isWaiting);
  }

  private timeTheWait(): void {
    if (this.isWaiting) {
      this.patienceTimer ??= setTimeout(() => {
        this.isLate = true;
        this.requestUpdate();
      }, PATIENCE_MS);
    } else {
      clearTimeout(this.patienceTimer);
      this.patienceTimer = undefined;
      this.isLate = false;
    }
  }

  /** The region is always there, as a screen reader may miss one that arrives with its text. */
  protected renderWait(words: Words): TemplateResult {
    return html`<div class="late" aria-live="polite">
      ${this.isLate && this.isWaiting ? html`<p>${icon(mdiTimerSand)}${words.waiting}</p>` : nothing}
    </div>`;
  }

  protected override willUpdate(): void {
    this.focusedView = this.renderRoot.querySelector(":focus-visible")?.closest(".view");
    const snapshot = this.feed?.snapshot;
    // A pause may be picked elsewhere, as on a phone or by voice.
    const isOffered =
      snapshot && (this.ui.choosing === "pause" ? offersPause(snapshot) : !snapshot.rest);
    if (!isOffered) this.ui.choosing = undefined;
  }

  protected override updated(): void {
    this.keepFocus();
    this.feed?.checkClock();
    this.scheduleTick();
    this.refreshWeek();
    this.timeTheWait();
  }

  private refreshWeek(): void {
    const snapshot = this.feed?.snapshot;
    if (this.ui.period !== "week" || !snapshot || snapshot.stretch || snapshot.rest) return;
    void this.weekFeed?.refresh(snapshot);
  }

  /** When a render removes the focused button, the focus goes to what took its place. */
  private keepFocus(): void {
    if (!this.focusedView || this.shadowRoot?.activeElement) return;
    const find = (selector: string) => this.renderRoot.querySelector<HTMLElement>(selector);
    const successor = this.focusedView.isConnected ? find(".choices button, #pause") : null;
    (successor ?? find("h2"))?.focus({ preventScroll: true });
  }

  private scheduleTick(): void {
    clearTimeout(this.tickTimer);
    if (!this.feed?.snapshot) return;
    const { stretch, timer_ends: timerEnds } = this.feed.snapshot;
    const ends = stretch?.ends ?? timerEnds;
    const delay = ends ? untilNextSecond(Date.parse(ends), this.feed.now) : IDLE_TICK_MS;
    this.tickTimer = setTimeout(() => this.requestUpdate(), delay);
  }

  protected get context(): Context | undefined {
    if (!this.home || !this.feed?.snapshot) return undefined;
    const { hass, words, clock } = this.home;
    const { snapshot, now } = this.feed;
    return {
      snapshot,
      now,
      words,
      clock,
      send: (action, data) => void this.send(snapshot.config_entry_id, action, data),
      isAdmin: hass.user?.is_admin ?? false,
      // The phone's app stops when it is put away.
      mayBeDesk: !hass.auth?.external,
      ui: this.ui,
      setUi: (change) => {
        Object.assign(this.ui, change);
        this.requestUpdate();
      },
      week: this.weekFeed?.week ?? "loading",
      visit: (person) => {
        this.visited = person;
        this.follow();
      },
      isVisiting: Boolean(this.visited),
    };
  }

  protected override render(): TemplateResult | typeof nothing {
    if (!this.home || !this.feed) return nothing;
    const { hass, words } = this.home;
    const { snapshot, problem, people } = this.feed;
    const { context } = this;
    const view = context
      ? renderPerson(context)
      : renderProblem(problem, {
          words,
          people,
          isAdmin: hass.user?.is_admin ?? false,
          isPreview: this.preview,
          choose: (person) => this.choose(person, words),
        });
    return html`<ha-card lang=${words.language}>
      ${view}
      ${this.renderWait(words)}
      <div class="unseen" role="status" lang=${snapshot?.stretch?.language ?? nothing}>
        ${snapshot ? announcement(snapshot, words) : words.problems[problem][0]}
      </div>
    </ha-card>`;
  }
}

function renderPerson(context: Context): TemplateResult {
  const { stretch, rest } = context.snapshot;
  if (stretch) return renderStretching(context, stretch);
  if (rest) return renderResting(context, rest);
  return context.snapshot.rest_only ? renderRestOnly(context) : renderDesk(context);
}

/** What a screen reader is told as it changes: never anything that ticks. */
function announcement(snapshot: Snapshot, words: Words): string {
  const { stretch, rest } = snapshot;
  const line = stretch?.message ?? snapshot.reminder?.message;
  return line || (rest ? words.resting : statusNotice(snapshot, words)[0]);
}
