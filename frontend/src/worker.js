// Only a service worker's notifications can have buttons. It handles no request.
self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(passOn(event.action));
});

async function passOn(button) {
  // The tab that was used last comes first.
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tab = pages.find(({ frameType }) => frameType === "top-level");
  if (!tab) return self.clients.openWindow("/respite");
  tab.postMessage({ respiteButton: button });
  // A stretch has a figure to look at, and a click on the words asks for the page.
  if (!button || button === "stretch") await tab.focus();
}
