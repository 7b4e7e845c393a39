// A chance is over every way that the hidden cards could lie, and a grade is of the one way that
// they do. Wherever both show, this says so.

import { t } from "../words.js";

/** @param {import("../game-page.js").Page} page */
export const chanceNote = ({ facts: { grade } }) =>
  grade ? t("chance.besideGrade", { grade: t(`grade.${grade}`) }) : t("chance.note");
