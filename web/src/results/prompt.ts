// The prompt. What its lines define lasts until the files change, or a line is stopped.

import { reasonOf } from "../engine.ts";
import type { Scene } from "./scene.ts";
import { Terminal } from "./terminal.ts";

/** A line's output comes only at its end, so one that never ends must be cut short soon. */
const MOST_STEPS = "10000000";

const history: string[] = [];

export async function prompt({ job, pane, ask }: Scene): Promise<void> {
  const terminal = new Terminal(pane, "An expression, a definition or :help");
  const { form, input } = terminal;
  let recalled = history.length;
  input.addEventListener("keydown", (event) => {
    const move = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!move) return;
    event.preventDefault();
    recalled = Math.min(Math.max(recalled + move, 0), history.length);
    input.value = history[recalled] ?? "";
  });
  form.addEventListener("submit", async () => {
    const line = terminal.take();
    if (!line.trim()) return;
    recalled = history.push(line);
    terminal.say(`> ${line}`, "typed");
    try {
      const flags = { "max-steps": MOST_STEPS, ...job.flags };
      const { output, messages } = await ask("enter", { job: { ...job, flags }, line });
      terminal.write(output, "printed");
      terminal.say(messages, "failed");
    } catch (error) {
      terminal.say(reasonOf(error), "failed");
    }
  });
  terminal.say("What you define here lasts until you change a file or press Stop.", "remark");
}
