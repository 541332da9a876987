// These functions run in the page, so each stands alone.

/** From now on, notes each text that is drawn on a canvas, and how far it is squeezed to fit. */
export function watchCanvases() {
  window.drawnTexts = new Map();
  for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
    const { fillText } = prototype;
    prototype.fillText = function (text, ...place) {
      const [, , room = Infinity] = place;
      if (!window.drawnTexts.has(text))
        window.drawnTexts.set(text, room / this.measureText(text).width);
      fillText.call(this, text, ...place);
    };
  }
}

/**
 * What is wrong with the open sheet, or else with the screen: the texts that stand outside the made-up
 * language's marks, and whatever is cut off. Users' `ownNames` may end in an ellipsis.
 */
export function inspect(ownNames) {
  const NARROWEST_LETTERS = 0.6;
  // Where room is short, these show their icon alone.
  const GIVING_WAY = '.brand, .file-buttons';
  const BOXES = 'button, label, td, th, li, nav, .game-buttons, .west';
  const root = document.querySelector('dialog:modal') ?? document.body;
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !element.closest('canvas') &&
    lineageOf(element).every((each) => getComputedStyle(each).clipPath !== 'inset(50%)');

  // A menu or a sheet floats free of the elements that it is written in.
  function lineageOf(element) {
    const isOutermost = element.matches('body, dialog, [popover]');
    return isOutermost ? [element] : [element, ...lineageOf(element.parentElement)];
  }

  function isCut(box, inside) {
    const leaves = ({ left, right }) => box.left < left - 1 || box.right > right + 1;
    // A line of text is a little higher than its letters.
    const sinks = ({ top, bottom }) => box.top < top - 4 || box.bottom > bottom + 4;
    let scrolls = false;
    for (const element of lineageOf(inside)) {
      const { overflowX, overflowY } = getComputedStyle(element);
      const frame = element.getBoundingClientRect();
      const isBox = overflowX !== 'visible' || element.matches(BOXES);
      scrolls ||= overflowY === 'auto';
      if (isBox && (leaves(frame) || (!scrolls && sinks(frame)))) return true;
    }
    const view = new DOMRect(0, 0, innerWidth, innerHeight);
    return leaves(view) || (!scrolls && sinks(view));
  }

  const [unmarked, cut] = [[], []];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  let depth = 0;
  while (walker.nextNode()) {
    const { data, parentElement } = walker.currentNode;
    if (!data.trim() || !isShown(parentElement)) continue;
    const outside = [...data].filter((letter) => {
      depth += Number(letter === '‹') - Number(letter === '›');
      return depth === 0;
    });
    // Keys bear the keyboard's names, and the manual says that it is in English.
    if (!parentElement.closest('kbd, body [lang]')) unmarked.push(outside.join(''));
    const range = new Range();
    range.selectNode(walker.currentNode);
    const box = range.getBoundingClientRect();
    const isOwn = parentElement.closest('.clipped') && ownNames.some((name) => data.includes(name));
    const hasGivenWay =
      box.top >= parentElement.closest(GIVING_WAY)?.getBoundingClientRect().bottom;
    if (!isOwn && !hasGivenWay && isCut(box, parentElement)) cut.push(data);
  }
  for (const control of root.querySelectorAll('button, input, select')) {
    if (isShown(control) && isCut(control.getBoundingClientRect(), control.parentElement))
      cut.push(`the control ${control.ariaLabel ?? control.textContent}`);
  }
  for (const [text, share] of window.drawnTexts) {
    if (!/[‹›]/.test(text)) unmarked.push(text);
    if (share < NARROWEST_LETTERS) cut.push(`on a canvas: ${text}`);
  }
  window.drawnTexts.clear();
  return { unmarked, cut };
}
