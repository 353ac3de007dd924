import { box, text } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { showAll } from "../parts/registry.js";
import { h } from "../vendor/preact.js";

/** One thing to know, in the middle of the page. @param {Props<Host.Notice>} props */
export function Notice({ part }) {
  const message = box("message", h("h1", { dir: "auto" }, part.title), text("muted", part.text));
  return box(
    "notice scrolls",
    box("middle", box("emblem", icon(part.icon)), message, box("buttons", showAll(part.buttons))),
    box("buttons", showAll(part.footer)),
  );
}
