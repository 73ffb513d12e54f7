import { transform } from 'sucrase';
import { Fault } from './faults.ts';

/** Sucrase's `export *` stops a file from exporting its own version of a name. */
function allowOverridingStarExports(code: string): string {
  const setter = 'set: (value) => Object.defineProperty(exports, key, { value })';
  return code.replace('get: () => obj[key]}', `get: () => obj[key], ${setter}}`);
}

/** Of `export const a = 1, b = 2`, Sucrase exports only `a`, and leaves `b` undeclared. */
function exportEveryDeclarator(code: string): string {
  const brokenOff = /; (exports\.([\w$]+) = \2)(\s*),/g;
  const start = code.search(brokenOff);
  if (start < 0) return code;
  // This may also match names that were not exported, which does no harm.
  const names = new Set(
    [...code.slice(start).matchAll(/,\s*([a-zA-Z_$][\w$]*)\s*=(?![=>])/g)].map((match) => match[1]),
  );
  const exported = [...names].map(
    (name) => `if (typeof ${name} !== 'undefined') exports.${name} = ${name};`,
  );
  return `${code.replace(brokenOff, ', __exported_$2 = ($1)$3,')}\n${exported.join('')}`;
}

const TEXT_OR_META =
  /\/\/.*|\/\*[^]*?\*\/|'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*"|`(?:[^`\\]|\\[^])*`|\bimport\.meta\b/g;

/** A function cannot say `import.meta`. In a string it is only text, which an agent may be writing to a file. */
function renameImportMeta(code: string): string {
  if (!code.includes('import.meta')) return code;
  return code.replace(TEXT_OR_META, (match) => {
    if (match === 'import.meta') return '__importMeta';
    return match.startsWith('`') ? match.replace(/(?<!\\)\$\{[^}]*\}/g, renameImportMeta) : match;
  });
}

/** TypeScript as CommonJS, with every line where it was, so that stack traces need no source map. */
export function transpile(file: string, source: string): string {
  let code: string;
  try {
    ({ code } = transform(source.replace(/^\uFEFF?(#!.*)?/, ''), {
      transforms: ['typescript', 'imports'],
      disableESTransforms: true,
    }));
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } };
    const reason = message.replace(/ \(\d+:\d+\)$/, '');
    throw new Fault('crashed', {
      message: `Syntax error: ${reason}`,
      file,
      line: loc?.line ?? 1,
      doesNotCompile: true,
    });
  }
  return renameImportMeta(exportEveryDeclarator(allowOverridingStarExports(code)));
}
