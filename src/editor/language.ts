import {
  createSystem,
  createVirtualTypeScriptEnvironment,
  type VirtualTypeScriptEnvironment,
} from '@typescript/vfs';
import ts from 'typescript';
import typeFiles from 'virtual:types';
import type { Files } from '../core/files.ts';

export interface TypeProblem {
  from: number;
  to: number;
  message: string;
}

export interface Description {
  from: number;
  to: number;
  signature: string;
  documentation: string;
}

export interface Suggestion {
  label: string;
  kind: string;
  /** TypeScript's rank: lower comes first. */
  rank: number;
}

const OPTIONS: ts.CompilerOptions = {
  strict: true,
  target: ts.ScriptTarget.ES2023,
  lib: ['es2024'],
  module: ts.ModuleKind.Preserve,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  moduleDetection: ts.ModuleDetectionKind.Force,
  allowImportingTsExtensions: true,
  noEmit: true,
  skipLibCheck: true,
  types: [],
};

const pathOf = (file: string): string => `/code/${file}`;

/** TypeScript's language service over the learner's files with Node's types and those of the given modules. */
export class Language {
  readonly #environment: VirtualTypeScriptEnvironment;
  #files = new Map<string, string>();

  constructor() {
    const system = createSystem(new Map(Object.entries(typeFiles)));
    const folders = new Set(
      Object.keys(typeFiles).flatMap((path) =>
        path.split('/').map((_, index, names) => names.slice(0, index).join('/') || '/'),
      ),
    );
    system.directoryExists = (path) =>
      folders.has(path.replace(/(.)\/$/, '$1')) || path.startsWith('/code/');
    this.#environment = createVirtualTypeScriptEnvironment(
      system,
      ['/node_modules/@types/node/index.d.ts'],
      ts,
      OPTIONS,
    );
  }

  update(files: Files): void {
    const next = new Map(Object.entries(files).filter(([name]) => name.endsWith('.ts')));
    for (const name of this.#files.keys()) {
      if (!next.has(name)) this.#environment.deleteFile(pathOf(name));
    }
    for (const [name, text] of next) {
      // The virtual system takes an empty file for a missing one.
      if (this.#files.get(name) !== text) this.#environment.createFile(pathOf(name), text || '\n');
    }
    this.#files = next;
  }

  problems(file: string): TypeProblem[] {
    const service = this.#environment.languageService;
    const found = [
      ...service.getSyntacticDiagnostics(pathOf(file)),
      ...service.getSemanticDiagnostics(pathOf(file)),
    ];
    return found.map(({ start = 0, length = 0, messageText }) => ({
      from: start,
      to: start + length,
      message: ts.flattenDiagnosticMessageText(messageText, '\n'),
    }));
  }

  suggestions(file: string, position: number): Suggestion[] {
    const found = this.#environment.languageService.getCompletionsAtPosition(
      pathOf(file),
      position,
      {},
    );
    return (found?.entries ?? []).map(({ name, kind, sortText }) => ({
      label: name,
      kind,
      rank: parseInt(sortText) || 0,
    }));
  }

  describe(file: string, position: number): Description | null {
    const info = this.#environment.languageService.getQuickInfoAtPosition(pathOf(file), position);
    if (!info) return null;
    return {
      from: info.textSpan.start,
      to: info.textSpan.start + info.textSpan.length,
      signature: ts.displayPartsToString(info.displayParts),
      documentation: ts.displayPartsToString(info.documentation),
    };
  }
}
