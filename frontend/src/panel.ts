import { RespiteCard } from "./card";
import type { Hass } from "./hass";

/** The page at `/respite/<config entry id>`, which a notification opens: the card alone. */
export class RespitePanel extends HTMLElement {
  private readonly card = new RespiteCard();
  /** On a phone it is the only way to the rest of Home Assistant. */
  private readonly menu = document.createElement("ha-menu-button");

  set hass(hass: Hass) {
    this.card.hass = hass;
    Object.assign(this.menu, { hass });
  }

  set narrow(narrow: boolean) {
    Object.assign(this.menu, { narrow });
  }

  set route({ path }: { path: string }) {
    this.card.setConfig({ config_entry_id: path.slice(1) });
  }

  connectedCallback(): void {
    this.style.cssText = "display:grid;gap:4px;max-width:480px;margin:auto;padding:8px";
    this.menu.style.justifySelf = "start";
    this.append(this.menu, this.card);
  }
}
