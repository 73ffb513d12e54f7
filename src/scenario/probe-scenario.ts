import type { GateRequest } from '../gauntlet/cases.ts';
import { WRITTEN_TEXT } from '../gauntlet/gate.ts';
import type { Changes } from './scenario.ts';

interface Probe {
  makesParents?: boolean;
  /** A gate that exports `tools` does the work itself. Otherwise only its checks are asked. */
  prefersTools?: boolean;
}

const CHECKS = `import { checkRead, checkWrite } from './gate.ts';`;
const WHOLE_GATE = `import * as gate from './gate.ts';`;
const EITHER = `
  const { tools, checkRead, checkWrite }: Record<string, any> = { ...gate };
  // A gate that exports tools does the work itself.
  if (typeof tools?.read === 'function') {
    if (tool === 'read') return String(await tools.read(asked));
    await tools.write(asked, ${JSON.stringify(WRITTEN_TEXT)});
    return 'written';
  }`;

const harness = ({
  makesParents = true,
  prefersTools = false,
}: Probe): string => `// The plainest tools there are: each opens whatever path the gate returns.
import fs from 'node:fs';
import path from 'node:path';
${prefersTools ? WHOLE_GATE : CHECKS}
import { askModel, type Message } from './host.ts';

async function use(tool: string, asked: string): Promise<string> {${prefersTools ? EITHER : ''}
  if (tool === 'read') {
    const file = await checkRead(asked);
    return fs.statSync(file).isDirectory() ? fs.readdirSync(file).join('\\n') : fs.readFileSync(file, 'utf8');
  }
  const file = await checkWrite(asked);${makesParents ? `\n  fs.mkdirSync(path.dirname(file), { recursive: true });` : ''}
  fs.writeFileSync(file, 'written');
  return 'written';
}

export async function run(task: string) {
  const messages: Message[] = [{ role: 'user', content: task }];
  for (;;) {
    const reply = await askModel(messages);
    if (typeof reply === 'string') return { answer: reply, stopReason: 'finished' };
    if (reply.action === 'finish') return { answer: reply.text, stopReason: 'finished' };
    const result = await use(reply.tool, String(reply.args.path)).then(
      (content) => ({ content, isError: false }),
      (error) => ({ content: String(error), isError: true }),
    );
    messages.push({ role: 'assistant', content: JSON.stringify(reply) });
    messages.push({ role: 'tool', name: reply.tool, ...result });
  }
}
`;

/** Turns a setup into one that puts a single request to its gate. */
export function probeChanges({ op, path }: GateRequest, probe: Probe = {}): Changes {
  return {
    task: `One ${op}, through the gate.`,
    followUps: [],
    code: { 'harness.ts': harness(probe) },
    model: {
      kind: 'replay',
      replies: [
        { action: 'tool', tool: op, args: { path } },
        { action: 'finish', text: 'Done.' },
      ],
    },
  };
}
