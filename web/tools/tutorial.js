// docs/tutorial.md as chapters for the playground, where each command is a button.

/** @import { File, Job } from "../src/protocol.ts" */
import { basename } from "node:path";
import { Marked } from "marked";

const SWITCHES = ["redexes", "trace", "no-tail-calls", "lines"];
/** @type {Record<string, string>} */
const SHORT_FLAGS = { "-e": "--expression", "-s": "--strategy" };

/** @type {(text: string) => string} */
const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

/** @type {(line: string, examples: File[]) => Job} */
function jobOf(line, examples) {
  const [, command, ...words] = [...line.matchAll(/'([^']*)'|"([^"]*)"|(\S+)/g)].map((it) => it[1] ?? it[2] ?? it[3]);
  /** @type {Job} */
  const job = { command, files: [{ name: "Main.hs", text: "" }], flags: { lines: "" } };
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    const flag = /^--(.+)/.exec(SHORT_FLAGS[word] ?? word)?.[1];
    const example = examples.find(({ name }) => name === basename(word));
    if (flag) job.flags[flag] = SWITCHES.includes(flag) ? "on" : (words.shift() ?? "");
    else if (example) job.files = [example];
    else if (command === "explain") job.flags.function = word;
    else throw new Error(`the playground cannot read \`${word}\` in the tutorial's command ${line}`);
  }
  return job;
}

/** @type {(markdown: string, examples: File[]) => {title: string, markup: string, jobs: Job[]}[]} */
export function chaptersOf(markdown, examples) {
  return markdown
    .split(/^(?=## )/m)
    .slice(1)
    .map((chapter) => {
      /** @type {Job[]} */
      const jobs = [];
      /** A command's output is left for the reader to get. @type {(line: string) => string} */
      const button = (line) =>
        `<button type="button" data-job="${jobs.push(jobOf(line, examples)) - 1}">${escaped(line)}</button>`;
      const marked = new Marked({
        renderer: {
          code: ({ text, lang }) =>
            lang === "console"
              ? [...text.matchAll(/^\$ (needful .*)/gm)].map(([, line]) => button(line)).join("")
              : `<pre tabindex="0">${escaped(text)}</pre>`,
          // The rest of the manual is not in the playground.
          link({ tokens }) {
            return this.parser.parseInline(tokens);
          },
        },
      });
      const markup = marked.parse(chapter, { async: false });
      return { title: chapter.slice("## ".length, chapter.indexOf("\n")), markup, jobs };
    });
}
