// Finding and making elements. The program's text enters the page only as text nodes.

/**
 * @template {Element} T
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
export function find(parent, selector, type) {
  const found = parent.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`the page has no ${selector}`);
  return found;
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {...(Node | string)} children
 * @returns {HTMLElement}
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @returns {SVGElement}
 */
export function makeShape(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/**
 * Scrolls one pane, and never the page, no further than it takes to show an element.
 * @param {HTMLElement} pane
 * @param {Element | null} element
 * @param {number} margin How much of its surroundings to show too, in pixels.
 */
export function reveal(pane, element, margin = Math.min(pane.clientHeight / 4, 48)) {
  if (!element) return;
  const [outer, inner] = [pane.getBoundingClientRect(), element.getBoundingClientRect()];
  /** @type {(before: number, after: number) => number} */
  const shift = (before, after) => Math.min(before - margin, Math.max(0, after + margin));
  pane.scrollBy(
    shift(inner.left - outer.left, inner.right - outer.right),
    shift(inner.top - outer.top, inner.bottom - outer.bottom),
  );
}

/** @type {(count: number) => string} */
export const grouped = (count) => count.toLocaleString("en");
