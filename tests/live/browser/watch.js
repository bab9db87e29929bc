// Notes what a page sends, plays and shows, and lets five minutes pass in two seconds.
window.sent = [];
window.played = [];
window.spoken = [];

const { send } = WebSocket.prototype;
WebSocket.prototype.send = function (text) {
  if (text.includes('"respite/')) window.sent.push(JSON.parse(text));
  send.call(this, text);
};

const { start } = AudioBufferSourceNode.prototype;
AudioBufferSourceNode.prototype.start = function () {
  this.addEventListener("ended", () => window.played.push(this.buffer.duration));
  start.call(this);
};

const { speak } = SpeechSynthesis.prototype;
SpeechSynthesis.prototype.speak = function (words) {
  window.spoken.push(words.text);
  speak.call(this, words);
};

// Home Assistant's wait before it closes a hidden tab's connection.
const later = window.setTimeout;
window.setTimeout = (action, delay, ...rest) =>
  later(action, delay === 300_000 ? 2000 : delay, ...rest);

window.states = () => window.sent.flatMap(({ state }) => state ?? []);

// Chrome loses a notification that is shown while they are listed, so this waits for one.
let hasShown = false;
const registration = window.ServiceWorkerRegistration?.prototype ?? {};
const { showNotification } = registration;
registration.showNotification = async function (...what) {
  hasShown = false;
  await showNotification.apply(this, what);
  hasShown = true;
};

window.shown = async () => {
  if (!hasShown) return null;
  const worker = await navigator.serviceWorker.getRegistration("/respite/worker/");
  const notifications = (await worker?.getNotifications()) ?? [];
  return notifications.map(({ body, actions }) => [body, ...actions.map(({ title }) => title)]);
};

const within = (root) =>
  [...root.querySelectorAll("*")].flatMap((each) => [
    each,
    ...(each.shadowRoot ? within(each.shadowRoot) : []),
  ]);

window.find = (selector, text = "") =>
  within(document).find((each) => each.matches(selector) && each.textContent.includes(text));

window.whereToClick = (element) => {
  if (!element || getComputedStyle(element).pointerEvents === "none") return null;
  element.scrollIntoView({ block: "center" });
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
};
