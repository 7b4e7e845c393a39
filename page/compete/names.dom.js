// The two dialogs that ask for a name. Each stays open until the server has answered, so that a
// refusal is shown where the name was typed.

import { openDialog } from "../ui/dialog.dom.js";
import { button, el } from "../ui/elements.dom.js";
import { say } from "../ui/notices.dom.js";
import { site } from "../ui/site.dom.js";
import { t } from "../ui/words.js";
import { isWaiting } from "./competitor.js";
import { cleanName, fitsBoard, NAME_LENGTH } from "./names.js";
import { nameFailurePhrase } from "./status.js";

/** @import {App} from "../play/app.js" */
/** @import {Failure, Outbox} from "./outbox.js" */

/** Such as "Calm Otter". */
function suggestedName() {
  /** @param {string} words */
  const pick = (words) => words.split(" ")[Math.floor(Math.random() * words.split(" ").length)];
  return t("name.suggested", { mood: pick(t("name.moods")), animal: pick(t("name.animals")) });
}

/** @param {App} app @param {{title: string, text: Node[], label: string}} content
 * @param {(name: string) => Promise<Failure | null>} save */
function askForName(app, { title, text, label }, save) {
  const input = el("input", { type: "text", dir: "auto", autocomplete: "off" });
  input.value = app.competitor.name || suggestedName();
  input.setAttribute("aria-describedby", "name-error");
  const error = el("p", { id: "name-error", role: "alert" });
  const submit = Object.assign(button({ label, primary: true }), { type: "submit" });
  const field = el("label", { class: "field" }, t("name.label"), input);
  const form = el("form", { class: "row compete-name" }, field, submit);
  const dialog = openDialog({ title, body: [...text, form, error] });

  /** @param {string} reason */
  function refuse(reason) {
    if (!form.isConnected) return say(reason);
    error.textContent = reason;
    input.focus();
    error.scrollIntoView({ block: "nearest" });
  }

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (form.hasAttribute("aria-busy")) return;
    const name = cleanName(input.value);
    error.textContent = "";
    if (!fitsBoard(name)) return refuse(t("name.length", { count: NAME_LENGTH }));
    form.setAttribute("aria-busy", "true");
    const failure = await save(name);
    form.removeAttribute("aria-busy");
    if (failure) refuse(t(...nameFailurePhrase(failure)));
    else if (form.isConnected) dialog.close();
  });
}

/** @param {App} app @param {Outbox} outbox */
export function askToRename(app, outbox) {
  const text = [el("p", { class: "muted" }, t("name.closedBoards"))];
  const content = { title: t("name.change"), text, label: t("name.save") };
  askForName(app, content, (name) => outbox.rename(name));
}

/** @param {App} app @param {Outbox} outbox @param {string} host the leaderboard's
 * @param {string} date of the run */
export function askToSend(app, outbox, host, date) {
  if (document.querySelector(".compete-name")) return;
  const others = Object.entries(app.competitor.runs).flatMap(([day, run]) =>
    day !== date && isWaiting(run) ? day : [],
  );
  const along = others.length
    ? t("consent.others", { date: { list: others }, count: others.length })
    : "";
  const privacy = el("a", { href: site.links.privacy, target: "_blank" }, t("consent.privacy"));
  const text = [
    // With the focus here, a stray Enter after the winning move presses nothing.
    el("p", { tabindex: "-1", autofocus: "" }, t("consent.sent", { host })),
    ...(along ? [el("p", {}, el("b", {}, along))] : []),
    el("p", {}, t("consent.removal"), " ", privacy),
  ];
  const secret = btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(24))));
  const content = { title: t("consent.title"), text, label: t("compete.send") };
  askForName(app, content, (name) => outbox.agree(name, secret));
}
