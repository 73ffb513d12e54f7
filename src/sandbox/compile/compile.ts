import { transform } from 'sucrase';
import { Fault } from '../faults.ts';
import { withYieldsHoisted } from './for-yield.ts';
import { splitModule, type Import } from './module-syntax.ts';
import { stripTypes } from './strip-types.ts';
import { Unsupported } from './unsupported.ts';

export interface Compiled {
  /** The file as a JavaScript module. */
  module: string;
  /** The same as a function, which guest/modules.ts calls. */
  script: string;
  imports: Import[];
}

// A file may declare its own `require` or `__dirname`, so these belong to an outer function.
const SCOPE =
  '{ exports, require, module, __filename, __dirname, __importMeta, __import, __link, __closes }';

function asFunction(source: string): Omit<Compiled, 'module'> {
  const { body, head, imports, exports, isModule } = splitModule(source);
  const getters = [...exports]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([name, variable]) => `[${JSON.stringify(name)}, () => ${variable}]`);
  // Exports come first and are live, so that files which import each other work as in Node.
  const link = `await __link(${isModule ? `[${getters.join()}]` : ''});`;
  const { code } = transform(link + head + body, {
    transforms: ['imports'],
    disableESTransforms: true,
  });
  return {
    script: `(function (__scope) { 'use strict'; const ${SCOPE} = __scope; return (async () => {${code}\n})(); })`,
    imports,
  };
}

export function syntaxFault(reason: string, file: string, line = 1): Fault {
  return new Fault('crashed', {
    message: `Syntax error: ${reason}`,
    file,
    line,
    doesNotCompile: true,
  });
}

export function compile(file: string, source: string): Compiled {
  try {
    const module = withYieldsHoisted(stripTypes(source.replace(/^\uFEFF?(#!.*)?/, '')));
    return { module, ...asFunction(module) };
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } };
    if (error instanceof Unsupported) throw error.faultIn(file);
    throw syntaxFault(message.replace(/ \(\d+:\d+\)$/, ''), file, loc?.line);
  }
}
