import { isolateHistory } from '@codemirror/commands';
import { Annotation, Compartment, EditorState } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import type { Files } from '../../core/files.ts';
import { changeTo } from './change-to.ts';
import { errorLine, markError } from './error-line.ts';
import { editingExtensions, lightLanguage, readingExtensions } from './extensions.ts';

export interface EditorHost {
  files(): Files;
  onchange(file: string, text: string): void;
}

const fromOutside = Annotation.define<true>();
const help = new Compartment();
const listener = new Compartment();

// Each file's state, undo history included, outlives its tab and its screen.
const states = new Map<string, EditorState>();
let languageHelp: typeof import('./language-help.ts').languageHelp | undefined;

/** One CodeMirror view that shows whichever file is open. */
export class FileEditor {
  #view: EditorView | undefined;
  #key = '';
  #file = '';

  constructor(
    private readonly parent: HTMLElement,
    private readonly host: EditorHost,
  ) {
    // A megabyte of TypeScript is fetched only for someone who starts to work in the editor.
    for (const event of ['focusin', 'pointerenter'])
      parent.addEventListener(event, () => this.#loadHelp(), { once: true });
  }

  /** Shows a file. Text that differs from the editor's own goes in as one step that can be undone. */
  show(scope: string, file: string, text: string, readOnly: boolean): void {
    const key = JSON.stringify([scope, file, readOnly]);
    if (key !== this.#key) this.#open(key, file, text, readOnly);
    const view = this.#view!;
    if (view.state.toText(text).eq(view.state.doc)) return;
    view.dispatch({
      ...changeTo(view.state, text),
      annotations: [fromOutside.of(true), isolateHistory.of('full')],
    });
  }

  mark(error: { line: number; message: string } | null): void {
    if (!this.#view || (!error && this.#view.state.field(errorLine).size === 0)) return;
    const { doc } = this.#view.state;
    const scroll = error
      ? [
          EditorView.scrollIntoView(doc.line(Math.max(1, Math.min(error.line, doc.lines))).from, {
            y: 'center',
          }),
        ]
      : [];
    this.#view.dispatch({ effects: [markError.of(error), ...scroll] });
  }

  destroy(): void {
    this.#remember();
    this.#view?.destroy();
    this.#view = undefined;
  }

  /** The state is whole before the view gets it, since each change to a view is a redraw. */
  #open(key: string, file: string, text: string, readOnly: boolean): void {
    this.#remember();
    [this.#key, this.#file] = [key, file];
    const onUpdate = EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      if (docChanged && !transactions.some((each) => each.annotation(fromOutside)))
        this.host.onchange(file, state.doc.toString());
    });
    const state =
      states.get(key)?.update({ effects: listener.reconfigure(onUpdate) }).state ??
      EditorState.create({
        doc: text,
        extensions: [
          readingExtensions(file),
          errorLine,
          help.of(lightLanguage),
          listener.of(onUpdate),
          readOnly ? EditorState.readOnly.of(true) : editingExtensions,
        ],
      });
    if (this.#view) this.#view.setState(state);
    else this.#view = new EditorView({ state, parent: this.parent });
    this.#applyHelp();
  }

  #remember(): void {
    if (this.#view) states.set(this.#key, this.#view.state);
  }

  #loadHelp(): void {
    if (languageHelp) return;
    const loaded = (module: typeof import('./language-help.ts')): void => {
      ({ languageHelp } = module);
      this.#applyHelp();
    };
    // The editor works without it.
    import('./language-help.ts').then(loaded, () => {});
  }

  #applyHelp(): void {
    if (!languageHelp || !this.#file.endsWith('.ts')) return;
    this.#view?.dispatch({ effects: help.reconfigure(languageHelp(this.#file, this.host.files)) });
  }
}
