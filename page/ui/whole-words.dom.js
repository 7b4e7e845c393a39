// Names are the host's and the players' own, and may hold a word too long for a phone.

/** Tells the styles how many letters the element's longest word has, so that they can fit it.
 * Scripts that put no spaces between words can break anywhere. @param {HTMLElement} element */
export function countLetters(element) {
  const words = element.textContent?.match(/[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]+/gu) ?? [];
  element.style.setProperty("--letters", `${Math.max(1, ...words.map(({ length }) => length))}`);
  return element;
}
