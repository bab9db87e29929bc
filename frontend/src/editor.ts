import { html, LitElement, type TemplateResult } from "lit";
import type { Hass } from "./hass";
import { pageWords } from "./languages";

export interface Config {
  config_entry_id?: string;
}

export const EDITOR_TAG = "respite-card-editor";

const SCHEMA = [
  { name: "config_entry_id", selector: { config_entry: { integration: "respite" } } },
];

const openEditors = new Set<RespiteCardEditor>();

/** Gives a person picked in a preview to its editor. Returns whether one is open. */
export function pickInEditor(previewed: Config, person: string): boolean {
  // A stack previews all its cards, and edits only one.
  const editor = [...openEditors].find(
    ({ config }) => JSON.stringify(config) === JSON.stringify(previewed),
  );
  editor?.change({ ...previewed, config_entry_id: person });
  return editor !== undefined;
}

/** The visual editor. Home Assistant's ready-made form could not be told of such a pick. */
export class RespiteCardEditor extends LitElement {
  static override properties = { hass: { attribute: false }, config: { attribute: false } };

  declare hass?: Hass;
  declare config?: Config;

  setConfig(config: Config): void {
    this.config = config;
  }

  change(config: Config): void {
    this.config = config;
    this.dispatchEvent(
      new CustomEvent("config-changed", { detail: { config }, bubbles: true, composed: true }),
    );
  }

  override connectedCallback(): void {
    super.connectedCallback();
    openEditors.add(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    openEditors.delete(this);
  }

  protected override render(): TemplateResult {
    const { person, personHelp } = pageWords();
    return html`<ha-form .hass=${this.hass} .data=${this.config} .schema=${SCHEMA}
      .computeLabel=${() => person} .computeHelper=${() => personHelp}
      @value-changed=${({ detail }: CustomEvent<{ value: Config }>) => this.change(detail.value)}
    ></ha-form>`;
  }
}
