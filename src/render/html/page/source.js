// The source, with the equation that the step used highlighted. An equation of the library is shown below the user's file.

/** @import { Highlight } from "./data.js" */
import { page } from "./data.js";
import { find, make, reveal } from "./dom.js";

/**
 * @param {HTMLElement} pane
 * @returns {(highlight: Highlight) => void} Shows a listing with a range of it highlighted, which may be empty.
 */
function listingView(pane) {
  let shown = -1;
  /** @type {{start: number, text: string, element: HTMLElement}[]} */
  let lines = [];
  return ([index, start, end]) => {
    if (index !== shown) {
      shown = index;
      let offset = 0;
      lines = page.listings[index].text.split("\n").map((text, row) => {
        const element = make("div", "", text);
        element.dataset.line = String(page.listings[index].firstLine + row);
        offset += text.length + 1;
        return { start: offset - text.length - 1, text, element };
      });
      pane.replaceChildren();
      for (const { element } of lines) pane.append(element);
    }
    for (const line of lines) {
      const [from, to] = [Math.max(start - line.start, line.text.search(/\S|$/)), end - line.start];
      const isLit = from < Math.min(to, line.text.length);
      if (isLit) {
        const mark = make("mark", "changed", line.text.slice(from, to));
        line.element.replaceChildren(line.text.slice(0, from), mark, line.text.slice(to));
      } else if (line.element.firstElementChild) {
        line.element.replaceChildren(line.text);
      }
    }
    for (const mark of [...pane.querySelectorAll("mark")].reverse()) reveal(pane, mark.parentElement);
  };
}

/**
 * @param {HTMLElement} section
 * @returns {(highlight: Highlight | undefined) => void}
 */
export function sourceView(section) {
  const library = find(section, ".library", HTMLElement);
  const showOwn = listingView(find(section, ".own", HTMLElement));
  const showLibrary = listingView(find(library, ".listing", HTMLElement));
  const main = page.listings.findIndex((listing) => !listing.isLibrary);
  return (highlight) => {
    const isLibrary = highlight !== undefined && page.listings[highlight[0]].isLibrary;
    library.hidden = !isLibrary;
    if (highlight && isLibrary) showLibrary(highlight);
    const own = highlight && !isLibrary ? highlight[0] : main;
    if (own < 0) return;
    find(section, ".file", HTMLElement).textContent = page.listings[own].name;
    showOwn(highlight && !isLibrary ? highlight : [own, 0, 0]);
  };
}
