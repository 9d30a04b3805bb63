// What `steps.rs` writes into the page, as deflated JSON in Base64. Whatever repeats from step to step is an index
// into one of the tables.

/**
 * @typedef {string | [text: string, marks: number, node?: number]} Piece
 * @typedef {[id: number, kind: string, x: number, y: number, markup: number]} PlacedNode
 * @typedef {[target: number, path: string]} Arrow
 * @typedef {[listing: number, start: number, end: number]} Highlight
 *
 * @typedef {object} Listing
 * @property {string} name
 * @property {number} firstLine
 * @property {string} text
 * @property {boolean} isLibrary
 *
 * @typedef {object} Line
 * @property {number} step
 * @property {number} depth How many side calculations it lies within.
 * @property {string} sign
 * @property {number[][]} layouts Its term's rows, for each of the page's widths.
 * @property {string} reason
 * @property {Highlight} [highlight]
 * @property {string} [output]
 * @property {[name: string, total: number][]} [calls] The functions whose counts have changed.
 * @property {number} moment
 *
 * @typedef {object} Moment
 * @property {[width: number, height: number]} extent
 * @property {number[]} nodes
 * @property {number[]} arrows
 * @property {[row: number, remark: string][]} stack
 * @property {number} framesBelow
 * @property {number} frames
 * @property {number} heap
 * @property {boolean} isHeapExact
 * @property {{created: number, evaluated: number, reused: number}} thunks
 *
 * @typedef {object} Run
 * @property {string} title
 * @property {string} ending
 * @property {boolean} hasFailed
 * @property {Line[]} lines
 * @property {Moment[]} moments
 * @property {[sample: string, name: string][]} legend
 *
 * @typedef {object} Page
 * @property {Run[]} runs
 * @property {string[]} functions The user's own first.
 * @property {number[]} widths In columns, narrowest first.
 * @property {Listing[]} listings
 * @property {Piece[][]} rows
 * @property {PlacedNode[]} nodes
 * @property {string[]} markup SVG, with the program's text already escaped.
 * @property {Arrow[]} arrows
 */

const packed = Uint8Array.from(atob(document.getElementById("data")?.textContent ?? ""), (byte) => byte.charCodeAt(0));

/** @type {Page} */
export const page = await new Response(
  new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate")),
).json();
