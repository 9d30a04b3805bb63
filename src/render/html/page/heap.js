// The heap graph. A node keeps its element from step to step, so that it changes in place, or glides if it must move.

/** @import { Moment, Run } from "./data.js" */
import { page } from "./data.js";
import { find, make, makeShape, reveal } from "./dom.js";

/** In pixels of label text: a picture that would need less scrolls instead. */
const SMALLEST_TEXT = 9;
const LABEL_TEXT = 14;
const BORDER = 6;

/**
 * Makes a group's children those of `keys`, leaving alone any that it already has.
 * @param {SVGElement} group
 * @param {Map<number, SVGElement>} shown
 * @param {number[]} keys
 * @param {(key: number) => SVGElement} create
 */
function reconcile(group, shown, keys, create) {
  const wanted = new Set(keys);
  for (const [key, element] of shown) {
    if (wanted.has(key)) continue;
    element.remove();
    shown.delete(key);
  }
  for (const key of wanted) {
    if (!shown.has(key)) shown.set(key, group.appendChild(create(key)));
  }
}

/**
 * @param {HTMLElement} section
 * @param {Run} run
 * @returns {(moment: Moment) => void}
 */
export function heapView(section, run) {
  const [pane, svg] = [find(section, ".picture", HTMLElement), find(section, "svg", SVGSVGElement)];
  const [nodeGroup, arrowGroup] = [find(svg, ".nodes", SVGGElement), find(svg, ".arrows", SVGGElement)];
  /** @type {Map<number, SVGElement>} */
  const nodes = new Map();
  /** @type {Map<number, SVGElement>} */
  const arrows = new Map();

  for (const [sample, name] of run.legend) {
    const shape = makeShape("svg", { viewBox: "-2 -2 33 20" });
    shape.innerHTML = sample;
    find(section, ".legend", HTMLElement).append(make("span", "", shape, name));
  }

  return (moment) => {
    const placed = moment.nodes.map((index) => page.nodes[index]);
    const ids = placed.map(([id]) => id);
    reconcile(nodeGroup, nodes, ids, (id) => makeShape("g", { "data-node": String(id) }));
    for (const [id, kind, x, y, markup] of placed) {
      const node = nodes.get(id);
      if (!node) continue;
      node.setAttribute("class", kind);
      node.style.transform = `translate(${x}px, ${y}px)`;
      if (node.dataset.markup !== String(markup)) node.innerHTML = page.markup[markup];
      node.dataset.markup = String(markup);
    }
    reconcile(arrowGroup, arrows, moment.arrows, (index) => {
      const [target, d] = page.arrows[index];
      return makeShape("path", { class: "arrow", d, "data-node": String(target) });
    });

    const [width, height] = moment.extent;
    const largestText = 1.2 * Number.parseFloat(getComputedStyle(pane).fontSize);
    const fitting = LABEL_TEXT * Math.min((pane.offsetWidth - 1) / width, (pane.offsetHeight - 1) / height);
    const scale = Math.max(SMALLEST_TEXT, Math.min(largestText, fitting)) / LABEL_TEXT;
    svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
    svg.setAttribute("width", String(width * scale));
    svg.setAttribute("height", String(height * scale));
    // As much as fits, and at least the redex. A node that is gliding has not got there yet.
    const aim = () => {
      reveal(pane, nodeGroup, BORDER);
      reveal(pane, svg.querySelector(".redex") ?? nodes.get(ids[0]) ?? null, 2 * BORDER);
    };
    aim();
    svg.ontransitionend = (event) => event.propertyName === "transform" && aim();
  };
}
