// A chance is over every way that the hidden cards could lie, and a grade is of the one way that
// they do. Wherever both show, this says so.

import { t } from "../words.js";

/** @param {import("../game-page.js").Page} page */
export function chanceNote({ app, game, facts: { grade } }) {
  if (!game.piles(app.position).some(({ hidden }) => hidden)) return "";
  return grade ? t("chance.besideGrade", { grade: t(`grade.${grade}`) }) : t("chance.note");
}
