import type { DeskState } from "../api";

interface IdleDetector extends EventTarget {
  userState: "active" | "idle";
  screenState: "locked" | "unlocked";
  start(options: { threshold: number; signal: AbortSignal }): Promise<void>;
}

declare global {
  interface Window {
    IdleDetector?: { new (): IdleDetector; requestPermission(): Promise<PermissionState> };
  }
}

/** The least that idle detection allows. */
const IDLE_AFTER_MS = 60_000;

/** What a browser can tell of its computer: all of it, or only its own page. */
export class Senses {
  private detector?: IdleDetector;
  /** The click that turned the switch on came before this was listening. */
  private inputAt = navigator.userActivation?.isActive ? Date.now() : -Infinity;

  get detectsIdle(): boolean {
    return Boolean(this.detector);
  }

  get state(): DeskState {
    if (!this.detector) return Date.now() - this.inputAt < IDLE_AFTER_MS ? "active" : "awake";
    return this.detector.screenState === "locked" ? "locked" : this.detector.userState;
  }

  /** Returns whether that changes the state. */
  noteInput(): boolean {
    const before = this.state;
    this.inputAt = Date.now();
    return this.state !== before;
  }

  async start(onChange: () => void, signal: AbortSignal): Promise<void> {
    const detector = window.IdleDetector && new window.IdleDetector();
    this.detector = await detector?.start({ threshold: IDLE_AFTER_MS, signal }).then(
      () => detector,
      () => undefined,
    );
    this.detector?.addEventListener("change", onChange);
    const noteInput = () => this.noteInput() && onChange();
    for (const type of ["pointerdown", "pointermove", "keydown", "wheel"]) {
      addEventListener(type, noteInput, { capture: true, passive: true, signal });
    }
  }
}

/** What would let this browser do more. */
export type Lack = "https" | "browser" | "idle" | "notifications";

export function lack(detectsIdle: boolean): Lack | undefined {
  if (!isSecureContext) return "https";
  if (window.IdleDetector && !detectsIdle) return "idle";
  if (window.Notification?.permission !== "granted") return "notifications";
  return detectsIdle ? undefined : "browser";
}

/** Both are asked for at once, as each needs the click to be recent. */
export async function askPermissions(): Promise<void> {
  if (!isSecureContext) return;
  await Promise.allSettled([
    window.IdleDetector?.requestPermission(),
    window.Notification?.requestPermission(),
  ]);
}

export function onPermissionChange(listener: () => void, signal: AbortSignal): void {
  for (const name of ["idle-detection", "notifications"] as PermissionName[]) {
    navigator.permissions?.query({ name }).then(
      (status) => status.addEventListener("change", listener, { signal }),
      // A browser refuses a name that it does not know.
      () => undefined,
    );
  }
}
