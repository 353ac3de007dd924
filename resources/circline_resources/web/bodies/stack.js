// Large parts that share the room, and the lines that go below them.

import { box, classes } from "../kit/dom.js";
import { show, showAll } from "../parts/registry.js";

/** @param {Props<Host.Stack>} props */
export function Stack({ part }) {
  const { header, footer } = part;
  const asks = footer?.type === "Toolbar" && footer.end?.some((each) => each.type === "Entry");
  return box(
    classes("stack", asks && "asks", footer?.type === "ReadyCheck" && "checks"),
    header && box("header", show(header)),
    box("main", showAll(part.main)),
    footer && box("footer", show(footer)),
  );
}

/** @param {Props<Host.Toolbar>} props */
export function Toolbar({ part }) {
  return box(
    classes("toolbar", part.status && "with-status"),
    box("start", showAll(part.start)),
    show(part.status),
    box("end", showAll(part.end)),
  );
}

/** @param {Props<Host.ReadyCheck>} props */
export function ReadyCheck({ part }) {
  return box(
    "ready-check",
    box("lists scrolls", showAll(part.lists)),
    box("aside", showAll(part.aside)),
    show(part.ready),
  );
}
