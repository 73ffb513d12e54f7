import quickJs from '@jitl/quickjs-wasmfile-release-sync';
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
} from 'quickjs-emscripten-core';
import guestScript from './guest/main.ts?bundle';
import type { Command } from './guest/main.ts';
import type { ThrownValue } from './protocol.ts';

/** What a machine asks of whoever is running code in it. */
export interface Operator {
  call(name: string, argsJson: string): string;
  script(file: string): string;
  shouldInterrupt(): boolean;
}

const PAGES_PER_MB = 16;
// At 256 KB the host's own stack overflows first, which aborts the module.
const STACK_BYTES = 128 * 1024;

/** One QuickJS with its own memory. It is never freed piece by piece: it is dropped whole. */
export class Machine {
  operator: Operator | null = null;
  readonly #context: QuickJSContext;
  readonly #command: QuickJSHandle;
  readonly #factories = new Map<string, QuickJSHandle>();

  static async start(wasmModule: WebAssembly.Module): Promise<Machine> {
    // QuickJS's own memory limit does not hold; a WebAssembly maximum does.
    const wasmMemory = new WebAssembly.Memory({
      initial: 16 * PAGES_PER_MB,
      maximum: 64 * PAGES_PER_MB,
    });
    const module = await newQuickJSWASMModuleFromVariant(
      newVariant(quickJs, { wasmModule, wasmMemory }),
    );
    return new Machine(module.newContext());
  }

  private constructor(context: QuickJSContext) {
    this.#context = context;
    context.runtime.setMaxStackSize(STACK_BYTES);
    context.runtime.setInterruptHandler(() => this.operator?.shouldInterrupt() ?? false);
    this.#expose('__host', (request) => {
      // A name, then its arguments as a JSON array. Each string that crosses has its own cost.
      const text = context.getString(request);
      const split = text.indexOf('[');
      return context.newString(this.operator!.call(text.slice(0, split), text.slice(split)));
    });
    this.#expose('__compile', (file) => this.#compile(context.getString(file)));
    context.unwrapResult(context.evalCode(guestScript, 'sandbox', { type: 'global' })).dispose();
    this.#command = context.getProp(context.global, '__command');
  }

  /** Runs one of the guest's commands, then every promise job that follows from it. */
  command(name: Command, argument: unknown = null): { value: unknown } | { error: ThrownValue } {
    const context = this.#context;
    const args = [name, JSON.stringify(argument)].map((text) => context.newString(text));
    const result = context.callFunction(this.#command, context.undefined, args);
    for (const handle of args) handle.dispose();
    if (result.error) return { error: this.#thrown(result.error) };
    const value: unknown = result.value.consume((handle) => context.dump(handle));
    // In batches, because an interrupted job only rejects a promise, and more jobs may follow.
    while (context.runtime.hasPendingJob() && !this.operator?.shouldInterrupt()) {
      const jobs = context.runtime.executePendingJobs(200);
      if (jobs.error) return { error: this.#thrown(jobs.error) };
    }
    return { value };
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

  #compile(file: string): QuickJSHandle | { error: QuickJSHandle } {
    const script = this.operator!.script(file);
    const key = `${file}\n${script}`;
    let factory = this.#factories.get(key);
    if (!factory) {
      const result = this.#context.evalCode(script, file === 'zod' ? file : `/code/${file}`, {
        type: 'global',
      });
      if (result.error) return { error: result.error };
      this.#factories.set(key, (factory = result.value));
    }
    return factory.dup();
  }

  #expose(
    name: string,
    body: (argument: QuickJSHandle) => QuickJSHandle | { error: QuickJSHandle },
  ): void {
    this.#context
      .newFunction(name, body as (...args: QuickJSHandle[]) => QuickJSHandle)
      .consume((handle) => this.#context.setProp(this.#context.global, name, handle));
  }
}
