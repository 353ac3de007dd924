// The lobby: the game and my name, the seats, and the invitation.

import { box, text } from "../kit/dom.js";
import { textField } from "../parts/controls.js";
import { show, showAll } from "../parts/registry.js";
import { perform } from "../session.js";
import { useLayoutEffect, useRef } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";

/** @param {Props<Host.LobbyBody>} props */
export function LobbyBody({ part }) {
  const choice = box("panel choice", showAll(part.games), box("settings", showAll([...part.settings, part.words])));
  const name = part.name && h(NameField, { part: part.name });
  const people = box("panel crowd", name, showAll(part.seat_buttons), show(part.party_words), show(part.seats));
  return box(
    "lobby",
    box("columns scrolls", choice, people, show(part.invitation), show(part.room_buttons)),
    box("buttons", show(part.explain), show(part.go)),
  );
}

/** @param {Props<Host.BigLobby>} props */
export function BigLobby({ part }) {
  return box("big-lobby scrolls", show(part.invitation), box("panel", show(part.game), show(part.seats)));
}

/** What was typed is sent as soon as the player does anything else. @param {Props<Host.Entry>} props */
function NameField({ part }) {
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  useLayoutEffect(() => {
    if (field.current && field.current !== document.activeElement) field.current.value = part.text ?? "";
  }, [part.text]);

  function send() {
    if (!field.current || field.current.value === part.text) return;
    perform(part.action, field.current.value);
    field.current.value = part.text ?? "";
  }

  /** @param {Event} event */
  function onSubmit(event) {
    event.preventDefault();
    field.current?.blur();
  }

  const input = textField(part.purpose, part.longest, {
    ref: field,
    autocapitalize: "words",
    enterkeyhint: "done",
    onBlur: send,
  });
  return h("form", { onSubmit }, h("label", { class: "naming" }, text("muted", part.purpose), input));
}
