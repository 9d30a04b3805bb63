// Output that grows, above a line to type in.

import { make } from "../dom.ts";

/** Only the end of a long output is kept. In characters. */
const LONGEST_OUTPUT = 100_000;

export class Terminal {
  readonly input = document.createElement("input");
  readonly form = make("form", "entry", this.input);
  readonly #log = Object.assign(make("pre", "text log"), { tabIndex: 0, role: "log" });
  #parts: [text: string, kind: string][] = [];
  #isDue = false;

  constructor(pane: HTMLElement, label: string) {
    Object.assign(this.input, { ariaLabel: label, placeholder: label, spellcheck: false, autocapitalize: "off" });
    this.form.addEventListener("submit", (event) => event.preventDefault());
    pane.replaceChildren(this.#log, this.form);
  }

  write(text: string, kind: "printed" | "typed" | "failed" | "remark"): void {
    if (!text) return;
    const last = this.#parts.at(-1);
    if (last?.[1] === kind) last[0] += text;
    else this.#parts.push([text, kind]);
    let room = LONGEST_OUTPUT;
    const first = this.#parts.findLastIndex(([part]) => {
      room -= part.length;
      return room < 0;
    });
    if (first >= 0)
      this.#parts.splice(0, first + 1, [`…${this.#parts[first][0].slice(1 - room)}`, this.#parts[first][1]]);
    if (!this.#isDue) requestAnimationFrame(() => this.flush());
    this.#isDue = true;
  }

  /** Writes on a line of its own. */
  say(text: string, kind: "typed" | "failed" | "remark"): void {
    const isMidLine = this.#parts.at(-1)?.[0].endsWith("\n") === false;
    if (text) this.write(`${isMidLine ? "\n" : ""}${text.trimEnd()}\n`, kind);
    this.flush();
  }

  flush(): void {
    this.#isDue = false;
    this.#log.replaceChildren(...this.#parts.map(([text, kind]) => make("span", kind, text)));
    this.#log.scrollTop = this.#log.scrollHeight;
  }

  /** Takes what has been typed. */
  take(): string {
    const line = this.input.value;
    this.input.value = "";
    return line;
  }
}
