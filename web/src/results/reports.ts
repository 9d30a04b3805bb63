// The commands that give one whole report.

import { button, listing, make } from "../dom.ts";
import { reasonOf } from "../engine.ts";
import { type Flags, type Report, withFlags } from "../protocol.ts";
import type { Scene } from "./scene.ts";

const USUAL_LINES = 200;
const LONGEST_TEXT = 1_000_000;
/** The width of a character of a report, and the room around its text, in rem. */
const [CHARACTER, PADDING] = [0.61, 4];

interface Patch {
  files: { file: string; text: string }[];
  expression: { text: string } | null;
}

function report({ job, pane, ask }: Scene, flags: Flags): Promise<Report> {
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const width = String(Math.max(60, Math.floor((pane.clientWidth / rem - PADDING) / CHARACTER)));
  return ask("report", { job: withFlags(job, { width, ...flags }) });
}

function asText({ output, messages }: Report): HTMLElement {
  const text = listing(output.length > LONGEST_TEXT ? `…${output.slice(-LONGEST_TEXT)}` : output);
  if (messages) text.append("\n", make("span", "failed", messages));
  return text;
}

function addressOf(text: string, type: string, signal: AbortSignal): string {
  const address = URL.createObjectURL(new Blob([text], { type }));
  signal.addEventListener("abort", () => URL.revokeObjectURL(address));
  return address;
}

export async function text(scene: Scene): Promise<void> {
  scene.pane.replaceChildren(asText(await report(scene, {})));
}

/** For the views that are more than terms, and so have no stepper. */
export async function traceAsText(scene: Scene): Promise<void> {
  const lines = Number(scene.job.flags["max-lines"] ?? USUAL_LINES);
  const written = await report(scene, { "max-lines": String(lines) });
  const more = button("More lines", () => scene.revise({ "max-lines": String(4 * lines) }));
  const isCutShort = written.messages.includes("--max-lines");
  scene.pane.replaceChildren(asText(written), ...(isCutShort ? [make("div", "entry", more)] : []));
}

export async function growth(scene: Scene): Promise<void> {
  const { output } = await report(scene, { format: "svg" });
  const src = addressOf(output, "image/svg+xml", scene.signal);
  const chart = Object.assign(new Image(), { src, alt: "How each strategy's work grows. Export gives the figures." });
  scene.pane.replaceChildren(Object.assign(make("div", "figure", chart), { tabIndex: 0 }));
}

export async function profile(scene: Scene): Promise<void> {
  const { output } = await report(scene, { format: "html" });
  const frame = Object.assign(document.createElement("iframe"), { title: "The profile" });
  frame.sandbox.add("allow-same-origin");
  frame.src = addressOf(output, "text/html", scene.signal);
  scene.pane.replaceChildren(frame);
  if (!new DOMParser().parseFromString(output, "text/html").querySelector(".patch")) return;
  const entry = make("div", "entry");
  const apply = async (): Promise<void> => {
    entry.replaceChildren("Working…");
    try {
      const { patch }: { patch: Patch } = JSON.parse((await report(scene, { format: "json" })).output);
      const files = patch.files.map(({ file, text }) => ({ name: file, text }));
      scene.revise(patch.expression ? { expression: patch.expression.text } : {}, files);
    } catch (error) {
      entry.replaceChildren(reasonOf(error));
    }
  };
  entry.append(button("Apply the patch", apply, "primary"), "Undo in the editor takes it back.");
  scene.pane.append(entry);
}
