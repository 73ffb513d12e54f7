import { StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView, WidgetType, type DecorationSet } from '@codemirror/view';
import { cut } from '../../core/text.ts';

class Note extends WidgetType {
  constructor(readonly message: string) {
    super();
  }

  toDOM(): HTMLElement {
    return Object.assign(document.createElement('div'), {
      className: 'cm-error-note',
      textContent: cut(this.message, 400),
    });
  }
}

export const markError = StateEffect.define<{ line: number; message: string } | null>();

/** Marks the line on which a run failed, until the next edit. */
export const errorLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    const effect = effects.find((each) => each.is(markError));
    if (!effect) return docChanged ? Decoration.none : marks;
    if (!effect.value) return Decoration.none;
    const { from, to } = newDoc.line(Math.max(1, Math.min(effect.value.line, newDoc.lines)));
    return Decoration.set([
      Decoration.line({ class: 'cm-error-line' }).range(from),
      Decoration.widget({ widget: new Note(effect.value.message), block: true, side: 1 }).range(to),
    ]);
  },
  provide: (field) => EditorView.decorations.from(field),
});
