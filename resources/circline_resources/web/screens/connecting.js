// What a guest is told while the host cannot be reached.

import { box, text } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { tr } from "../kit/strings.js";
import { h } from "../vendor/preact.js";

/** @param {{isUnreachable: boolean}} props */
export function Connecting({ isUnreachable }) {
  const title = h("h1", null, tr(isUnreachable ? "unreachable" : "connecting"));
  const middle = box("middle", box("emblem", icon("logo")), box("message", title, isUnreachable && advice()));
  return box("notice connecting scrolls", middle);
}

export function advice() {
  const steps = [tr("adviceWifi"), tr("adviceHotspot"), tr("adviceScan"), tr("adviceBrowser")];
  return box("advice", h("ol", null, ...steps.map((step) => h("li", null, step))), text("muted", tr("stillTrying")));
}
