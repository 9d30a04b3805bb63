// How soon the playground answers. After `web/build`: BROWSER=$(command -v chromium) node web/tests/benchmark.js

import { append, close, linkTo, see, visit } from "./browser.js";

const cleanups = [];
const context = { after: (cleanup) => cleanups.push(cleanup) };

function report(label, times) {
  const sorted = times.toSorted((one, other) => one - other).map((time) => time.toFixed(0));
  console.log(`${label}: median ${sorted[sorted.length >> 1]} ms, slowest ${sorted.at(-1)} ms, of ${times.length}`);
}

const openings = [];
for (let time = 0; time < 5; time++) {
  const page = await visit(context);
  const shown = await page.waitForFunction(() => document.querySelector(".current") && performance.now(), {
    polling: 5,
  });
  openings.push(await shown.jsonValue());
  await cleanups.pop()();
}
report("first trace, with an empty cache", openings);

const definition = (_, n) => `f${n} :: [Int] -> Int\nf${n} [] = ${n}\nf${n} (x : xs) = x + f${n} (filter even xs)\n`;
const program = `fibs = 0 : 1 : zipWith (+) fibs (tail fibs)\n${Array.from({ length: 100 }, definition).join("")}`;
const page = await visit(context, linkTo(program, "trace", { expression: "fibs !! 200" }));
await see(page, ".current");

/** Does something again and again, and times it until the page has changed and been laid out. */
async function measure(what, count) {
  const [watched, act] = {
    step: ["#position", () => document.querySelector("#forward").click()],
    keystroke: ["#problems", () => document.execCommand("insertText", false, "x")],
  }[what];
  const [element, times] = [document.querySelector(watched), []];
  while (times.length < count) {
    await new Promise((resolve) => setTimeout(resolve, 100));
    const [before, start] = [element.textContent, performance.now()];
    act();
    while (element.textContent === before) await new Promise((resolve) => setTimeout(resolve));
    element.getBoundingClientRect();
    times.push(performance.now() - start);
  }
  return times;
}

report("a step of fibs !! 200", await page.evaluate(measure, "step", 200));
await append(page, "g = undefinedName");
await see(page, "#problems", /undefinedName/);
report("errors after a keystroke, in 300 lines", await page.evaluate(measure, "keystroke", 30));
await cleanups.pop()();
await close();
