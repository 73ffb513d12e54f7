import posix from 'path-browserify';
import type { Files } from '../core/files.ts';
import { Fault } from './faults.ts';
import { GIVEN_FILES } from './file-names.ts';
import { transpile } from './transpile.ts';

interface Compiled {
  script: string;
  specifiers: string[];
}

const CACHE_SIZE = 200;
const compiledBySource = new Map<string, Compiled>();

function compile(file: string, source: string): Compiled {
  const known = compiledBySource.get(source);
  if (known) return known;
  const code = transpile(file, source);
  const compiled = {
    // The inner function lets a file declare its own `require` or `__dirname`.
    script: `(function (exports, require, module, __importMeta, __filename, __dirname) { return (async () => {${code}\n})(); })`,
    specifiers: [...code.matchAll(/\brequire\((['"])(.+?)\1\)/g)].map((match) => match[2]!),
  };
  if (compiledBySource.size >= CACHE_SIZE) compiledBySource.clear();
  compiledBySource.set(source, compiled);
  return compiled;
}

/** A set of TypeScript files, compiled as the guest asks for them. */
export class Program {
  constructor(readonly files: Files) {}

  get usesZod(): boolean {
    return Object.values(this.files).some((source) => /['"]zod(\/v4)?['"]/.test(source));
  }

  script(file: string): string {
    return this.#compiled(file).script;
  }

  /** Each import of a file, with the file that it means; null for a package or a missing file. */
  imports(file: string): [string, string | null][] {
    return this.#compiled(file).specifiers.map((specifier) => [
      specifier,
      this.#resolve(file, specifier),
    ]);
  }

  #compiled(file: string): Compiled {
    if (!Object.hasOwn(this.files, file)) {
      throw new Fault('crashed', { message: `There is no file named ${file}.` });
    }
    const source = this.files[file]!;
    return compile(file, file.endsWith('.json') ? `module.exports = ${source}` : source);
  }

  #resolve(importer: string, specifier: string): string | null {
    if (!specifier.startsWith('.')) return null;
    const path = posix.join(posix.dirname(importer), specifier);
    const candidates = [
      path,
      path.replace(/\.js$/, '.ts'),
      `${path}.ts`,
      `${path}.js`,
      `${path}/index.ts`,
    ];
    return (
      candidates.find((name) => Object.hasOwn(this.files, name) || GIVEN_FILES.includes(name)) ??
      null
    );
  }
}
