// Gives a line for each control that is off the screen, or lies over another control or any text.
// What floats, such as the bar or the tray, is meant to cover the page, so each is judged by itself.
/* global document, getComputedStyle, innerWidth, NodeFilter, Range */
() => {
  const SLACK = 2;
  const CONTROLS = "a[href], button, input, select, textarea, summary";
  const MOVES_SIDEWAYS = ".rows, .contents, .contents *, pre, svg";
  const isShown = (each) =>
    each.checkVisibility({ opacityProperty: true, visibilityProperty: true });

  /** For each element: what it floats in, and the part of the window in which it can show. */
  const places = new Map([[document.body, { layer: null, clip: null }]]);
  function placeOf(element) {
    if (!places.has(element)) {
      let { layer, clip, scrolls } = placeOf(element.parentElement);
      const { position, overflowX } = getComputedStyle(element);
      if (position === "fixed") clip = scrolls = null;
      if (position === "fixed" || position === "sticky" || element.matches(".results"))
        layer = element;
      if (overflowX !== "visible" && !element.matches(CONTROLS)) {
        clip = shared(element.getBoundingClientRect(), clip);
        scrolls ||= element.matches(MOVES_SIDEWAYS);
      }
      places.set(element, { layer, clip, scrolls });
    }
    return places.get(element);
  }
  function shared(a, b) {
    if (!b) return a;
    const [left, right] = [Math.max(a.left, b.left), Math.min(a.right, b.right)];
    return { left, right, top: Math.max(a.top, b.top), bottom: Math.min(a.bottom, b.bottom) };
  }
  const hasArea = (box) => box.right - box.left > SLACK && box.bottom - box.top > SLACK;
  /** A line of text is measured with room above and below its letters, and a space after them. */
  const letters = ({ left, right, top, bottom, height }) => {
    return { left, right: right - height / 5, top: top + height / 5, bottom: bottom - height / 5 };
  };
  function widthOfWords(element) {
    const range = new Range();
    range.selectNodeContents(element);
    return range.getBoundingClientRect().width;
  }
  const named = (element) =>
    `${element.localName} “${(element.ariaLabel ?? element.textContent).trim().slice(0, 30)}”`;

  const boxes = [];
  function add(element, rects, isControl) {
    const { layer, clip, scrolls } = placeOf(element);
    for (const whole of rects)
      boxes.push({ element, layer, scrolls, whole, seen: shared(whole, clip), isControl });
  }
  for (const control of [...document.querySelectorAll(CONTROLS)].filter(isShown)) {
    const rects = [...control.getClientRects()];
    const isInText = getComputedStyle(control).display === "inline";
    add(control, (isInText ? rects.map(letters) : rects).filter(hasArea), true);
  }
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data, parentElement } = walker.currentNode;
    if (!data.trim() || !isShown(parentElement) || parentElement.closest(".skip, svg")) continue;
    const range = new Range();
    range.selectNode(walker.currentNode);
    add(parentElement, [...range.getClientRects()].map(letters), false);
  }

  const faults = new Set();
  if (document.documentElement.scrollWidth > innerWidth) faults.add("the page scrolls sideways");
  for (const { element, layer, scrolls, whole, seen } of boxes.filter((box) => box.isControl)) {
    const isCut = whole.right - whole.left > seen.right - seen.left + SLACK;
    if (!scrolls && (isCut || whole.left < -SLACK || whole.right > innerWidth + SLACK))
      faults.add(`${named(element)} is off the screen`);
    if (element.matches("button") && widthOfWords(element) > element.offsetWidth + SLACK)
      faults.add(`${named(element)} is narrower than its words`);
    const own = element.closest("label") ?? element;
    for (const other of boxes) {
      if (other.layer !== layer || !hasArea(shared(seen, other.seen))) continue;
      if (!own.contains(other.element) && !(other.isControl && other.element.contains(element)))
        faults.add(`${named(element)} lies over ${named(other.element)}`);
    }
  }
  return [...faults];
};
