import type { ResolvedImport } from '../protocol.ts';
import { callHost, halt } from './bridge.ts';
import { compile, need } from './library.ts';
import { missing } from './missing.ts';
import { packageNamed } from './packages.ts';
import { ownPath } from './path.ts';
import { watched, WATCHED } from './watch-gate.ts';

export type Exports = Record<string, unknown>;
type Getters = [name: string, get: () => unknown][];

/** Decides what each file gets from its imports, when some files must not be open to others. */
export interface Fence {
  packageFor(importer: string, name: string): unknown;
  exportsFor(importer: string, file: string, exports: Exports): Exports;
}

const NO_FENCE: Fence = {
  packageFor: (_importer, name) => packageNamed(name),
  exportsFor: (_importer, _file, exports) => exports,
};

const RESOLVE = missing('import.meta.resolve');

/** What an importer sees of a file. Using a name that it asked for, and that is not there, ends the run. */
function viewOf(file: string, exports: Exports, asked: string[]): Exports {
  if (!exports?.__esModule || (!WATCHED.has(file) && asked.every((name) => name in exports)))
    return exports;
  return new Proxy(exports, {
    get(_, key: string) {
      if (asked.includes(key) && !(key in exports)) halt(`${file} has no export named ${key}`);
      const value = exports[key];
      const report = WATCHED.get(file)?.get(key);
      return report && typeof value === 'function'
        ? watched(report, value as () => unknown)
        : value;
    },
  });
}

function defineExports(exports: Exports, getters: Getters): void {
  Object.defineProperty(exports, '__esModule', { value: true });
  for (const [name, get] of getters) {
    // A check's driver may put its own in an export's place.
    const set = (value: unknown): unknown =>
      Object.defineProperty(exports, name, { value, writable: true });
    Object.defineProperty(exports, name, { get, set, enumerable: true, configurable: true });
  }
}

export function functionIn(
  exports: Exports,
  file: string,
  name: string,
): (...args: unknown[]) => unknown {
  const found = exports[name];
  if (typeof found === 'function') return found as () => unknown;
  return halt(`${file} must export a function named ${name}`);
}

/** One program's modules. Each is an async function, so that top-level await works. */
export class Modules {
  readonly #loaded = new Map<string, { exports: Exports }>();
  fence = NO_FENCE;

  constructor(
    given: Record<string, object>,
    /** By file. They outlive this, for when the same program is loaded again. */
    private readonly imports: Map<string, ResolvedImport[]>,
  ) {
    for (const [file, members] of Object.entries(given)) {
      const exports = Object.defineProperty({ ...members }, '__esModule', { value: true });
      this.#loaded.set(file, { exports });
    }
  }

  async load(file: string): Promise<Exports> {
    const known = this.#loaded.get(file);
    if (known) return known.exports;
    const module = { exports: {} };
    this.#loaded.set(file, module);
    try {
      await compile(file)(this.#scopeOf(file, module));
    } catch (error) {
      this.#loaded.delete(file);
      throw error;
    }
    return module.exports;
  }

  /** The exports of a file that has been loaded. */
  loaded(file: string): Exports {
    return this.#loaded.get(file)!.exports;
  }

  async functionNamed(file: string, name: string): Promise<(...args: unknown[]) => unknown> {
    return functionIn(await this.load(file), file, name);
  }

  #exportsOf(importer: string, { specifier, file, names }: ResolvedImport): unknown {
    if (file) return viewOf(file, this.fence.exportsFor(importer, file, this.loaded(file)), names);
    if (!specifier.startsWith('.')) return this.fence.packageFor(importer, specifier);
    return missing(`The file "${specifier}"`, callHost<string>('fileNames'));
  }

  /** The names that compile.ts puts around a file. */
  #scopeOf(file: string, module: { exports: Exports }): object {
    const imports = this.imports.get(file) ?? callHost<ResolvedImport[]>('imports', file);
    this.imports.set(file, imports);
    // As in an exported project, the code lies in the project's folder, wherever that is.
    const path = ownPath();
    const filename = path.normalize(`${this.loaded('config.ts').ROOT as string}/${file}`);
    const dirname = path.dirname(filename);
    return {
      module,
      exports: module.exports,
      __filename: filename,
      __dirname: dirname,
      __importMeta: {
        url: `file:///${filename.replaceAll('\\', '/').replace(/^\//, '')}`,
        filename,
        dirname,
        resolve: RESOLVE,
      },
      require: (specifier: string) => {
        const imported = imports.find((each) => each.specifier === specifier);
        return this.#exportsOf(file, imported ?? { specifier, file: null, names: [] });
      },
      __import: async (specifier: string) => {
        const other = callHost<string | null>('resolve', file, String(specifier));
        if (other) await this.load(other);
        const imported = { specifier: String(specifier), file: other, names: [] };
        const exports = this.#exportsOf(file, imported) as Exports;
        return exports?.__esModule ? exports : { ...exports, default: exports };
      },
      __closes: (loop: object, source: never) => need('rare').closes(loop, source),
      __link: async (getters?: Getters) => {
        if (getters) defineExports(module.exports, getters);
        for (const { file } of imports) if (file && !this.#loaded.has(file)) await this.load(file);
      },
    };
  }
}
