// Carries out one command at a time, and shows its result.

import { listing, make, part } from "../dom.ts";
import { Engine, Refusal, reasonOf } from "../engine.ts";
import { prompt } from "./prompt.ts";
import { growth, profile, text, traceAsText } from "./reports.ts";
import { run } from "./running.ts";
import type { Scene } from "./scene.ts";
import { compare, trace } from "./stepping.ts";

const COMMANDS: Record<string, (scene: Scene) => Promise<void>> = { trace, compare, run, growth, profile, prompt };

export class Stage {
  readonly #runner = new Engine();
  /** The prompt has a worker to itself, so that its definitions outlast other commands. */
  readonly #prompter = new Engine();
  #engine = this.#runner;
  #current = new AbortController();

  stop(): void {
    if (this.#engine.isBusy) this.#engine.stop();
    part("result").firstChild?.dispatchEvent(new Event("stop"));
  }

  async show(given: Omit<Scene, "pane" | "ask" | "signal">): Promise<void> {
    this.#current.abort();
    this.stop();
    this.#current = new AbortController();
    const { job, choices } = given;
    const engine = job.command === "prompt" ? this.#prompter : this.#runner;
    const [{ signal }, pane] = [this.#current, make("div", "pane")];
    this.#engine = engine;
    const showBusy = (): void => {
      part("result").ariaBusy = String(this.#engine.isBusy);
    };
    const ask: Engine["ask"] = async (kind, question) => {
      if (signal.aborted) throw new Refusal("Stopped.");
      const answer = engine.ask(kind, question);
      showBusy();
      // A run asks again at once, and is not idle in between.
      return answer.finally(() => setTimeout(showBusy));
    };
    const isText = job.command === "trace" && !choices.views.find(({ name }) => name === job.flags.view)?.isOfTerms;
    const command = isText || job.flags.redexes ? traceAsText : (COMMANDS[job.command] ?? text);
    part("result").replaceChildren(pane);
    try {
      await command({ ...given, pane, ask, signal });
    } catch (error) {
      pane.replaceChildren(listing(reasonOf(error), "failed"));
    }
  }
}
