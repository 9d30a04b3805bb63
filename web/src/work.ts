// A piece of work, in the form that links and storage keep. docs/playground.md describes it.

import { Refusal } from "./engine.ts";
import type { File, Job } from "./protocol.ts";

const VERSION = 1;

export interface Work extends Job {
  /** The stepper's place, such as `12`. */
  step: string;
}

export function serialised({ files, command, flags, step }: Work): string {
  return JSON.stringify({ version: VERSION, files, command, flags, step });
}

const isText = (value: unknown): value is string => typeof value === "string";

/** The editor ends all lines alike. */
export const fileOf = (name: string, text: string): File => ({ name, text: text.replace(/\r\n?/g, "\n") });

export function parsed(json: string): Work {
  const { version, files, command, flags = {}, step = "0" } = JSON.parse(json);
  if (version > VERSION) throw new Refusal("it was made by a later version of the playground");
  const hasFiles = files.length > 0 && files.every((file: File) => isText(file.name) && isText(file.text));
  const areNamesDistinct = new Set(files.map((file: File) => file.name)).size === files.length;
  if (
    version !== VERSION ||
    !hasFiles ||
    !areNamesDistinct ||
    ![command, step, ...Object.values(flags)].every(isText)
  ) {
    throw new TypeError("not a piece of work");
  }
  return { files: files.map(({ name, text }: File) => fileOf(name, text)), command, flags: { ...flags }, step };
}
