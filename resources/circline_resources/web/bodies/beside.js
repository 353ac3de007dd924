import { box, classes } from "../kit/dom.js";
import { show, showAll } from "../parts/registry.js";

/**
 * One large part, and a panel at its side. On an upright screen the panel lies below, except that the word to draw
 * and the field to type in lie above, where no hand or keyboard covers them.
 * @param {Props<Host.Beside>} props
 */
export function Beside({ part }) {
  const isDrawing = part.main.type === "MyBoard";
  const isPhrase = (/** @type {Host.Beside["side"][number]} */ each) =>
    each.type === "Text" && each.role === "headline";
  const lead = part.side.filter(
    (each) => each.type === "Secret" || each.type === "Entry" || (isDrawing && isPhrase(each)),
  );
  const foot = part.side.filter((each) => each.type === "FinalButton");
  const side = part.side.filter((each) => ![...lead, ...foot].some((other) => other === each));
  return box(
    classes("beside", isDrawing && "drawing"),
    box("lead", showAll(lead)),
    box("main", show(part.main)),
    box("side scrolls", showAll(side)),
    box("foot", showAll(foot)),
  );
}
