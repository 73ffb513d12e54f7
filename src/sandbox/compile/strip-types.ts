import { transform } from 'sucrase';
import { splitModule } from './module-syntax.ts';
import { Rewrite, wordsOf, type Word } from './tokens.ts';

function closingBrace(words: Word[], open: number): number {
  let at = open;
  for (let depth = 1; depth > 0;) {
    const { text } = words[++at]!;
    depth += text === '{' || text === '${' ? 1 : text === '}' ? -1 : 0;
  }
  return at;
}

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

/** Sucrase takes every namespace for a type, and would drop it with its values. */
function withNamespacesAsCode(source: string): string {
  const words = wordsOf(source, true);
  const rewrite = new Rewrite(source);
  const declared = new Set(
    words.filter((word) => word.declares && !word.isType).map(({ text }) => text),
  );
  for (let at = 0; at < words.length - 2; at++) {
    const [keyword, name, next] = words.slice(at, at + 3) as [Word, Word, Word];
    const opens = keyword.text === 'namespace' && name.isType && /^[{.]$/.test(next.text);
    if (!opens) continue;
    const [before, first] = [words[at - 1], keyword];
    const open = words.findIndex(({ text }, index) => index > at && text === '{');
    const close = words[(at = closingBrace(words, open))]!;
    if (before?.text === 'declare') continue;
    // `namespace A.B {}` is a namespace B inside A.
    const inner =
      next.text === '.'
        ? `export namespace ${source.slice(next.end, close.end)}`
        : source.slice(next.end, close.start);
    const body = namespaceBody(name.text, inner);
    if (body === null) continue;
    const exported = before?.text === 'export' ? before : null;
    const declaration = declared.has(name.text)
      ? ''
      : `${exported ? 'export ' : ''}var ${name.text} = {}`;
    declared.add(name.text);
    rewrite.replace(exported ?? first, close, `;${declaration};${body}(${name.text});`);
  }
  return String(rewrite);
}

/** TypeScript as JavaScript, with every line where it was, so that stack traces need no source map. */
export function stripTypes(source: string): string {
  const plain = source.includes('namespace') ? withNamespacesAsCode(source) : source;
  return transform(plain, { transforms: ['typescript'], disableESTransforms: true }).code;
}
