/** Runs in the page. Describes the text and controls that overlap, or are cut off sideways. */
export function misfits(screenWidth) {
  const SLACK = 2;
  const CONTROLS = "a, button, input:not([type=radio], [type=file]), select, textarea, summary";
  const root = document.querySelector("dialog[open]") ?? document.body;
  const faults = new Set();
  const name = (element) =>
    `${element.localName}.${element.className || element.parentElement.className} “${element.textContent.slice(0, 20)}”`;

  /** The part of `box` that shows, and the layer it is in. A panel may scroll, or float over the rest. */
  function place(element, box, isText) {
    let { left, top, right, bottom } = box;
    let layer = root;
    for (let outer = isText ? element : element.parentElement; outer; outer = outer.parentElement) {
      const { overflowX, overflowY, position } = getComputedStyle(outer);
      const edge = outer.getBoundingClientRect();
      const spills = left < edge.left - SLACK || right > edge.right + SLACK;
      if (spills && (/hidden|clip/.test(overflowX) || outer.matches("button, .button"))) {
        faults.add(`${name(element)} does not fit in ${name(outer)}`);
      }
      if (outer === document.body) break;
      if (overflowX !== "visible") [left, right] = [Math.max(left, edge.left), Math.min(right, edge.right)];
      if (overflowY !== "visible") [top, bottom] = [Math.max(top, edge.top), Math.min(bottom, edge.bottom)];
      if (/fixed|sticky/.test(position) && layer === root) layer = outer;
    }
    if (left < right && (left < -SLACK || right > screenWidth + SLACK))
      faults.add(`${name(element)} is off the side`);
    return { element, isText, layer, left, top, right, bottom };
  }

  const parts = [];
  for (const element of root.querySelectorAll("*")) {
    // The medal and a cheer are meant to lie on the cards.
    const isShown = element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
    if (!isShown || element.closest(".unseen, .medal, .cheers") || element.getBoundingClientRect().width <= 1)
      continue;
    if (element.matches(CONTROLS)) {
      parts.push(...[...element.getClientRects()].map((box) => place(element, box, false)));
    }
    for (const node of element.childNodes) {
      if (node.nodeType !== Node.TEXT_NODE || !node.data.trim()) continue;
      const range = new Range();
      range.selectNode(node);
      for (const { left, right, top, bottom, height } of range.getClientRects()) {
        // A line's box is taller than its ink.
        parts.push(place(element, { left, right, top: top + height / 5, bottom: bottom - height / 5 }, true));
      }
    }
  }

  const holds = (outer, inner) => !outer.isText && outer.element.contains(inner.element);
  for (const [at, one] of parts.entries()) {
    for (const other of parts.slice(at + 1)) {
      const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
      const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
      if (
        across > SLACK &&
        down > SLACK &&
        one.layer === other.layer &&
        !holds(one, other) &&
        !holds(other, one)
      ) {
        faults.add(`${name(one.element)} overlaps ${name(other.element)}`);
      }
    }
  }
  if (document.documentElement.scrollWidth > screenWidth) faults.add("the page scrolls sideways");
  return [...faults].slice(0, 6);
}
