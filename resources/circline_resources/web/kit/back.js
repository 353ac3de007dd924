// Keeps the phone's Back from leaving the room at once. A stroke that begins at the screen's edge can set it off.

import * as state from "../state.js";
import { tr } from "./strings.js";

const SPARE_ENTRY = "spare";

/** Back uses up a spare entry of the history, and closes a dialog if one is open. The next touch adds another. */
export function catchGoingBack() {
  // Browsers skip an entry that a page adds without having been touched.
  addEventListener("pointerup", addSpareEntry, { capture: true });
  addEventListener("popstate", () => {
    if (!state.page.value || history.state === SPARE_ENTRY) return;
    const dismiss = document.querySelector("[data-key=dismiss]");
    if (dismiss instanceof HTMLElement) dismiss.click();
    else state.note.set({ type: "Notify", text: tr("backAgain") });
  });
}

function addSpareEntry() {
  if (state.page.value && history.state !== SPARE_ENTRY) history.pushState(SPARE_ENTRY, "");
}
