// What lies over a page: How to play, and the menu. The game goes on underneath.

import { box, text } from "../kit/dom.js";
import { isMeant, restartGuard } from "../kit/slip-guard.js";
import { tr } from "../kit/strings.js";
import { FullScreenSwitch, HandSwitch, LanguageChoice, SoundSwitch } from "../screens/preferences.js";
import { perform } from "../session.js";
import { h } from "../vendor/preact.js";
import { button } from "./controls.js";
import { show, showAll } from "./registry.js";

/** @type {Host.PictureSize} */
const PICTURE_SIZE = [260, 190];

/**
 * @param {string} className
 * @param {string} title
 * @param {() => void} close
 * @param {Children} content
 * @param {Children} [buttons]
 */
export function dialog(className, title, close, content, buttons) {
  const onClick = (/** @type {Event} */ event) => event.target === event.currentTarget && close();
  const cross = button({ key: "dismiss", label: tr("close"), icon: "close", icon_only: true, shortcut: "Esc" }, close);
  return h(
    "div",
    { class: "backdrop", onClick },
    h(
      "div",
      { class: `dialog ${className}`, role: "dialog", "aria-modal": true, "aria-label": title },
      box("title", h("h2", { dir: "auto" }, title), cross),
      box("content scrolls", content),
      box("buttons", buttons),
    ),
  );
}

/** A part that has no dialog of its own gets a plain one. @param {NonNullable<Host.Page["dialog"]>} part */
export function showDialog(part) {
  return part.type === "Ranking" ? dialog("", part.title, dismiss, show(part)) : show(part);
}

function dismiss() {
  perform([{ type: "ShowDialog" }]);
}

/** @param {Props<Host.HowToPlay>} props */
export function HowToPlay({ part }) {
  const content = [h("ol", { class: "lessons" }, showAll(part.lessons)), text("small muted", part.credit)];
  return dialog("", part.title, dismiss, content, show(part.close));
}

/** @param {Props<Host.Lesson>} props */
export function Lesson({ part }) {
  const [across, down] = PICTURE_SIZE;
  const figures = part.figures.map((figure) => {
    const [x, y, w, t] = figure.box;
    const [left, top, width, height] = [x / across, y / down, w / across, t / down].map((share) => `${100 * share}%`);
    return h("div", { class: "figure", style: { left, top, width, height } }, show(figure));
  });
  const picture = h(
    "div",
    { class: "illustration", style: { aspectRatio: `${across} / ${down}` }, "aria-hidden": true },
    figures,
  );
  return h("li", { class: "lesson" }, picture, h("h3", null, part.title), text("", part.text));
}

/** @param {Props<Host.Menu>} props */
export function Menu({ part }) {
  const own = [h(SoundSwitch, null), h(HandSwitch, null), h(LanguageChoice, null), h(FullScreenSwitch, null)];
  const content = [box("buttons", own, showAll(part.buttons)), show(part.seats)];
  return dialog("menu", part.title, dismiss, content, show(part.leave));
}

/** @param {Props<Host.Form>} props */
export function Form({ part }) {
  return dialog("narrow", part.title, dismiss, [text("muted", part.text), showAll(part.rows)], show(part.close));
}

/** @param {Props<Host.WordList>} props */
export function WordList({ part }) {
  const words = part.words.map((word) =>
    button(word, () => {
      // The next word moves into this one's place, where a bouncing finger would remove it too.
      if (!isMeant()) return;
      restartGuard();
      perform(word.action);
    }),
  );
  const notes = [text("bad", part.warning), text("small muted", part.status)];
  const content = [text("muted", part.text), show(part.entry, "entry"), box("words", words), notes];
  return dialog("narrow word-list", part.title, dismiss, content, showAll(part.buttons));
}
