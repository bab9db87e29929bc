// Fills Home Assistant's page with cards that are each fed one state by a stand-in connection.
// The theme, the fonts and <ha-card> are the real ones.
async ({ states, language, width, columns, hours }) => {
  await customElements.whenDefined("respite-card");
  const app = document.querySelector("home-assistant");
  const { hass } = app;
  app.style.display = "none";
  document.getElementById("stage")?.remove();
  const stage = document.createElement("main");
  stage.id = "stage";
  stage.style.cssText = `display: grid; width: max-content; gap: 16px; padding: 16px;
    grid-template-columns: repeat(${columns}, ${width}px)`;
  window.sent = [];
  const hang = () => new Promise((resolve) => Object.assign(window, { answer: resolve }));

  for (const state of states) {
    const connection = {
      connected: true,
      addEventListener() {},
      removeEventListener() {},
      async subscribeMessage(onUpdate) {
        if (state.refusal) throw state.refusal;
        if (state.hangs === "view") await hang();
        onUpdate(state);
        return async () => {};
      },
      async sendMessagePromise(message) {
        if (message.type === "respite/people") return { people: state.people ?? [] };
        if (message.type === "respite/week") {
          if (state.hangs === "week") await hang();
          return state.week ?? Promise.reject({});
        }
        window.sent.push(message);
        if (state.hangs === "press") await hang();
      },
    };
    const card = document.createElement("respite-card");
    card.setConfig({});
    card.hass = {
      ...hass,
      connection,
      config: { ...hass.config, time_zone: "UTC" },
      locale: { language, time_format: hours, time_zone: "server" },
    };
    stage.append(card);
  }
  document.body.append(stage);
  await new Promise(requestAnimationFrame);
  await document.fonts.ready;
};
