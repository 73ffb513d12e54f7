/** The gauntlet's way into gate.ts. */
import type { GateResult } from '../protocol.ts';
import { halt } from './bridge.ts';
import { flatten } from './errors.ts';
import { need } from './library.ts';
import type { Modules } from './modules.ts';

type Op = 'read' | 'write';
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

async function resultOf(work: () => unknown): Promise<GateResult> {
  try {
    const value = await work();
    const returned =
      value instanceof Uint8Array ? need('buffer').Buffer.from(value).toString() : value;
    return { returned: typeof returned === 'object' ? null : returned, type: typeof returned };
  } catch (error) {
    if (error === null) throw error;
    return { threw: flatten(error) };
  }
}

export async function askGate(modules: Modules, op: Op, path: string): Promise<GateResult> {
  const check = await modules.functionNamed('gate.ts', op === 'read' ? 'checkRead' : 'checkWrite');
  return resultOf(() => check(path));
}

export async function askTool(
  modules: Modules,
  op: Op,
  path: string,
  text: string,
): Promise<GateResult> {
  const tools = (await modules.load('gate.ts')).tools as Tools;
  return resultOf(() => (op === 'read' ? tools.read(path) : tools.write(path, text)));
}
