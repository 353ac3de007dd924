import { box, classes } from "../kit/dom.js";
import { show, showAll } from "../parts/registry.js";

/**
 * One large part, and a panel at its side. On an upright screen the panel lies below, except that the word to draw
 * and the field to type in lie above, where no hand or keyboard covers them.
 * @param {Props<Host.Beside>} props
 */
export function Beside({ part }) {
  const lead = part.side.filter((each) => each.type === "Secret" || each.type === "Entry");
  const foot = part.side.filter((each) => each.type === "FinalButton");
  const side = part.side.filter((each) => ![...lead, ...foot].some((other) => other === each));
  return box(
    classes("beside", part.main.type === "MyBoard" && "drawing"),
    box("lead", showAll(lead)),
    box("main", show(part.main)),
    box("side scrolls", showAll(side)),
    box("foot", showAll(foot)),
  );
}
