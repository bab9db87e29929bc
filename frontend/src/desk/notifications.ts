import type { ShownLine } from "../api";

const WORKER = "/respite/worker/respite-worker.js";

/** The system's notifications. A newer one takes the place of the last of its purpose. */
export class Notifications {
  /** With a certificate that the browser does not trust, there is no worker and no button. */
  private readonly worker = navigator.serviceWorker?.register(WORKER).catch(() => undefined);
  private readonly plain = new Map<string, Notification>();

  constructor(onButton: (button: string) => void, signal: AbortSignal) {
    const onMessage = ({ data }: MessageEvent) =>
      data?.respiteButton && onButton(data.respiteButton);
    navigator.serviceWorker?.addEventListener("message", onMessage, { signal });
  }

  /** Returns whether the browser allows it. */
  async show({ purpose, title, message, buttons }: Omit<ShownLine, "type">): Promise<boolean> {
    if (window.Notification?.permission !== "granted") return false;
    const options = {
      body: message,
      tag: `respite-${purpose}`,
      renotify: purpose !== "stretch",
      requireInteraction: purpose === "reminder" || purpose === "urgent",
      // Whoever has their reminders shown may be on a call.
      silent: purpose !== "urgent",
      icon: "/static/icons/favicon-192x192.png",
    };
    const worker = await this.worker;
    if (worker?.active) {
      const actions = buttons.map(({ id, title }) => ({ action: id, title }));
      await worker.showNotification(title, { ...options, actions } as NotificationOptions);
    } else {
      const notification = new Notification(title, options);
      notification.onclick = () => focus();
      this.plain.set(purpose, notification);
    }
    return true;
  }

  async close(purpose: string): Promise<void> {
    this.plain.get(purpose)?.close();
    const shown = await (await this.worker)?.getNotifications({ tag: `respite-${purpose}` });
    for (const notification of shown ?? []) notification.close();
  }

  async remove(): Promise<void> {
    await Promise.all([this.close("reminder"), this.close("stretch")]);
    await (await this.worker)?.unregister();
  }
}
