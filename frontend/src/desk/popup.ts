import { mdiBellOutline, mdiClose } from "@mdi/js";
import { html, nothing, type TemplateResult, unsafeCSS } from "lit";
import type { ShownLine, Snapshot } from "../api";
import { RespiteCard } from "../card";
import { pageApp } from "../hass";
import { button, type Context, header } from "../views/parts";
import { renderReminder } from "../views/reminder";
import { renderStretching } from "../views/stretching";
import { desk } from "./desk";
import popupStyles from "./popup.css";

/** On any page of a desk: a reminder or a stretch, in a corner and in the tab's title. */
export class RespitePopup extends RespiteCard {
  static override styles = [...RespiteCard.styles, unsafeCSS(popupStyles)];

  private titlePrefix = "";
  private earlier?: Snapshot;

  /** Keeps one on the page while this browser is a desk. */
  static followDesk(): void {
    let popup: RespitePopup | undefined;
    desk.addEventListener("change", () => {
      const hass = pageApp()?.hass;
      if (!desk.session || !hass) return popup?.remove();
      popup ??= new RespitePopup();
      popup.setConfig({ config_entry_id: desk.session.person });
      popup.hass = hass;
      if (!popup.isConnected) document.body.append(popup);
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.setTitle();
  }

  protected override updated(): void {
    super.updated();
    const { session } = desk;
    const snapshot = this.feed?.snapshot;
    if (!session || !this.isConnected) return;
    const { reminder, stretch } = snapshot ?? {};
    const due = reminder && (reminder.message || this.context?.words.breakDue);
    this.setTitle(stretch?.message || due || session.notices[0]?.message);
  }

  /** It may have been answered elsewhere, or while this computer slept. */
  protected override onFeed(): void {
    super.onFeed();
    const snapshot = this.feed?.snapshot;
    if (!snapshot) return;
    for (const purpose of ["reminder", "stretch"] as const) {
      // Only as one ends: Chrome loses a notification that is shown while they are listed.
      const wasOn = !this.earlier || this.earlier[purpose];
      if (wasOn && !snapshot[purpose]) void desk.session?.notifications.close(purpose);
    }
    this.earlier = snapshot;
  }

  protected override render(): TemplateResult | typeof nothing {
    const { context } = this;
    const views = context && this.renderViews(context);
    return context && views?.length
      ? html`<aside lang=${context.words.language} aria-label="Respite" aria-live="polite">${views}${this.renderWait(context.words)}</aside>`
      : nothing;
  }

  private renderViews(context: Context): TemplateResult[] {
    const { stretch, reminder, config_entry_id: person } = context.snapshot;
    const notices = desk.session?.notices.map((notice) => renderNotice(context, notice)) ?? [];
    if (this.isShownByAnother(person)) return notices;
    if (stretch) return [...notices, renderStretching(context, stretch)];
    return reminder ? [...notices, renderReminder(context, reminder)] : notices;
  }

  private setTitle(text?: string): void {
    const own = document.title.replace(this.titlePrefix, "");
    // A title drops line breaks and runs of spaces, and the prefix must be found again.
    this.titlePrefix = text ? `● ${text.trim().replace(/\s+/g, " ")} · ` : "";
    if (document.title !== this.titlePrefix + own) document.title = this.titlePrefix + own;
  }
}

function renderNotice({ words }: Context, notice: ShownLine): TemplateResult {
  return html`<div class="view">
    ${header(mdiBellOutline, notice.title, "")}
    <p class="line">${notice.message}</p>
    <div class="row">${button(mdiClose, words.close, () => desk.session?.close(notice))}</div>
  </div>`;
}
