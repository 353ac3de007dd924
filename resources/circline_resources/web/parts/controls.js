// Text, buttons and fields.

import { box, classes, text } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { nameplate } from "../kit/players.js";
import { fitted } from "../kit/size.js";
import { isMeant, restartGuard } from "../kit/slip-guard.js";
import { perform } from "../session.js";
import { useEffect, useRef, useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { placeOnCard } from "./cards.js";

const DOUBT_MS = 3000;
/** Safari sends the Enter that picks a candidate after the composition has ended, with this code. */
const INPUT_METHOD_KEY = 229;

/** @typedef {(className: string, words?: string) => Children} SetLine */

/** @param {Props<Host.Text>} props */
export function Text({ part }) {
  return box(`text ${part.role} ${part.tone ?? "plain"}`, fitted("", part.text));
}

/** @param {Props<Host.Button>} props */
export function Button({ part }) {
  return button(part, () => perform(part.action));
}

/**
 * @param {Omit<Host.Button, "type" | "action">} look
 * @param {() => void} onClick
 * @param {SetLine} line How the label and its detail are set.
 */
export function button(look, onClick, line = text) {
  return h(
    "button",
    {
      type: "button",
      class: classes("button", `weight-${look.weight ?? "plain"}`, look.icon_only && "icon-only"),
      disabled: look.enabled === false,
      "aria-pressed": look.checked ?? undefined,
      "aria-label": look.icon_only ? look.label : undefined,
      "data-key": look.key,
      "data-shortcut": look.shortcut,
      onClick,
    },
    icon(look.icon),
    !look.icon_only && box("caption", line("label", look.label), line("detail", look.detail)),
  );
}

/** It takes one tap, unless there is a reason to doubt that it was meant. @param {Props<Host.FinalButton>} props */
export function FinalButton({ part }) {
  const [doubting, setDoubting] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setDoubting(false), DOUBT_MS);
    return () => clearTimeout(timer);
  }, [doubting]);

  function tapped() {
    if (!isMeant()) return;
    const asks = Boolean(part.doubt) && !doubting;
    setDoubting(asks);
    if (asks) restartGuard();
    else perform(part.button.action);
  }

  const doubt = doubting && part.doubt ? { label: part.again ?? "", detail: part.doubt } : {};
  /** It must not grow between the two taps. @type {SetLine} */
  const line = (className, words) => (words ? fitted(className, words) : null);
  return box("final", button({ ...part.button, weight: "main", ...doubt }, tapped, line));
}

/** @param {Props<Host.Entry>} props */
export function Entry({ part }) {
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  const enabled = part.enabled !== false;
  useEffect(() => {
    if (!field.current) return;
    field.current.value = part.text ?? "";
    // On a touch screen, a keyboard that nobody asked for would cover the game.
    if (matchMedia("(pointer: fine)").matches) field.current.focus();
  }, [part.key]);

  /** @param {Event} event */
  function onSubmit(event) {
    event.preventDefault();
    if (!enabled || !field.current?.value) return;
    perform(part.action, field.current.value);
    field.current.value = "";
  }

  // The field is never disabled, and the button never takes the focus, so the keyboard stays up between guesses.
  const onMouseDown = (/** @type {Event} */ event) => event.preventDefault();
  const onInput = () => perform(part.typing, field.current?.value);
  return h(
    "form",
    { class: "entry", onSubmit, onInput },
    textField(part.purpose, part.longest, { ref: field, enterkeyhint: "send" }),
    h("button", { class: "button weight-suggested", disabled: !enabled, onMouseDown }, part.submit),
  );
}

/**
 * @param {string} purpose
 * @param {number} longest
 * @param {object} attributes
 */
export function textField(purpose, longest, attributes) {
  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    if (event.key === "Enter" && (event.isComposing || event.keyCode === INPUT_METHOD_KEY)) event.preventDefault();
  }
  return h("input", {
    class: "field",
    type: "text",
    dir: "auto",
    placeholder: purpose,
    "aria-label": purpose,
    maxLength: longest,
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: false,
    onKeyDown,
    ...attributes,
  });
}

/** Its size is the same for every word, since even a length is a clue. @param {Props<Host.Secret>} props */
export function Secret({ part }) {
  return h(
    "button",
    { type: "button", class: "secret", title: part.label, "data-shortcut": "H", onClick: () => perform(part.action) },
    text("lead", part.lead),
    fitted("word", part.word),
    part.place && placeOnCard(part.place),
    icon(part.word ? "eye-shut" : "eye"),
  );
}

/** @param {Props<Host.PlayerChoice>} props */
export function PlayerChoice({ part }) {
  const buttons = part.players.map(({ player, action, note }) => {
    const onClick = () => isMeant() && perform(action);
    const disabled = part.enabled === false || !action.length;
    return h(
      "button",
      { type: "button", class: note ? "button noted" : "button", disabled, onClick },
      nameplate(player),
      note && text("reason accent", note),
    );
  });
  return box("player-choice", text("small muted", part.question), box("players scrolls", buttons));
}
