import type { SpokenLine } from "../api";
import { wait } from "../time";

/** A voice that never answers must not hold up the lines after it. */
const LONGEST_WAIT_MS = 30_000;
/** A browser that forbids sound does not refuse: it waits for a click. */
const STARTS_WITHIN_MS = 2000;
const VOICES_WITHIN_MS = 300;

/** Why a line was not heard: the page has had no click, or there is no voice. */
export type Silence = "blocked" | "voiceless";

/** Plays lines one after another, in the home's voice or else the browser's own. */
export class Sound {
  private queue: Promise<unknown> = Promise.resolve();
  private playing = new AbortController();

  constructor(private readonly onPlayed: (line: SpokenLine, silence?: Silence) => void) {}

  say(line: SpokenLine): void {
    const { signal } = this.playing;
    const play = async () => {
      const silence = await playClip(line, signal).catch(() =>
        Promise.race([speak(line, signal), wait(LONGEST_WAIT_MS)]),
      );
      if (!signal.aborted) this.onPlayed(line, silence);
    };
    this.queue = this.queue.then(() => (signal.aborted ? undefined : play()));
  }

  stop(): void {
    this.playing.abort();
    this.playing = new AbortController();
    this.queue = output?.suspend() ?? Promise.resolve();
  }
}

let output: AudioContext | undefined;

/** Not an audio element: Chrome loads none in a hidden tab that has not played before. */
async function playClip({ url }: SpokenLine, signal: AbortSignal): Promise<Silence | undefined> {
  if (!url) throw new Error("The home has no voice");
  output ??= new AudioContext();
  await Promise.race([output.resume(), wait(STARTS_WITHIN_MS)]);
  if (output.state !== "running") return "blocked";
  try {
    const clip = await (
      await fetch(url, { signal: AbortSignal.timeout(LONGEST_WAIT_MS), cache: "no-store" })
    ).arrayBuffer();
    const source = new AudioBufferSourceNode(output, {
      buffer: await output.decodeAudioData(clip),
    });
    signal.throwIfAborted();
    source.connect(output.destination);
    source.start();
    signal.addEventListener("abort", () => source.stop());
    await new Promise((resolve) => source.addEventListener("ended", resolve));
  } finally {
    // Left running, it would keep the computer awake.
    if (!signal.aborted) await output.suspend();
  }
}

async function speak(line: SpokenLine, signal: AbortSignal): Promise<Silence | undefined> {
  // Chrome lists its voices only some time after it is first asked.
  if (!window.speechSynthesis?.getVoices().length) await wait(VOICES_WITHIN_MS);
  return new Promise((resolve) => {
    if (signal.aborted || !window.speechSynthesis) return resolve("voiceless");
    const words = new SpeechSynthesisUtterance(line.message);
    words.lang = { "zh-Hans": "zh-CN", "zh-Hant": "zh-TW" }[line.language] ?? line.language;
    const voices = speechSynthesis.getVoices().filter(({ lang }) => lang.startsWith(words.lang));
    // Any other voice would send the words to the browser's maker.
    const local = voices.filter(({ localService }) => localService);
    if (voices.length && !local.length) return resolve("voiceless");
    words.voice = local.find((voice) => voice.default) ?? local[0] ?? null;
    words.onend = () => resolve(undefined);
    words.onerror = ({ error }) => resolve(error === "not-allowed" ? "blocked" : "voiceless");
    signal.addEventListener("abort", () => speechSynthesis.cancel());
    speechSynthesis.speak(words);
  });
}
