// Every page loads this, so it fetches the card and the desk only where they are wanted.
import { isAnyonesDesk } from "./desk/choice";

const load = () => import(new URL("respite-card.js", import.meta.url).href);
const loadIfDesk = () => isAnyonesDesk() && load();

void customElements.whenDefined("ha-panel-lovelace").then(load);
void loadIfDesk();
// The switch may be turned on in another tab.
addEventListener("storage", loadIfDesk);
