// The questions that `web/wasm` answers.

export interface File {
  name: string;
  text: string;
}

/** By the names that the `needful` command gives them, without dashes. An empty one is not given. */
export type Flags = Record<string, string>;

export interface Job {
  /** The main file is the first. */
  files: File[];
  command: string;
  flags: Flags;
}

/** Both count from 1, and the column is in code points. */
export type Place = [line: number, column: number];
export type Range = [start: Place, end: Place];

export interface Problem {
  isError: boolean;
  file: string;
  range: Range;
  message: string;
  text: string;
}

export interface Choices {
  views: { name: string; isOfTerms: boolean }[];
  strategies: string[];
  compared: string[];
  formats: Record<string, string[]>;
}

export interface Report {
  output: string;
  messages: string;
}

export interface Progress extends Report {
  state: "paused" | "needsInput" | "ended";
  step: number;
  errors: string;
  /** For a trace in the format `html`, its new lines: `PageData` as JSON. */
  page: string | null;
}

export interface Questions {
  choices: [{ commands: string[] }, Choices];
  problems: [{ files: File[] }, Problem[]];
  typeAt: [{ files: File[]; file: string; start: Place; end: Place }, { range: Range; type: string } | null];
  report: [{ job: Job }, Report];
  enter: [{ job: Job; line: string }, Report];
  start: [{ jobs: Job[] }, null];
  resume: [{ run: number; lines: number }, Progress];
  feed: [{ run: number; text: string | null }, null];
}

/** After a crash the worker is of no further use. */
export type Answer = { value: unknown } | { refusal: string } | { crash: string };

export const withFlags = (job: Job, flags: Flags): Job => ({ ...job, flags: { ...job.flags, ...flags } });
