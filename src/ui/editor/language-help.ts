/** The grammar, completion, bracket pairs, hover and type errors. This module and its worker load once the editor is in use. */
import {
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
  type CompletionSource,
} from '@codemirror/autocomplete';
import { typescriptLanguage } from '@codemirror/lang-javascript';
import { linter, lintKeymap } from '@codemirror/lint';
import type { EditorState, Extension } from '@codemirror/state';
import { hoverTooltip, keymap } from '@codemirror/view';
import type { Files } from '../../core/files.ts';
import { cut } from '../../core/text.ts';
import type { Description, Language } from '../../editor/language.ts';
import type { Query } from '../../editor/worker.ts';
import { askLanguage } from './language-worker.ts';

const COMPLETION_TYPES: Record<string, string> = {
  const: 'constant',
  let: 'variable',
  var: 'variable',
  alias: 'variable',
  parameter: 'variable',
  module: 'namespace',
};

function describedDom({ signature, documentation }: Description): HTMLElement {
  const dom = Object.assign(document.createElement('div'), { className: 'cm-description' });
  dom.append(
    Object.assign(document.createElement('code'), { textContent: cut(signature, 800) }),
    documentation && `\n${documentation}`,
  );
  return dom;
}

export function languageHelp(file: string, otherFiles: () => Files): Extension {
  function ask<Name extends Query>(
    query: Name,
    state: EditorState,
    position = 0,
  ): Promise<ReturnType<Language[Name]> | null> {
    const files = { ...otherFiles(), [file]: state.doc.toString() };
    const answer = askLanguage(query, files, file, position) as Promise<ReturnType<Language[Name]>>;
    // Help is a courtesy: code that defeats the service can still be edited and run.
    return answer.catch(() => null);
  }

  const complete: CompletionSource = async (context) => {
    const word = context.matchBefore(/[\w$]*/)!;
    if (!word.text && !context.explicit && !context.matchBefore(/[\w)\]?]\./)) return null;
    const suggestions = (await ask('suggestions', context.state, context.pos)) ?? [];
    const options = suggestions.map(({ label, kind, rank }) => ({
      label,
      type: COMPLETION_TYPES[kind] ?? kind,
      boost: -rank,
    }));
    return { from: word.from, options, validFor: /^[\w$]*$/ };
  };

  return [
    typescriptLanguage,
    autocompletion({ override: [complete] }),
    closeBrackets(),
    keymap.of([...closeBracketsKeymap, ...lintKeymap]),
    linter(
      async ({ state }) =>
        ((await ask('problems', state)) ?? []).map(({ from, to, message }) => ({
          from: Math.min(from, state.doc.length),
          to: Math.min(to, state.doc.length),
          message,
          severity: 'error' as const,
        })),
      { delay: 400 },
    ),
    hoverTooltip(async ({ state }, position) => {
      const found = await ask('describe', state, position);
      return (
        found && {
          pos: found.from,
          end: found.to,
          above: true,
          create: () => ({ dom: describedDom(found) }),
        }
      );
    }),
  ];
}
