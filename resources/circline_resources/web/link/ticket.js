// What gets this browser back into its seat.

import { randomId, recall, store } from "../kit/storage.js";

const BLANK = {
  token: "",
  name: "",
  pin: "",
  seating: /** @type {Host.Seating} */ ("player"),
  joined: false,
  explained: /** @type {string[]} */ ([]),
  avatar: /** @type {number[][]} */ ([]),
};

export let ticket = BLANK;

/** After a change of host, the ticket arrives in the address, since each address has a storage of its own. */
export function loadTicket() {
  ticket = recall("localStorage", "ticket", { ...BLANK, token: randomId() });
  const brought = new URLSearchParams(location.hash.slice(1));
  const token = brought.get("token") ?? "";
  if (!/^[0-9a-f]{32}$/.test(token)) return;
  const seating = /** @type {Host.Seating} */ (brought.get("seating") ?? "player");
  changeTicket({ explained: brought.get("explained")?.split(",") ?? [] });
  changeTicket({ token, seating, name: brought.get("name") ?? "", pin: brought.get("pin") ?? "", joined: true });
  history.replaceState(null, "", location.pathname);
}

/** @param {Partial<typeof BLANK>} changes */
export function changeTicket(changes) {
  ticket = { ...ticket, ...changes };
  store("localStorage", "ticket", ticket);
}

/** @param {string} url */
export function moveWithTicket(url) {
  const { token, name, pin, seating } = ticket;
  const explained = ticket.explained.join();
  location.replace(`${url}#${new URLSearchParams({ token, name, pin, seating, explained })}`);
}
