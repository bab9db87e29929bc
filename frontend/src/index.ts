// Home Assistant 2026.10 can run this module before it replaces `customElements` and
// `HTMLElement`, and forgets whatever was defined until then. So the card's code, Lit included,
// is not evaluated until the app itself has been defined.
void customElements.whenDefined("home-assistant").then(() => import("./register"));
