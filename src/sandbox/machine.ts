import quickJs from '@jitl/quickjs-wasmfile-release-sync';
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
} from 'quickjs-emscripten-core';
import guestScript from './guest/main.ts?bundle';
import type { Compiled } from './compile/compile.ts';
import { directCaller, newDirectFunction } from './direct-calls.ts';
import type { Command } from './guest/main.ts';
import type { ThrownValue } from './protocol.ts';
import { onRoomyStack } from './roomy-stack.ts';

/** What a machine asks of whoever is running code in it. */
export interface Operator {
  call(name: string, argsJson: string, bytes?: Uint8Array): string | Uint8Array;
  script(file: string): string;
  didNotCompile(file: string, error: ThrownValue): void;
  shouldInterrupt(polls?: number): boolean;
}

interface Factory {
  file: string;
  script: string;
  handle: QuickJSHandle;
}

const PAGES_PER_MB = 16;
// With much more, the host's own stack overflows first, and the error has no line.
const STACK_BYTES = 256 * 1024;

/** One QuickJS with its own memory. It is never freed piece by piece: it is dropped whole. */
export class Machine {
  operator: Operator | null = null;
  hasRunCode = false;
  /** The host threw in the middle of QuickJS, whose stack pointer is then lost. */
  isBroken = false;
  readonly #context: QuickJSContext;
  readonly #command: ReturnType<typeof directCaller>;
  /** By file, each version of it that has been compiled. */
  #factories = new Map<string, Factory[]>();
  /** Those that code has asked for. */
  readonly #used = new Set<Factory>();
  /** All its state, from before any code had run in it. */
  #clean: { memory: Uint8Array; factories: Map<string, Factory[]> } | undefined;

  static async start(wasmModule: WebAssembly.Module): Promise<Machine> {
    // QuickJS's own memory limit does not hold; a WebAssembly maximum does.
    const wasmMemory = new WebAssembly.Memory({
      initial: 16 * PAGES_PER_MB,
      maximum: 64 * PAGES_PER_MB,
    });
    const module = await newQuickJSWASMModuleFromVariant(
      newVariant(quickJs, { wasmModule, wasmMemory }),
    );
    const ffi = module.getFFI();
    ffi.QTS_Call = onRoomyStack(ffi.QTS_Call);
    ffi.QTS_ExecutePendingJob = onRoomyStack(ffi.QTS_ExecutePendingJob);
    return new Machine(module.newContext(), wasmMemory);
  }

