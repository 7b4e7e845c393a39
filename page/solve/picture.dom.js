// A screenshot to copy the cards from. It is only drawn: never read, stored or sent.

import { button, byId, el } from "../ui/elements.dom.js";
import { say } from "../ui/notices.dom.js";
import { t } from "../ui/words.js";

const ZOOMS = [1, 1.6, 2.5];

/** Gives the function that has the player pick one. A picture may also be pasted at any time. */
export function offerPicture() {
  const canvas = el("canvas", { role: "img", "aria-label": t("solve.picture") });
  const input = el("input", { type: "file", accept: "image/*", hidden: "" });
  const holder = byId("picture");
  let zoom = 0;

  function enlarge() {
    zoom = (zoom + 1) % ZOOMS.length;
    canvas.style.width = `${100 * ZOOMS[zoom]}%`;
  }

  /** @param {File | undefined} file */
  async function show(file) {
    const bitmap = file && (await createImageBitmap(file).catch(() => say(t("solve.noPicture"))));
    input.value = "";
    if (!bitmap) return;
    Object.assign(canvas, { width: bitmap.width, height: bitmap.height });
    canvas.getContext("2d")?.drawImage(bitmap, 0, 0);
    holder.hidden = false;
  }

  holder.append(
    el("div", { tabindex: "0", role: "group", "aria-label": t("solve.picture") }, canvas),
    el(
      "p",
      { class: "row" },
      button({ label: t("solve.zoom"), run: enlarge }),
      button({ label: t("dialog.close"), run: () => (holder.hidden = true) }),
    ),
  );
  holder.after(input);
  input.addEventListener("change", () => show(input.files?.[0]));
  addEventListener(
    "paste",
    ({ clipboardData }) => clipboardData?.files.length && show(clipboardData.files[0]),
  );
  return () => input.click();
}
