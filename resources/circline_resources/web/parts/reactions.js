// Reactions float up the side of the page, and let taps through.

import { box, text } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { colourOf } from "../kit/players.js";
import { useWatched } from "../kit/watched.js";
import { reactions } from "../state.js";
import { h } from "../vendor/preact.js";

const LANES = 4;

export function FloatingReactions() {
  const floating = useWatched(reactions).map(({ number, reaction: { icon: name, name: sender, player } }) => {
    const style = { ...(player && colourOf(player.mark)), "--lane": (number * 3) % LANES };
    return h("div", { key: number, class: "reaction", style }, icon(name), text("small", sender));
  });
  return box("floating", floating);
}