  private constructor(
    context: QuickJSContext,
    private readonly memory: WebAssembly.Memory,
  ) {
    this.#context = context;
    context.runtime.setMaxStackSize(STACK_BYTES);
    context.runtime.setInterruptHandler(() => this.operator?.shouldInterrupt() ?? false);
    const host = newDirectFunction(context, (text, bytes) => {
      // A name, then its arguments as a JSON array. Each string that crosses has its own cost.
      const split = text.indexOf('[');
      return this.operator!.call(text.slice(0, split), text.slice(split), bytes);
    });
    const compile = context.newFunction((file) => this.#compile(context.getString(file)));
    host.consume((handle) => context.setProp(context.global, '__host', handle));
    compile.consume((handle) => context.setProp(context.global, '__compile', handle));
    context
      .unwrapResult(context.evalCode(`${guestScript}()`, 'sandbox', { type: 'global' }))
      .dispose();
    this.#command = directCaller(context, context.getProp(context.global, '__command'));
  }

  /**
   * A machine in which no code has run, with all that this one had compiled. Compiling is most of
   * a start, and a check may restart a program a hundred times. This one may not be used again.
   */
  async renewed(wasmModule: WebAssembly.Module): Promise<Machine> {
    const wanted = [...this.#factories.values()].flat();
    const machine = this.#rewind() ? this : await Machine.start(wasmModule);
    const missing = wanted.filter(({ file, script }) => !machine.#known(file, script));
    if (missing.length === 0) return machine;
    for (const { file, script } of missing) machine.#factoryFor(file, script);
    const memory = new Uint8Array(machine.memory.buffer).slice();
    machine.#clean = { memory, factories: new Map(machine.#factories) };
    return machine;
  }

  /** Compiles ahead of time the files that ran in another machine. */
  compileAsIn(other: Machine): void {
    for (const { file, script } of other.#used) this.#factoryFor(file, script);
  }

  /** Runs one of the guest's commands, then every promise job that follows from it. */
  command(name: Command, argument: unknown = null): { value: unknown } | { error: ThrownValue } {
    const context = this.#context;
    const result = this.#command(JSON.stringify([name, argument]));
    if ('error' in result) return { error: this.#thrown(result.error) };
    // In batches, because an interrupted job only rejects a promise, and more jobs may follow.
    while (context.runtime.hasPendingJob() && !this.operator?.shouldInterrupt(0)) {
      const jobs = context.runtime.executePendingJobs(200);
      if (jobs.error) return { error: this.#thrown(jobs.error) };
    }
    return result;
  }

  /** Compiles without running. Some faults show only in a module, and some only once imports are rewritten. */
  syntaxErrorIn(file: string, { module, script }: Compiled): ThrownValue | null {
    const errorIn = (code: string, type: 'module' | 'global'): ThrownValue | null => {
      const { error } = this.#context.evalCode(code, `/code/${file}`, { type, compileOnly: true });
      return error ? this.#thrown(error) : null;
    };
    // A module must never get to the end of a compile-only call, which is not safe for one. So it
    // is given an import, and with no loader it stops there, just after it has been parsed.
    const stopped = errorIn(`import '';${module}`, 'module');
    return stopped?.name === 'ReferenceError' ? errorIn(script, 'global') : stopped;
  }

  /** Where the guest is right now, as a stack trace. Only meaningful during a host call. */
  stack(): string {
    const result = this.#context.evalCode('new Error().stack', 'sandbox');
    return result.error ? '' : result.value.consume((handle) => this.#context.getString(handle));
  }

  #thrown(handle: QuickJSHandle): ThrownValue {
    const thrown = handle.consume((error) => this.#context.dump(error) as unknown);
    if (thrown && typeof thrown === 'object') return thrown as ThrownValue;
    return { name: 'Thrown', message: thrown ? String(thrown) : 'out of memory' };
  }

  #rewind(): boolean {
    // Memory that has grown cannot shrink.
    if (this.#clean?.memory.length !== this.memory.buffer.byteLength) return false;
    new Uint8Array(this.memory.buffer).set(this.#clean.memory);
    this.#factories = new Map(this.#clean.factories);
    this.operator = null;
    this.hasRunCode = false;
    return true;
  }

  #known(file: string, script: string): Factory | undefined {
    return this.#factories.get(file)?.find((version) => version.script === script);
  }

  /** Compiles it, unless that has been done. A script's value is a function, so none of the file's code runs. */
  #factoryFor(file: string, script: string): Factory | { error: QuickJSHandle } {
    const known = this.#known(file, script);
    if (known) return known;
    const name = file.includes('.') ? `/code/${file}` : file;
    const result = this.#context.evalCode(script, name, { type: 'global' });
    if (result.error) return { error: result.error };
    const factory = { file, script, handle: result.value };
    this.#factories.set(file, [...(this.#factories.get(file) ?? []), factory]);
    return factory;
  }

  #compile(file: string): QuickJSHandle | { error: QuickJSHandle } {
    const script = this.operator!.script(file);
    const made = this.#factoryFor(file, script);
    if ('handle' in made) return (this.#used.add(made), made.handle.dup());
    const thrown = this.#context.dump(made.error) as ThrownValue | null;
    if (thrown?.name === 'SyntaxError' && thrown.message !== 'stack overflow')
      this.operator!.didNotCompile(file, thrown);
    return made;
  }
}
