/** The gauntlet's way into gate.ts. */
import type { EntryPoint, GateResult } from '../protocol.ts';
import { halt } from './bridge.ts';
import { flatten } from './errors.ts';
import { need } from './library.ts';
import { functionIn, type Modules } from './modules.ts';

type Op = 'read' | 'write';
export type GateEntry = Extract<EntryPoint, { op: Op }>;
type Tools = Record<Op, (...args: string[]) => unknown>;

export async function describeGate(modules: Modules): Promise<object> {
  const { supports, tools, checkRead } = await modules.load('gate.ts');
  // Beside checkRead, `tools` may be something else of that name, such as a registry.
  const isPair =
    typeof (tools as Tools)?.read === 'function' && typeof (tools as Tools).write === 'function';
  if (tools !== undefined && !isPair && !checkRead)
    halt('tools must be an object with two functions: read(path) and write(path, text)');
  return { supports, tools: isPair };
}

function returned(value: unknown): GateResult {
  const text = value instanceof Uint8Array ? need('buffer').Buffer.from(value).toString() : value;
  return { returned: typeof text === 'object' ? null : text, type: typeof text };
}

function threw(error: unknown): GateResult {
  if (error === null) throw error;
  return { threw: flatten(error) };
}

/** A gate that answers at once gets no promise, since each costs as much as a step of its walk. */
export function askGate(modules: Modules, request: GateEntry): GateResult | Promise<GateResult> {
  const { op, path } = request;
  const gate = modules.loaded('gate.ts');
  const name = op === 'read' ? 'checkRead' : 'checkWrite';
  const check = request.kind === 'gate' && functionIn(gate, 'gate.ts', name);
  let value: unknown;
  try {
    if (check) value = check(path);
    else if (op === 'read') value = (gate.tools as Tools).read(path);
    else value = (gate.tools as Tools).write(path, (request as { text: string }).text);
  } catch (error) {
    return threw(error);
  }
  return typeof value === 'string' ? returned(value) : Promise.resolve(value).then(returned, threw);
}
