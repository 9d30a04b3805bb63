// The source, with the equation that the step used highlighted. An equation of the library is shown below the user's file.

/** @import { Highlight, Listing, Run } from "./data.js" */
import { find, make, reveal } from "./dom.js";

/**
 * @param {HTMLElement} pane
 * @returns {(highlight: Highlight) => void} Shows a listing with some ranges of it highlighted.
 */
function listingView(pane) {
  /** @type {Listing | undefined} */
  let shown;
  /** @type {{start: number, text: string, element: HTMLElement}[]} */
  let lines = [];
  return ({ listing, ranges }) => {
    if (listing !== shown) {
      shown = listing;
      let offset = 0;
      lines = listing.text.split("\n").map((text, row) => {
        const element = make("div", "", text);
        element.dataset.line = String(listing.firstLine + row);
        offset += text.length + 1;
        return { start: offset - text.length - 1, text, element };
      });
      pane.replaceChildren();
      for (const { element } of lines) pane.append(element);
    }
    for (const line of lines) {
      /** @type {(Node | string)[]} */
      const parts = [];
      let done = 0;
      for (const [start, end] of ranges) {
        const [from, to] = [Math.max(start - line.start, line.text.search(/\S|$/)), end - line.start];
        if (from >= Math.min(to, line.text.length)) continue;
        parts.push(line.text.slice(done, from), make("mark", "changed", line.text.slice(from, to)));
        done = to;
      }
      if (done > 0 || line.element.firstElementChild) line.element.replaceChildren(...parts, line.text.slice(done));
    }
    for (const mark of [...pane.querySelectorAll("mark")].reverse()) reveal(pane, mark.parentElement);
  };
}

/**
 * @param {HTMLElement} section
 * @param {Run} run
 * @returns {(highlight: Highlight | undefined) => void}
 */
export function sourceView(section, run) {
  const library = find(section, ".library", HTMLElement);
  const showOwn = listingView(find(section, ".own", HTMLElement));
  const showLibrary = listingView(find(library, ".listing", HTMLElement));
  return (highlight) => {
    library.hidden = !highlight?.listing.isLibrary;
    if (highlight?.listing.isLibrary) showLibrary(highlight);
    const own =
      highlight && !highlight.listing.isLibrary ? highlight : run.source && { listing: run.source, ranges: [] };
    if (!own) return;
    find(section, ".file", HTMLElement).textContent = own.listing.name;
    showOwn(own);
  };
}
