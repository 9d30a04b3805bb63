// The places that the slider stops at, and the charts behind it.

/** @import { Moment, Run } from "./data.js" */
import { page } from "./data.js";
import { grouped, make, makeShape } from "./dom.js";

/**
 * @typedef {object} Stop
 * @property {number} step
 * @property {number} part Counts the lines that share a step, as a side calculation's first does with the one before.
 * @property {number[]} lines The line that each run shows.
 */

/** Runs go side by side by their step counts. @type {() => Stop[]} */
function findStops() {
  /** @type {Stop[]} */
  const found = [];
  let lines = page.runs.map(() => -1);
  for (;;) {
    const upcoming = page.runs.map((run, index) => run.lines[lines[index] + 1]?.step ?? Infinity);
    const [step, previous] = [Math.min(...upcoming), found.at(-1)];
    if (step === Infinity) return previous ? found : [{ step: 0, part: 0, lines }];
    lines = lines.map((line, index) => (upcoming[index] === step ? line + 1 : line));
    found.push({
      step,
      part: previous?.step === step ? previous.part + 1 : 0,
      lines: lines.map((it) => Math.max(it, 0)),
    });
  }
}

export const stops = findStops();

/** @type {(stop: Stop) => string} */
export const linkTo = ({ step, part }) => `#step=${step}${part > 0 ? `.${part}` : ""}`;

/** The stop that a link names, or the next one if that step takes no line. @type {(hash: string) => number} */
export function stopOf(hash) {
  const [, step = 0, part = 0] = (/^#step=(\d+)(?:\.(\d+))?$/.exec(hash) ?? []).map((digits) => Number(digits ?? 0));
  const found = stops.findIndex((stop) => stop.step > step || (stop.step === step && stop.part >= part));
  return found < 0 ? stops.length - 1 : found;
}

/** Whether some run calls a function on arriving at a stop. @type {(stop: number, name: string) => boolean} */
export const isCallAt = (stop, name) =>
  stop > 0 &&
  stops[stop].lines.some(
    (line, run) => line !== stops[stop - 1].lines[run] && page.runs[run].lines[line].calls?.some(([it]) => it === name),
  );

/** @type {(runs: Run[], figure: (moment: Moment) => number) => number} */
const peak = (runs, figure) => runs.flatMap((run) => run.moments).reduce((most, it) => Math.max(most, figure(it)), 0);

/** One run's stack and heap at each stop. All runs are drawn to one scale. @type {(run: Run, index: number) => HTMLElement} */
export function chart(run, index) {
  const svg = makeShape("svg", { viewBox: `0 0 ${Math.max(stops.length - 1, 1)} 100`, preserveAspectRatio: "none" });
  const key = make("span", "key", page.runs.length > 1 ? run.title : "");
  const end = stops.findIndex((stop) => stop.lines[index] === run.lines.length - 1);
  const moments = stops.slice(0, end + 1).flatMap((stop) => run.moments[run.lines[stop.lines[index]]?.moment] ?? []);
  /** @type {(name: string, figure: (moment: Moment) => number) => void} */
  const plot = (name, figure) => {
    const scale = 92 / Math.max(peak(page.runs, figure), 1);
    const points = moments.map((moment, x) => `${x},${(99 - figure(moment) * scale).toFixed(1)}`);
    const closing = name === "heap" ? [`${end},100`, "0,100"] : [];
    svg.append(makeShape("polyline", { class: `${name}-plot`, points: [...points, ...closing].join(" ") }));
    key.append(make("span", `${name}-key`, `${name}, up to ${grouped(peak([run], figure))}`));
  };
  plot("heap", (moment) => moment.heap);
  plot("stack", (moment) => moment.frames);
  if (run.moments.some((moment) => !moment.isHeapExact)) key.children[0].textContent = "heap, as far as counted";
  return make("div", "chart", key, svg);
}
