import type { Missing, Status, WorkState } from "../api";
import type { Lack } from "../desk/senses";
import type { Problem } from "../feed";

type Notice = [title: string, detail: string];

const words = {
  language: "en",
  description: "Time at the desk, today's breaks, guided stretches and sick days.",
  person: "Person",
  personHelp: "Left empty, each viewer sees their own person, or is asked.",
  pickInEditor: "Open this card's visual editor to choose its person.",
  failed: "That didn't go through. Try again.",
  unchanged: "Nothing changed.",
  viewOnly: "View only",
  setUp: "Set up Respite",
  problems: {
    loading: ["Respite", "Loading…"],
    unavailable: ["Respite is unavailable", "This card reconnects by itself."],
    no_people: ["Nobody is set up yet", "Add a person to Respite in Settings."],
    person_required: ["Choose a person", "To keep your choice, edit this card."],
    unknown_person: ["This person was removed", "Edit this card to choose another."],
  } satisfies Record<Problem, Notice>,
  missing: {
    signal: [
      "Reminders need this computer, a desk sensor or work hours.",
      "Choose them in the options",
    ],
    speaker: ["No speaker or phone is chosen to reach you.", "Choose one in the options"],
    voice: ["The speaker has no voice for your language.", "Add one, such as Google Translate"],
  } satisfies Record<Missing, [lack: string, remedy: string]>,

  statuses: {
    counting: ["At the desk", "No reminder is planned."],
    waiting_for_breakpoint: ["A break is due", "Waiting for a good moment."],
    meeting: ["In a meeting", "Spoken reminders wait until it ends."],
    away: ["Away from the desk", "Counting starts when you are back."],
    uncertain: ["Maybe away", "Spoken reminders wait until you are back."],
    snoozed: ["Snoozed", "The reminder comes back shortly."],
    paused: ["Paused", "No reminders until you resume."],
    day_off: ["Day off", "No reminders today."],
    off_hours: ["Outside work hours", "Reminders return when work starts."],
    quiet: ["Quiet hours", "No reminders until they end."],
    stretching: ["Stretching", "Reminders wait until you finish."],
    unanswered: ["Reminders on hold", "Several went unanswered. A break restarts them."],
    no_signal: [
      "No desk sensor",
      "Use this computer as your desk, or choose a sensor or work hours.",
    ],
    off: ["Reminders are off", "Resume to turn them on."],
  } satisfies Record<Status, Notice>,
  dueAfterMeeting: "A break is due. Spoken reminders wait until it ends.",
  snoozedUntil: (time: string) => `Snoozed until ${time}`,
  reminderIn: (duration: string) => `Reminder in ${duration}`,
  sittingSince: (time: string) => `Sitting since ${time}`,
  sittingFor: (duration: string) => `Sitting for ${duration}`,
  assumed: "assumed",
  assumedSince: (time: string) => `Sitting assumed since ${time}`,
  assumedFor: (duration: string) => `Sitting assumed for ${duration}`,
  until: (time: string) => `Until ${time}`,
  decidedBy: (name: string) => `Going by ${name}`,
  decidedByBrowser: "Going by your browser",
  stuck: (name: string) => `${name} may be stuck`,
  minuteUnit: "min",
  hours: (count: number) => `${count}\u00a0h`,
  minutes: (count: number) => `${count}\u00a0min`,
  hoursAndMinutes: (hours: number, minutes: number) => `${hours}\u00a0h ${minutes}\u00a0min`,

  workState: "Work state",
  workStates: {
    auto: "Auto",
    normal: "Normal",
    focus: "Focus",
    meeting: "Meeting",
    study: "Study",
    casual: "Casual",
  } satisfies Record<WorkState, string>,

  today: "Today",
  satToday: "Sitting today",
  breaks: "Breaks",
  longestSit: "Longest sit",
  kinds: {
    sitting: "Sitting",
    assumed: "Assumed sitting",
    meeting: "Meeting",
    break: "Break",
    reminder: "Reminder",
  },

  period: "Period",
  week: "Week",
  lastWeek: "The last 7 days",
  day: "Day",
  standing: "Standing",
  none: "None",
  weekEmpty: "Days at the desk will show here.",
  weekNeedsRecorder: "Earlier days need Home Assistant's recorder.",
  weekFailed: "The week could not be loaded. Trying again soon.",

  stretch: "Stretch",
  breakTaken: "Break taken",
  snooze: "Snooze",
  pause: "Pause",
  pauseFor: "Pause reminders",
  restOfToday: "Rest of today",
  untilResumed: "Until I resume",
  cancel: "Cancel",
  resume: "Resume",
  endQuiet: "End quiet hours",
  sickDay: "Sick day",

  breakDue: "Time for a break",
  done: "Done",
  dismiss: "Not this time",
  timerLeft: "Focus timer",
  close: "Close",
  onCall: "On a call",
  onCallUntil: (time: string) => `On a call until ${time}`,
  untilCallEnded: "Until I end it",
  endCall: "End call",

  useAsDesk: "Use this computer as my desk",
  desk: {
    offer:
      "A Home Assistant tab then reminds you and speaks your stretches, in the background too.",
    connecting: "Not connected just now.",
    seesIdle: "It sees whether this computer is in use, idle or locked, but not your calls.",
    seesAwake: "It sees only that this computer is awake, not your breaks or calls.",
    seesAwakeWithoutHours:
      "It sees only that this computer is awake. Set work hours, or reminders stop an hour after you last use this page.",
    more: {
      https: "Over HTTPS it could show notifications, and Chrome or Edge would see breaks.",
      browser: "Chrome or Edge would see breaks.",
      idle: "To see breaks, allow “Your device use” in this site's settings.",
      notifications: "Reminders show only in the tab until you allow this site's notifications.",
    } satisfies Record<Lack, string>,
    voiceless: "Neither Home Assistant nor this browser has a voice to say this.",
  },
  playSound: "Play the cues here",

  stretchBreak: "Stretch break",
  step: (number: number, count: number) => `${number} of ${count}`,
  timeLeft: "Time left",
  skip: "Skip",
  stop: "Stop",
  paused: "Paused",
  repeat: "Repeat",
  avoid: "Not this one again",

  resting: "Resting",
  untilBetter: "Until I'm better",
  untilEnded: "No set end",
  nextSip: "Next sip of water",
  extend: (duration: string) => `Add ${duration}`,
  end: "End",
};

export type Words = typeof words;

export default words;
