// The pieces of the Compete panel. Names only ever become text.

import { button, counted, el } from "../ui/dom.js";

const NAME_LENGTH = 24;

/** @param {import("./api.js").Board} board @param {string} caption */
export function boardTable({ entries, total, you }, caption) {
  const rows = entries.map((entry, index) => row(entry, index === you?.index));
  if (you && you.index === null && !you.hidden) rows.push(row(you, true, "far"));
  if (!rows.length) return el("p", { class: "muted" }, `${caption}: no runs yet.`);
  const heads = ["Rank", "Name", "Actions"].map((head) => el("th", { scope: "col" }, head));
  return el(
    "table",
    {},
    el("caption", {}, caption, " ", el("span", { class: "muted" }, counted(total, "player"))),
    el("thead", {}, el("tr", {}, ...heads)),
    el("tbody", {}, ...rows),
  );
}

/** @param {import("./api.js").Entry} entry @param {boolean} own @param {string | null} kind */
const row = ({ rank, name, actions }, own, kind = null) =>
  el(
    "tr",
    { "aria-current": own ? "true" : null, class: kind },
    el("td", {}, `${rank}`),
    el("td", {}, el("bdi", {}, name), " ", own ? el("span", { class: "chip" }, "You") : ""),
    el("td", {}, `${actions}`),
  );

/** A form for the name; the server checks it in full.
 * @param {string} name @param {string} label the button's @param {(name: string) => void} save */
export function nameForm(name, label, save) {
  const input = el("input", { type: "text", value: name, dir: "auto", autocomplete: "off" });
  const submit = Object.assign(button({ label, primary: true }), { type: "submit" });
  const field = el("label", { class: "field" }, "Your name on the board", input);
  const form = el("form", { class: "row compete-name" }, field, submit);
  input.addEventListener("input", () => input.setCustomValidity(""));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    // Pasted text often brings direction marks, which nobody could see to delete.
    const typed = input.value.replace(/\p{Bidi_C}/gu, "").replace(/[\s\p{Cc}]+/gu, " ");
    const tidy = typed.trim().normalize();
    const fits = tidy && [...tidy].length <= NAME_LENGTH;
    input.setCustomValidity(fits ? "" : `A name has 1 to ${NAME_LENGTH} characters.`);
    if (input.reportValidity()) save(tidy);
  });
  return form;
}

/** @param {URL} server */
export const whatIsSent = (server) =>
  el(
    "p",
    {},
    `This sends the date, your moves, the name below and a random code that stands for this browser to ${server.host}. ` +
      "Everyone can see your name, actions and rank. There is no account, and no address is stored with your runs. " +
      "Later Compete wins are sent without asking.",
  );

export const HOW_IT_COUNTS =
  "Fewest actions wins, and ties share a rank. Each card move, stock turn and recycle in your winning line counts one, " +
  "those of “Send them all up” too. Undone moves, hints and flips are free. Only your best run of a day is listed.";
