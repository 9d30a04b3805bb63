// `run`: output as it comes, and input when the program asks.

import { button, grouped } from "../dom.ts";
import { Refusal, reasonOf } from "../engine.ts";
import type { Scene } from "./scene.ts";
import { Terminal } from "./terminal.ts";

/** So that a program that is forgotten does not run for ever. */
const MOST_STEPS = "1000000000";

/** The next line that is typed, or null at the end of the input. */
async function nextLine(terminal: Terminal, pane: HTMLElement): Promise<string | null> {
  const { form, input } = terminal;
  form.hidden = false;
  terminal.flush();
  const line = await new Promise<string | null>((resolve, reject) => {
    pane.addEventListener("stop", () => reject(new Refusal("Stopped.")));
    form.replaceChildren(
      input,
      button("End of input", () => resolve(null)),
    );
    input.focus();
    form.onsubmit = () => resolve(`${terminal.take()}\n`);
    input.onkeydown = (event) => {
      if (!event.ctrlKey || event.key !== "d") return;
      event.preventDefault();
      resolve(null);
    };
  }).finally(() => Object.assign(form, { hidden: true }));
  terminal.write(line ?? "", "typed");
  return line;
}

export async function run({ job, pane, ask }: Scene): Promise<void> {
  await ask("start", { jobs: [{ ...job, flags: { "max-steps": MOST_STEPS, ...job.flags } }] });
  const terminal = new Terminal(pane, "The program is waiting for a line");
  terminal.form.hidden = true;
  try {
    for (;;) {
      const { state, step, output, errors, messages } = await ask("resume", { run: 0, lines: 1 });
      terminal.write(errors, "failed");
      terminal.write(output, "printed");
      if (state === "needsInput") await ask("feed", { run: 0, text: await nextLine(terminal, pane) });
      if (state !== "ended") continue;
      terminal.say(messages, "failed");
      terminal.say(`Ended after ${grouped(step)} step${step === 1 ? "" : "s"}.`, "remark");
      return;
    }
  } catch (error) {
    terminal.say(reasonOf(error), "failed");
  }
}
