import { transform } from 'sucrase';
import { splitModule } from './module-syntax.ts';
import { closing, Rewrite, wordsOf } from './tokens.ts';

/** A namespace's body as code that fills in its object, or null when it holds only types. */
function namespaceBody(name: string, source: string): string | null {
  const { body, exports } = splitModule(stripTypes(source));
  if (exports.size === 0 && wordsOf(body, false).length === 1) return null;
  const members = [...exports].map(
    ([key, variable]) =>
      `${JSON.stringify(key)}: { enumerable: true, configurable: true, get: () => ${variable}, set: (__value) => { ${variable} = __value; } }`,
  );
  return `(function (${name}) {${body}; Object.defineProperties(${name}, {${members.join()}}); })`;
}

const OPENING = /(?<!\bdeclare[ \t]+)\b(export\s+)?namespace[ \t]+([\w$]+)(\.[\w$.]+)?\s*\{/g;

/**
 * Sucrase takes a namespace for a type, and would drop it with its values. It is shown each opening
 * as a plain block instead. One that was only text, in a string or a comment, then gives no token.
 */
function withNamespacesAsCode(source: string): string {
  const words = wordsOf(
    source.replace(OPENING, (opening) => `${';'.padEnd(opening.length - 1)}{`),
    true,
  );
  const rewrite = new Rewrite(source);
  const declared = new Set(
    words.filter((word) => word.declares && !word.isType).map(({ text }) => text),
  );
  let done = 0;
  for (const { 1: exported = '', 2: name = '', 3: inner, index } of source.matchAll(OPENING)) {
    const at = words.findIndex(({ start, text }) => start === index && text === ';');
    if (at < done || words[at]!.isType) continue;
    const [open, close] = [words[at + 1]!, words[(done = closing(words, at + 1))]!];
    const text = source.slice(open.end, close.start);
    // `namespace A.B {}` is a namespace B inside A.
    const body = namespaceBody(name, inner ? `export namespace ${inner.slice(1)} {${text}}` : text);
    if (body === null) continue;
    const declaration = declared.has(name) ? '' : `${exported && 'export '}var ${name} = {}`;
    declared.add(name);
    rewrite.replace(words[at]!, close, `;${declaration};${body}(${name});`);
  }
  return String(rewrite);
}

/** TypeScript as JavaScript, with every line where it was, so that stack traces need no source map. */
export function stripTypes(source: string): string {
  const plain = source.search(OPENING) >= 0 ? withNamespacesAsCode(source) : source;
  return transform(plain, { transforms: ['typescript'], disableESTransforms: true }).code;
}
