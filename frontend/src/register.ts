import { RespiteCard } from "./card";
import { desk } from "./desk/desk";
import { RespitePopup } from "./desk/popup";
import { EDITOR_TAG, RespiteCardEditor } from "./editor";
import { pageWords } from "./languages";
import { RespitePanel } from "./panel";

interface PickerEntry {
  type: string;
  name: string;
  description: string;
  preview: boolean;
}

declare global {
  interface Window {
    customCards?: PickerEntry[];
  }
}

const TAG = "respite-card";
const PANEL_TAG = "respite-panel";

// A page may load the bundle twice: as a dashboard resource too, or across an update.
if (!customElements.get(TAG)) {
  customElements.define(TAG, RespiteCard);
  customElements.define(EDITOR_TAG, RespiteCardEditor);
  customElements.define("respite-popup", RespitePopup);
  RespitePopup.followDesk();
  desk.follow();
  addEventListener("storage", desk.follow);
  window.customCards ??= [];
  window.customCards.push({
    type: TAG,
    name: "Respite",
    // The user's language is not known yet when this runs.
    get description() {
      return pageWords().description;
    },
    preview: true,
  });
}
if (!customElements.get(PANEL_TAG)) customElements.define(PANEL_TAG, RespitePanel);
