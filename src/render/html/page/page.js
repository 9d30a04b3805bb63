// A page that `-o` writes: its runs are whole, and its address names the step.

/** @import { PageData } from "./data.js" */
import { Run } from "./data.js";
import { find } from "./dom.js";
import { stepper } from "./stepper.js";

/** Browsers refuse to change the address many times a second. In milliseconds. */
const ADDRESS_DELAY = 150;

const packed = Uint8Array.from(atob(find(document, "#data", HTMLElement).textContent), (byte) => byte.charCodeAt(0));
/** @type {PageData} */
const page = await new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
let addressTimer = 0;

const { seek } = stepper(
  find(document, ".stepper", HTMLElement),
  page.runs.map((data) => new Run().extend(page, data)),
  {
    summary: document.querySelector(".summary"),
    moved(place) {
      find(document, "#position", HTMLAnchorElement).href = `#step=${place}`;
      clearTimeout(addressTimer);
      addressTimer = window.setTimeout(() => history.replaceState(null, "", `#step=${place}`), ADDRESS_DELAY);
    },
  },
);
const followAddress = () => seek(location.hash.replace("#step=", ""));
addEventListener("hashchange", followAddress);
followAddress();
