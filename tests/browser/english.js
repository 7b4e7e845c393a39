// Gathers every word of plain Latin letters that a page shows or gives to a screen reader.
(() => {
  const LABELS = ["aria-label", "abbr", "title", "placeholder", "data-praise"];
  /** Keys, commands, links and names are the same in every language. */
  const UNTRANSLATED = "script, noscript, kbd, code, bdi, [hreflang], option[lang]";
  window.latinWords = new Set();

  function gather(node) {
    const element = node instanceof Element ? node : node.parentElement;
    if (!element || element.closest(UNTRANSLATED)) return;
    const isField = element.matches("textarea, [type=text]");
    const texts =
      node === element
        ? [...LABELS.map((name) => element.getAttribute(name)), isField ? element.value : ""]
        : [node.data];
    const words = texts.join(" ").replace(/http\S+/g, "");
    for (const word of words.match(/[A-Za-z]{2,}/g) ?? []) window.latinWords.add(word);
    node.childNodes.forEach(gather);
  }

  new MutationObserver((changes) => {
    for (const { type, target, addedNodes } of changes) {
      for (const node of type === "childList" ? addedNodes : [target]) gather(node);
    }
  }).observe(document, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: LABELS,
  });
})();
