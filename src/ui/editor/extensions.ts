import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import {
  bracketMatching,
  indentOnInput,
  StreamLanguage,
  syntaxHighlighting,
} from '@codemirror/language';
import { typescript } from '@codemirror/legacy-modes/mode/javascript';
import type { Extension } from '@codemirror/state';
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter, tags } from '@lezer/highlight';

const theme = EditorView.theme({
  '&': { height: '100%', fontSize: 'var(--editor-size, 13px)' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': {
    fontFamily: 'var(--mono)',
    fontVariantLigatures: 'none',
    lineHeight: '1.6',
    scrollbarWidth: 'thin',
  },
  '.cm-content': { padding: '0.6rem 0', caretColor: 'var(--text)' },
  // A wrapped line hangs, so that it is not taken for a new one.
  '.cm-line': { paddingLeft: 'calc(6ch + 4px)', textIndent: '-6ch' },
  '.cm-gutters': { border: 'none', background: 'var(--raised)', color: 'var(--muted)' },
  '.cm-lineNumbers .cm-gutterElement': { minWidth: '2.4rem', paddingRight: '0.6rem' },
  '&.cm-focused .cm-gutters': { boxShadow: 'inset 2px 0 var(--accent)' },
  '.cm-tooltip': {
    maxWidth: 'min(36rem, 92vw)',
    border: '1px solid var(--line-strong)',
    borderRadius: '6px',
    background: 'var(--raised)',
    color: 'var(--text)',
  },
  '.cm-tooltip.cm-tooltip-autocomplete > ul': { fontFamily: 'var(--mono)' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul > li[aria-selected]': {
    background: 'var(--accent)',
    color: 'var(--on-accent)',
  },
  '.cm-panels': { background: 'var(--sunken)', color: 'var(--text)' },
  '.cm-description': { padding: '0.4rem 0.6rem', whiteSpace: 'pre-wrap' },
  '.cm-error-line': { background: 'var(--bad-soft)' },
  '.cm-error-note': {
    padding: '0.1rem 0.6rem 0.3rem',
    background: 'var(--bad-soft)',
    color: 'var(--bad)',
    fontFamily: 'var(--sans)',
    whiteSpace: 'pre-wrap',
  },
});

/** Enough to colour code, at a fifth of the size of the grammar that comes with the language help. */
export const lightLanguage: Extension = StreamLanguage.define({
  ...typescript,
  tokenTable: { property: tags.propertyName },
});

/** What every file has, even one that is read-only. */
export function readingExtensions(label: string): Extension {
  return [
    theme,
    lineNumbers(),
    highlightSpecialChars(),
    syntaxHighlighting(classHighlighter),
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
  ];
}

export const editingExtensions: Extension = [
  history(),
  indentOnInput(),
  bracketMatching(),
  keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
  // Esc may be used up by closing a completion list, and must free the Tab key even so.
  EditorView.domEventObservers({
    keydown(event, view) {
      if (event.key === 'Escape') view.setTabFocusMode(5000);
    },
  }),
];
