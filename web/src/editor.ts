// The editor for one file at a time: CodeMirror, with Haskell's colours and needful's problems and types.

import { defaultKeymap, history, historyKeymap, indentWithTab, insertNewlineKeepIndent } from "@codemirror/commands";
import { bracketMatching, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { haskell } from "@codemirror/legacy-modes/mode/haskell";
import { type Diagnostic, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { EditorState, type Extension, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, hoverTooltip, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { make } from "./dom.ts";
import type { File, Place, Problem, Questions, Range } from "./protocol.ts";

type Typed = Questions["typeAt"][1];

export interface EditorEvents {
  changed(): void;
  typeAt(file: File, range: Range): Promise<Typed>;
  /** The type of what is selected, or of what the cursor is in. */
  showType(signature: string): void;
}

/** How long the cursor must rest before its type is asked for, in milliseconds. */
const CURSOR_DELAY = 200;
const LONGEST_QUOTED = 40;

function offsetOf(text: Text, [number, column]: Place): number {
  const line = text.line(Math.min(Math.max(number, 1), text.lines));
  return line.from + [...line.text].slice(0, column - 1).join("").length;
}

function placeOf(text: Text, offset: number): Place {
  const line = text.lineAt(offset);
  return [line.number, [...line.text.slice(0, offset - line.from)].length + 1];
}

const setUsed = StateEffect.define<DecorationSet>();
/** The equation that the stepper's step used. */
const used = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (marks, { effects, docChanged }) =>
    effects.find((effect) => effect.is(setUsed))?.value ?? (docChanged ? Decoration.none : marks),
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  readonly #view: EditorView;
  readonly #events: EditorEvents;
  /** Each file keeps its selection and its history. */
  readonly #states = new WeakMap<File, EditorState>();
  #cursorTimer = 0;
  file: File = { name: "", text: "" };

  constructor(parent: HTMLElement, events: EditorEvents) {
    this.#events = events;
    this.#view = new EditorView({ parent });
  }

  /** Edits go straight into the file. */
  show(file: File): void {
    this.#states.set(this.file, this.#view.state);
    this.file = file;
    this.#view.setState(this.#states.get(file) ?? EditorState.create({ doc: file.text, extensions: this.#setup() }));
    this.markUsed([]);
  }

  /** Replaces the text, as an edit that can be undone. */
  replace(text: string): void {
    this.#view.dispatch({ changes: { from: 0, to: this.#view.state.doc.length, insert: text } });
  }

  goTo(place: Place): void {
    this.#view.dispatch({ selection: { anchor: offsetOf(this.#view.state.doc, place) }, scrollIntoView: true });
    this.#view.focus();
  }

  markProblems(problems: Problem[]): void {
    const { state } = this.#view;
    const diagnostic = ({ range, isError, text }: Problem): Diagnostic => ({
      from: offsetOf(state.doc, range[0]),
      to: offsetOf(state.doc, range[1]),
      severity: isError ? "error" : "warning",
      message: text,
    });
    this.#view.dispatch(setDiagnostics(state, problems.filter((it) => it.file === this.file.name).map(diagnostic)));
  }

  markUsed(ranges: [number, number][]): void {
    const within = ranges.filter(([from, to]) => from < to && to <= this.#view.state.doc.length);
    const marks = within.map(([from, to]) => Decoration.mark({ class: "used" }).range(from, to));
    const reveal = within.slice(-1).map(([from]) => EditorView.scrollIntoView(from, { yMargin: 40 }));
    // Scrolling would move the course notes that an embedded exercise is in.
    this.#view.dispatch({ effects: [setUsed.of(Decoration.set(marks)), ...(document.hasFocus() ? reveal : [])] });
  }

  async #signature(from: number, to: number): Promise<{ from: number; to: number; text: string } | null> {
    const { doc } = this.#view.state;
    const typed = await this.#events.typeAt(this.file, [placeOf(doc, from), placeOf(doc, to)]);
    if (!typed || doc !== this.#view.state.doc) return null;
    const [start, end] = typed.range.map((place) => offsetOf(doc, place));
    const source = doc.sliceString(start, end).replace(/\s+/g, " ");
    const quoted = source.length > LONGEST_QUOTED ? `${source.slice(0, LONGEST_QUOTED)}…` : source;
    return { from: start, to: end, text: `${quoted} :: ${typed.type}` };
  }

  #setup(): Extension {
    return [
      lineNumbers(),
      history(),
      bracketMatching(),
      used,
      EditorView.lineWrapping,
      EditorState.tabSize.of(8),
      StreamLanguage.define(haskell),
      syntaxHighlighting(classHighlighter),
      EditorView.contentAttributes.of({
        "aria-label": "Haskell source. Escape and then Tab leaves it.",
        tabindex: "0",
      }),
      keymap.of([
        // The page runs the command.
        { key: "Mod-Enter", run: () => true },
        { key: "Enter", run: insertNewlineKeepIndent },
        indentWithTab,
        ...defaultKeymap,
        ...historyKeymap,
        ...lintKeymap,
      ]),
      hoverTooltip(async (_, offset) => {
        const found = await this.#signature(offset, offset);
        return found && { pos: found.from, end: found.to, create: () => ({ dom: make("div", "type", found.text) }) };
      }),
      EditorView.updateListener.of(({ docChanged, selectionSet, state }) => {
        if (docChanged) {
          this.file.text = state.doc.toString();
          this.#events.changed();
        }
        if (!docChanged && !selectionSet) return;
        clearTimeout(this.#cursorTimer);
        this.#cursorTimer = window.setTimeout(async () => {
          const { from, to } = this.#view.state.selection.main;
          this.#events.showType((await this.#signature(from, to))?.text ?? "");
        }, CURSOR_DELAY);
      }),
    ];
  }
}
