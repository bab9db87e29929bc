import type { Hass } from "./hass";

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;

/** How far `now` is from `start` to `end`, from 0 to 1. */
export function progress(start: number, end: number, now: number): number {
  return end > start ? Math.min(1, Math.max(0, (now - start) / (end - start))) : 1;
}

/** The time left as "4:05". */
export function countdown(end: number, now: number): string {
  const seconds = Math.max(0, Math.ceil((end - now) / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Milliseconds until a countdown to `end` shows another figure, so that it skips none. */
export function untilNextSecond(end: number, now: number): number {
  return end > now ? ((end - now) % 1000) + 10 : 1000;
}

/** Times of day in the format and zone that the user's profile asks for. */
export class Clock {
  private readonly hourOnly: Intl.DateTimeFormat;
  private readonly timeOnly: Intl.DateTimeFormat;
  private readonly withWeekday: Intl.DateTimeFormat;
  private readonly withDate: Intl.DateTimeFormat;
  private readonly digits: Intl.DateTimeFormat;
  private readonly dayOnly: Intl.DateTimeFormat;

  constructor({ locale, config }: Hass) {
    const timeZone = locale.time_zone === "server" ? config.time_zone : undefined;
    const hourCycle = usesAmPm(locale) ? "h12" : "h23";
    const format = (options: Intl.DateTimeFormatOptions) =>
      new Intl.DateTimeFormat(locale.language, {
        timeZone,
        hourCycle,
        hour: "numeric",
        ...options,
      });
    this.hourOnly = format({});
    this.timeOnly = format({ minute: "2-digit" });
    this.withWeekday = format({ minute: "2-digit", weekday: "short" });
    this.withDate = format({ minute: "2-digit", month: "short", day: "numeric" });
    this.digits = new Intl.DateTimeFormat("en", { timeZone, minute: "numeric" });
    this.dayOnly = new Intl.DateTimeFormat(locale.language, { timeZone: "UTC", weekday: "short" });
  }

  hour(instant: number): string {
    return this.hourOnly.format(instant);
  }

  /** The time of day, with the day too when it is far enough off to be mistaken. */
  time(iso: string, now: number): string {
    const instant = Date.parse(iso);
    const hoursOff = Math.abs(instant - now) / HOUR;
    if (hoursOff < 20) return this.timeOnly.format(instant);
    return (hoursOff < 6 * 24 ? this.withWeekday : this.withDate).format(instant);
  }

  /** A date is the same day wherever the viewer is, so it is read and written in UTC. */
  weekday(date: string): string {
    return this.dayOnly.format(Date.parse(date));
  }

  /** Some zones are not a whole number of hours from UTC. */
  startOfHour(instant: number): number {
    return instant - (instant % MINUTE) - Number(this.digits.format(instant)) * MINUTE;
  }
}

function usesAmPm({ language, time_format: format }: Hass["locale"]): boolean {
  if (format === "12" || format === "24") return format === "12";
  const usual = new Intl.DateTimeFormat(format === "system" ? undefined : language, {
    hour: "numeric",
  });
  return usual.resolvedOptions().hour12 === true;
}

export const wait = (ms: number) => new Promise<undefined>((resolve) => setTimeout(resolve, ms));
