// The buttons, the keys, the slider and the address bar, which all move one position along the timeline.

import { page } from "./data.js";
import { find, grouped } from "./dom.js";
import { runView } from "./run.js";
import { chart, isCallAt, linkTo, stopOf, stops } from "./timeline.js";

/** Browsers refuse to change the address many times a second. In milliseconds. */
const ADDRESS_DELAY = 150;

/** @type {(id: string) => HTMLButtonElement} */
const button = (id) => find(document, `#${id}`, HTMLButtonElement);
const slider = find(document, "#slider", HTMLInputElement);
const chosenFunction = find(document, "#function", HTMLSelectElement);
const link = find(document, "#position", HTMLAnchorElement);
const views = page.runs.map(runView);
const lastStop = stops.length - 1;
let position = 0;
let playTimer = 0;
let addressTimer = 0;

/** The nearest stop in a direction where the chosen function is called. @type {(direction: 1 | -1) => number | undefined} */
function nearestCall(direction) {
  for (let stop = position + direction; stop >= 0 && stop <= lastStop; stop += direction) {
    if (isCallAt(stop, chosenFunction.value)) return stop;
  }
  return undefined;
}

function show() {
  const stop = stops[position];
  for (const [run, view] of views.entries()) view(stop.lines[run]);
  slider.value = String(position);
  link.href = linkTo(stop);
  link.textContent = `step ${grouped(stop.step)} of ${grouped(stops[lastStop].step)}`;
  slider.ariaValueText = link.textContent;
  find(document, "#cursor", HTMLElement).style.setProperty("--at", String(position / Math.max(lastStop, 1)));
  for (const id of ["first", "back"]) button(id).ariaDisabled = String(position === 0);
  for (const id of ["forward", "last"]) button(id).ariaDisabled = String(position === lastStop);
  button("next-call").ariaDisabled = String(nearestCall(1) === undefined);
}

/** Goes to a stop, and stops playing. @type {(stop?: number) => void} */
function go(stop = position) {
  clearTimeout(playTimer);
  playTimer = 0;
  button("play").textContent = "Play";
  position = Math.max(0, Math.min(lastStop, stop));
  show();
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, "", linkTo(stops[position])), ADDRESS_DELAY);
}

/** @type {(stop: number) => void} */
function playFrom(stop) {
  go(stop);
  if (position === lastStop) return;
  button("play").textContent = "Pause";
  playTimer = setTimeout(() => playFrom(position + 1), Number(find(document, "#pace", HTMLSelectElement).value));
}

function switchTheme() {
  const { dataset } = document.documentElement;
  const isDark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = isDark ? "light" : "dark";
}

/** Each action with its button and its keys. A presenter's clicker sends the page keys. @type {[string, string[], () => void][]} */
const actions = [
  ["first", ["Home"], () => go(0)],
  ["back", ["ArrowLeft", "PageUp"], () => go(position - 1)],
  ["forward", ["ArrowRight", "PageDown"], () => go(position + 1)],
  ["last", ["End"], () => go(lastStop)],
  ["play", [" "], () => (playTimer ? go() : playFrom(position === lastStop ? 0 : position + 1))],
  ["next-call", ["n"], () => go(nearestCall(1))],
  ["", ["N"], () => go(nearestCall(-1))],
  ["theme", ["t"], switchTheme],
];

for (const [id, , act] of actions) {
  if (id) button(id).addEventListener("click", act);
}
document.addEventListener("keydown", (event) => {
  const action = actions.find(([, keys]) => keys.includes(event.key));
  const isPress =
    event.key === " " && event.target instanceof Element && event.target.matches("button, select, summary");
  if (!action || isPress || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  action[2]();
});
slider.addEventListener("input", () => go(slider.valueAsNumber));
chosenFunction.addEventListener("change", show);
addEventListener("hashchange", () => go(stopOf(location.hash)));
addEventListener("resize", show);

slider.max = String(lastStop);
chosenFunction.append(...page.functions.map((name) => new Option(name, name)));
find(document, "#jump", HTMLElement).hidden = page.functions.length === 0;
find(document, "#charts", HTMLElement).append(...page.runs.map(chart));
position = stopOf(location.hash);
show();
