// Presses the button whose shortcut was typed, for a browser that has a keyboard. Shortcuts are spelt as in Qt.

/** @type {Record<string, string>} */
const SPELLINGS = { Enter: "Return", Escape: "Esc", Delete: "Del", ArrowLeft: "Left", ArrowRight: "Right" };

/** @param {KeyboardEvent} event */
export function pressShortcut(event) {
  const control = event.ctrlKey || event.metaKey;
  const isTyping = event.target instanceof HTMLInputElement && !(control && event.key === "Enter");
  if (isTyping || !event.key || event.repeat || event.altKey) return;
  const key = SPELLINGS[event.key] ?? (event.key.length === 1 ? event.key.toUpperCase() : event.key);
  const shortcut = `${control ? "Ctrl+" : ""}${control && event.shiftKey ? "Shift+" : ""}${key}`;
  const buttons = [...document.querySelectorAll("button")];
  const button = buttons.find((each) => each.dataset.shortcut === shortcut && !each.closest("[inert]"));
  if (button) {
    event.preventDefault();
    button.click();
  }
}
