// All that the page shows of one run.

/** @import { Line, Run } from "./data.js" */
import { page } from "./data.js";
import { find, grouped, make } from "./dom.js";
import { heapView } from "./heap.js";
import { sourceView } from "./source.js";
import { showStack, showTerm } from "./terms.js";

const MOST_FUNCTIONS = 8;

/** @type {(name: string, figure: string) => HTMLElement} */
const figure = (name, figure) => make("div", "", make("dt", "", name), make("dd", "", figure));

/** @type {(lines: Line[]) => HTMLElement[]} */
function callFigures(lines) {
  const totals = new Map(lines.flatMap((line) => line.calls ?? []));
  const called = page.functions.filter((name) => totals.has(name)).slice(0, MOST_FUNCTIONS);
  return called.map((name) => figure(name, `×${grouped(totals.get(name) ?? 0)}`));
}

/**
 * Pointing at a shared name, a node or an arrow lights all the others of that node.
 * @param {HTMLElement} article
 */
function lightOnPointing(article) {
  /** @type {(event: Event) => void} */
  const light = ({ target }) => {
    const node = target instanceof Element ? target.closest("[data-node]")?.getAttribute("data-node") : null;
    for (const element of article.querySelectorAll("[data-node]")) {
      element.classList.toggle("pointed", element.getAttribute("data-node") === node);
    }
  };
  article.addEventListener("pointerover", light);
}

/**
 * Adds a run to the page.
 * @param {Run} run
 * @returns {(index: number) => void} Shows one of its lines.
 */
export function runView(run) {
  const template = find(document, "#run", HTMLTemplateElement);
  const article = find(document.importNode(template.content, true), ".run", HTMLElement);
  find(document, "#runs", HTMLElement).append(article);
  /** @type {(selector: string) => HTMLElement} */
  const part = (selector) => find(article, selector, HTMLElement);
  const [showHeap, showSource] = [heapView(part(".heap-pane"), run), sourceView(part(".source-pane"))];
  part(".strategy").textContent = run.title;
  part(".output-pane").hidden = !run.lines.some((line) => line.output);
  part(".ending").classList.toggle("failed", run.hasFailed);
  lightOnPointing(article);

  return (index) => {
    part(".ending").textContent = index >= run.lines.length - 1 ? run.ending : "";
    if (run.lines.length === 0) return;
    const [line, lines] = [run.lines[index], run.lines.slice(0, index + 1)];
    const moment = run.moments[line.moment];
    part(".counts").replaceChildren(
      figure("steps", grouped(line.step)),
      figure("stack frames", grouped(moment.frames)),
      figure("heap nodes", grouped(moment.heap) + (moment.isHeapExact ? "" : "+")),
      figure("thunks made", grouped(moment.thunks.created)),
      figure("evaluated", grouped(moment.thunks.evaluated)),
      figure("reused", grouped(moment.thunks.reused)),
    );
    part(".calls").replaceChildren(...callFigures(lines));
    part(".output").textContent = lines.map((earlier) => earlier.output ?? "").join("");
    part(".output").scrollTop = part(".output").scrollHeight;
    showStack(part(".frames"), moment);
    showSource(line.highlight);
    showTerm(part(".calculation"), run.lines, index);
    showHeap(moment);
  };
}
