// `trace` and `compare`, in the stepper that `-o` pages have, with lines that are made as they are needed.

import { stepperMarkup } from "built";
import { type PageData, Run } from "../../../src/render/html/page/data.js";
import { stepper } from "../../../src/render/html/page/stepper.js";
import { find, make } from "../dom.ts";
import { reasonOf } from "../engine.ts";
import { type Job, withFlags } from "../protocol.ts";
import type { Scene } from "./scene.ts";

/** The first lines must come soon. Later ones come in larger batches, since each redraws the whole timeline. */
const [FEWEST_LINES, MOST_LINES] = [24, 240];
/** The most that 32 bits can count. */
const NO_LIMIT = String(2 ** 32 - 1);
const USUAL_NODES = 40;
const MOST_NODES = 640;

async function step(scene: Scene, jobs: Job[], summary: Element | null): Promise<void> {
  const { ask, pane, signal } = scene;
  await ask("start", { jobs: jobs.map((job) => withFlags(job, { format: "html", "max-lines": NO_LIMIT })) });
  const runs = jobs.map(() => new Run());
  const latestStep = (run: Run): number => run.lines.at(-1)?.step ?? -1;

  /** Extends the run that is furthest behind. */
  async function extend(): Promise<void> {
    const unended = runs.filter((run) => run.ending === null);
    const [run] = unended.toSorted((one, other) => latestStep(one) - latestStep(other));
    const index = runs.indexOf(run);
    try {
      const lines = Math.min(Math.max(run.lines.length >> 2, FEWEST_LINES), MOST_LINES);
      const { state, page } = await ask("resume", { run: index, lines });
      const data: PageData = JSON.parse(page ?? "");
      run.extend(data, data.runs[0]);
      if (state === "needsInput") await ask("feed", { run: index, text: null });
    } catch (error) {
      for (const lost of unended) Object.assign(lost, { ending: reasonOf(error), hasFailed: true });
    }
  }

  while (runs.some((run) => run.ending === null && run.lines.length === 0)) await extend();
  if (signal.aborted) return;
  const nodes = Number(scene.job.flags["max-nodes"] ?? USUAL_NODES);
  let largestHeap = 0;
  // A long chain stays folded until there is room for the whole of it.
  const unfold = (): void =>
    scene.revise({ "max-nodes": String(Math.min(2 * Math.max(nodes, largestHeap), MOST_NODES)) });
  pane.replaceChildren(Object.assign(make("div", "stepping"), { innerHTML: stepperMarkup }));
  const { seek } = stepper(find(pane, ".stepper", HTMLElement), runs, {
    extend,
    summary,
    signal,
    moved(place, lines): void {
      largestHeap = Math.max(...lines.map((line) => line?.moment.heap ?? 0));
      scene.moved(place, lines.length === 1 ? lines[0]?.highlight : undefined);
    },
    ...(nodes < MOST_NODES && { unfold }),
  });
  await seek(scene.step);
}

export const trace = (scene: Scene): Promise<void> => step(scene, [scene.job], null);

export async function compare(scene: Scene): Promise<void> {
  const { job, choices, ask } = scene;
  const { output } = await ask("report", { job: withFlags(job, { format: "html", "max-lines": "1" }) });
  const summary = new DOMParser().parseFromString(output, "text/html").querySelector(".summary");
  const jobs = choices.compared.map((strategy) => withFlags({ ...job, command: "trace" }, { strategy }));
  await step(scene, jobs, summary);
}
