// Runs in the page, and lists whatever is clipped beyond scrolling, overprinted or out of reach.
// With a dialog open it looks at that, and otherwise at the part of the page that it is given.

(part) => {
  const SLACK = 1.5;
  const page = document.documentElement;
  const root =
    [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.querySelector(part);
  for (const details of root.querySelectorAll("details")) details.open = true;
  const all = (selector) => [...root.querySelectorAll(selector)].filter(isShown);
  const boxOf = (element) => element.getBoundingClientRect();
  const nameOf = (element) =>
    (element.ariaLabel || element.textContent.trim() || element.className).slice(0, 30);
  const faults = new Set();

  function isShown(element) {
    const isUnseen = element.closest(".visually-hidden, .sprites, option, textarea, .cascade");
    return !isUnseen && element.checkVisibility({ visibilityProperty: true });
  }
  const overlap = (a, b, slack = SLACK) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > slack &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > slack;
  const liesAcross = (a, b) => a.left >= b.left - SLACK && a.right <= b.right + SLACK;
  const liesIn = (a, b) =>
    liesAcross(a, b) && a.top >= b.top - SLACK && a.bottom <= b.bottom + SLACK;

  /** Each line of text, without the room that its font keeps above and below the letters. */
  function linesOfText() {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const lines = [];
    while (walker.nextNode()) {
      const node = walker.currentNode;
      if (!node.data.trim() || !isShown(node.parentElement)) continue;
      const range = new Range();
      range.selectNodeContents(node);
      for (const { x, y, width, height } of range.getClientRects()) {
        const box = new DOMRect(x, y + height * 0.2, width, height * 0.6);
        lines.push({ box, node, element: node.parentElement, text: node.data.slice(0, 30) });
      }
    }
    return lines;
  }

  /** A word may be broken only if it is too long for the screen, less some margins. */
  function brokenWords(node) {
    return [...node.data.matchAll(/\p{Script=Latin}+/gu)].filter(({ 0: word, index }) => {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const pieces = [...range.getClientRects()];
      const width = pieces.reduce((sum, piece) => sum + piece.width, 0);
      return pieces.at(-1).top > pieces[0].top + SLACK && width < 0.75 * page.clientWidth;
    });
  }

  scrollTo(0, 0);
  // Words that keep to the screen's edge are checked in their own place, where scrolling puts them.
  const words = document.querySelector("#lines");
  words?.style.setProperty("position", "static");
  const screen = new DOMRect(0, 0, page.clientWidth, page.clientHeight);
  const lines = linesOfText();
  const cards = all(".slot, .art").map((art) => ({ box: boxOf(art), pile: art.closest(".pile") }));

  if (page.scrollWidth > page.clientWidth) faults.add("the page scrolls sideways");
  if (root.matches("dialog")) {
    if (root.scrollWidth > root.clientWidth + 1) faults.add("the dialog scrolls sideways");
    if (!liesIn(boxOf(root), screen)) faults.add("the dialog is off the screen");
  }

  for (const [index, { box, node, element, text }] of lines.entries()) {
    if (!liesAcross(box, screen)) faults.add(`"${text}" is off the screen`);
    const frame = element.closest("button, .button, label, .chip, .notice, td, th, .game, .stage");
    if (frame && !liesIn(box, boxOf(frame))) faults.add(`"${text}" spills out of its frame`);
    for (const other of lines.slice(index + 1)) {
      if (other.node !== node && overlap(box, other.box))
        faults.add(`"${text}" lies over "${other.text}"`);
    }
    // A pile's count and a choice's chance are written on cards, each on a ground of its own.
    if (!element.matches(".badge, .odds") && cards.some((card) => overlap(box, card.box)))
      faults.add(`"${text}" lies over a card`);
  }
  for (const node of new Set(lines.map(({ node }) => node))) {
    for (const [word] of brokenWords(node)) faults.add(`"${word}" is broken in the middle`);
  }
  for (const icon of all(".icon-button .icon")) {
    const under = lines.find(({ box }) => overlap(box, boxOf(icon), 4));
    if (under) faults.add(`an icon lies over "${under.text}"`);
  }

  const fittings = all(".notice, .tools, .bar");
  for (const { box, pile } of cards) {
    const name = pile.dataset.pile;
    // A tilted card's box is a little larger than the card.
    const slack = box.width * 0.08;
    if (!liesAcross(box, screen)) faults.add(`${name} is off the screen`);
    if (box.width < Math.min(26, screen.width / 10.5)) faults.add("the cards are too small");
    if (cards.some((other) => other.pile !== pile && overlap(box, other.box, slack)))
      faults.add(`${name} lies over another pile`);
    if (fittings.some((fitting) => overlap(box, boxOf(fitting), slack)))
      faults.add(`${name} lies over a notice or a bar`);
  }

  for (const name of all("td bdi")) {
    if (boxOf(name.parentElement).width < screen.width / 5 && screen.width < 700)
      faults.add("the names have too little room");
  }
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  for (const select of all("select")) {
    pen.font = getComputedStyle(select).font;
    const { text } = select.selectedOptions[0];
    if (pen.measureText(text).width + 16 > select.clientWidth) faults.add(`"${text}" is cut`);
  }

  // Links in text may wrap, and then their middle is not a part of them.
  for (const control of all("button, input, select, summary, a[class]")) {
    control.scrollIntoView({ block: "center" });
    const box = boxOf(control);
    const found = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    if (!control.contains(found) || !liesAcross(box, screen))
      faults.add(`"${nameOf(control)}" is out of reach`);
  }
  scrollTo(0, 0);
  root.scrollTo(0, 0);
  words?.style.removeProperty("position");
  return [...faults];
};
