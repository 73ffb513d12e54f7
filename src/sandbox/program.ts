import posix from 'path-browserify';
import type { Files } from '../core/files.ts';
import { compile, type Compiled } from './compile/compile.ts';
import { Fault } from './faults.ts';
import { GIVEN_FILES, namesFor } from './file-names.ts';
import type { ResolvedImport } from './protocol.ts';

const CACHE_SIZE = 200;
const compiledBySource = new Map<string, Compiled>();

/** A set of TypeScript files, compiled as the guest asks for them. */
export class Program {
  #usesZod: boolean | undefined;

  /** `own` lists the files that the learner can change. An error is placed only in one of those. */
  constructor(
    readonly files: Files,
    readonly own: readonly string[] = Object.keys(files),
  ) {}

  get usesZod(): boolean {
    return (this.#usesZod ??= Object.values(this.files).some((source) =>
      /['"]zod(\/v4)?['"]/.test(source),
    ));
  }

  /** One for each specifier, however often the file names it. */
  imports(file: string): ResolvedImport[] {
    const { imports } = this.compiled(file);
    return [...new Set(imports.map(({ specifier }) => specifier))].map((specifier) => ({
      specifier,
      names: imports.flatMap((each) => (each.specifier === specifier ? each.names : [])),
      file: this.resolve(file, specifier),
    }));
  }

  compiled(file: string): Compiled {
    if (!Object.hasOwn(this.files, file)) {
      throw new Fault('crashed', { message: `There is no file named ${file}.` });
    }
    const source = `${file.endsWith('.json') ? 'module.exports = ' : ''}${this.files[file]}`;
    if (!compiledBySource.has(source)) {
      if (compiledBySource.size >= CACHE_SIZE) compiledBySource.clear();
      compiledBySource.set(source, compile(file, source));
    }
    return compiledBySource.get(source)!;
  }

  /** The file that an import means; null for a package or a missing file. */
  resolve(importer: string, specifier: string): string | null {
    if (!specifier.startsWith('.')) return null;
    const path = posix.join(posix.dirname(importer), specifier);
    return (
      namesFor(path).find(
        (name) => Object.hasOwn(this.files, name) || GIVEN_FILES.includes(name),
      ) ?? null
    );
  }
}
