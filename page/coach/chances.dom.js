// A chance is over every way that the hidden cards could lie, and a grade is of the one way that
// they do. Wherever both show, this says so.

import { t } from "../ui/words.js";

/** @param {import("./coach.dom.js").CoachHost} host */
export function chanceNote({ table, game, facts: { grade } }) {
  if (!game.piles(table.position).some(({ hidden }) => hidden)) return "";
  return grade ? t("chance.besideGrade", { grade: t(`grade.${grade}`) }) : t("chance.note");
}
