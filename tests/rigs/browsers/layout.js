// Lists what is wrong with the page's layout: whatever is cut off, too small to tap or to read, or covered.
async () => {
  const SMALLEST_TARGET = 44;
  const SMALLEST_TEXT = 12;
  const SLACK = 1.5;
  await document.fonts.ready;
  // Every animation ends on the look that the element has without it.
  for (const animation of document.getAnimations()) animation.cancel();
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  // The race takes no taps for a moment after a guess.
  while (document.querySelector(".race.returning")) await new Promise(requestAnimationFrame);

  const faults = new Set();
  const complain = (element, fault) =>
    faults.add(`${element.localName}.${element.getAttribute("class")} “${element.textContent.slice(0, 24)}” ${fault}`);
  const isShown = (element) =>
    element.getClientRects().length && !element.closest("[inert], .confetti, .sheet, .before, option");
  const hasText = (element) =>
    [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
  const size = (box) => `${Math.round(box.width)}×${Math.round(box.height)}`;

  /** It may be above or below the view of a box that scrolls, but not beyond the box's sides or the screen. */
  function isCutOff(element, box) {
    const scroller = element.parentElement.closest(".scrolls");
    const room = (scroller ?? document.querySelector(".app")).getBoundingClientRect();
    const top = room.top - (scroller?.scrollTop ?? 0);
    const bottom = scroller ? top + scroller.scrollHeight : room.bottom;
    return Math.max(room.left - box.left, box.right - room.right, top - box.top, box.bottom - bottom) > SLACK;
  }

  function isCovered(element, box) {
    const view = element.closest(".scrolls")?.getBoundingClientRect() ?? box;
    if (box.top < view.top || box.bottom > view.bottom) return false;
    const spots = [0.15, 0.85].map((share) => [box.left + box.width / 2, box.top + box.height * share]);
    return spots.some((spot) => !element.contains(document.elementFromPoint(...spot)));
  }

  function touchesRim(caption, box) {
    const button = caption.parentElement;
    const { paddingTop, paddingBottom } = getComputedStyle(button);
    return box.height > button.clientHeight - Number.parseFloat(paddingTop) - Number.parseFloat(paddingBottom) + SLACK;
  }

  /** Only text that has shrunk as far as it can may break inside a word. Chinese and Japanese break anywhere. */
  function breaksAWord(element) {
    const nodes = [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE);
    const words = nodes.flatMap((node) =>
      [...node.data.matchAll(/(?<!\p{L})[\p{sc=Latin}\p{sc=Cyrillic}]{2,20}(?!\p{L})/gu)].map((word) => [node, word]),
    );
    return words.some(([node, word]) => {
      const range = new Range();
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      return new Set([...range.getClientRects()].map((line) => line.top)).size > 1;
    });
  }

  for (const element of [...document.querySelectorAll(".app *")].filter(isShown)) {
    const box = element.getBoundingClientRect();
    const style = getComputedStyle(element);
    const isTarget = element.matches("button, input, select");
    if (isTarget && Math.min(box.width, box.height) < SMALLEST_TARGET - 0.5) complain(element, `is ${size(box)}`);
    if (isTarget && isCovered(element, box)) complain(element, "is covered");
    if ((isTarget || hasText(element) || element.matches(".paper, .scrolls")) && isCutOff(element, box)) {
      complain(element, "is cut off");
    }
    if (element.matches(".button > .caption") && touchesRim(element, box))
      complain(element, "is too tall for its button");
    if (!hasText(element) || element instanceof SVGElement) continue;
    const letters = Number.parseFloat(style.fontSize);
    if (letters < SMALLEST_TEXT) complain(element, `has text of ${letters} pixels`);
    if (letters > SMALLEST_TEXT && breaksAWord(element)) complain(element, "breaks a word");
    const spills =
      element.scrollWidth > element.clientWidth + SLACK || element.scrollHeight > element.clientHeight + letters / 2;
    if (spills && style.display !== "inline" && style.textOverflow !== "ellipsis") complain(element, "spills");
  }
  return [...faults];
};
