import { classes, text } from "../kit/dom.js";
import { translation } from "../kit/strings.js";
import { useWatched } from "../kit/watched.js";
import * as state from "../state.js";
import { useEffect } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { Connecting } from "./connecting.js";
import { Join } from "./join.js";
import { Room } from "./room.js";

const NOTE_MS = 2200;
const MS_A_LETTER = 45;

export function App() {
  useWatched(translation);
  const [page, form] = [useWatched(state.page), useWatched(state.joinForm)];
  const isUnreachable = useWatched(state.connection) === "unreachable";
  const screen = page
    ? h(Room, { page })
    : form && !isUnreachable
      ? h(Join, { form })
      : h(Connecting, { isUnreachable });
  return h("div", { class: "app", style: { "--game": page?.colour || "var(--accent)" } }, screen, h(Toast, null));
}

/** A short note that leaves by itself. My board shows those that belong by the pen. */
function Toast() {
  const note = useWatched(state.note);
  useEffect(() => {
    if (!note) return;
    const timer = setTimeout(() => state.note.set(null), NOTE_MS + MS_A_LETTER * note.text.length);
    return () => clearTimeout(timer);
  }, [note]);
  const hasBoard = document.querySelector(".my-board")?.clientHeight;
  const shown = note && !(note.by_pen && hasBoard) && text(classes("toast", note.minor && "minor"), note.text);
  return h("div", { class: "toasts", role: "status" }, shown);
}
