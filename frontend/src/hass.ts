import type { Connection } from "home-assistant-js-websocket";

type Placeholders = Record<string, string>;

/** The part of the frontend's `hass` object that the card uses. */
export interface Hass {
  connection: Connection;
  /** `external` is the companion app. */
  auth?: { external?: unknown };
  config: { time_zone: string };
  user?: { id: string; is_admin: boolean };
  locale: {
    language: string;
    time_format: "language" | "system" | "12" | "24";
    time_zone: "local" | "server";
  };
  loadBackendTranslation(
    category: string,
    integration: string,
  ): Promise<(key: string, placeholders?: Placeholders) => string>;
}

export const pageApp = () => document.querySelector<Element & { hass?: Hass }>("home-assistant");

/** What a refused websocket message is rejected with. */
export interface Refusal {
  translation_domain?: string;
  translation_key?: string;
  translation_placeholders?: Placeholders;
}

/** The refusal in the user's language, or "" when it has no translation. */
export async function explain(hass: Hass, refusal: Refusal): Promise<string> {
  const { translation_domain: domain, translation_key: key } = refusal;
  if (!domain || !key) return "";
  const localize = await hass.loadBackendTranslation("exceptions", domain);
  return localize(
    `component.${domain}.exceptions.${key}.message`,
    refusal.translation_placeholders,
  );
}

export function showToast(from: HTMLElement, message: string): void {
  // The popup is outside the app, which shows toasts.
  (pageApp() ?? from).dispatchEvent(
    new CustomEvent("hass-notification", { detail: { message }, bubbles: true, composed: true }),
  );
}
