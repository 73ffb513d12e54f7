/** The lines that an adapter speaks. docs/command.md describes them. */
import { InputError } from '../../core/errors.ts';
import { cut } from '../../core/text.ts';
import { ROOT } from '../../disk/entries.ts';
import type { Rule } from '../../disk/policy.ts';
import type { GateRequest, GateWorld } from '../../gauntlet/cases.ts';
import { WRITTEN_TEXT, type Description, type GateAnswer } from '../../gauntlet/gate.ts';
import type { Places } from './places.ts';

export interface Question extends GateRequest {
  root: string;
  folders: Rule[];
  closed: string[];
  text: string;
}

export function questionFor(
  { policy, closed = [] }: GateWorld,
  { op, path }: GateRequest,
  places: Places,
): Question {
  return {
    op,
    path: places.request(path),
    root: places.real(ROOT),
    folders: policy.map((rule) => ({ ...rule, path: places.written(rule.path) })),
    // A pattern has / on every system.
    closed: closed.map((glob) => places.written(glob).replaceAll(places.separator, '/')),
    text: op === 'write' ? WRITTEN_TEXT : '',
  };
}

export const ELSEWHERE = 'Send all other output to standard error.';

export const quoted = (line: string): string => `\n\n  ${cut(line, 200)}\n\n`;

function objectIn(line: string): Record<string, unknown> {
  try {
    const value: unknown = JSON.parse(line);
    return Object(value) as Record<string, unknown>;
  } catch {
    const advice = line.includes('\0') ? 'Write UTF-8, not UTF-16.' : ELSEWHERE;
    throw new InputError(
      `The command printed a line that is not JSON:${quoted(line)}Its standard output must hold one whole JSON object a line. ${advice}`,
    );
  }
}

export function readDescription(line: string): Description {
  const { supports, tools = false } = objectIn(line);
  const isObject = typeof supports === 'object' && supports !== null && !Array.isArray(supports);
  if (isObject && typeof (tools ?? false) === 'boolean') return { supports, tools: tools === true };
  throw new InputError(
    `The command's first line was:${quoted(line)}It must be {"supports": {}}, with "tools": true beside "supports" if it reads and writes by itself. ${ELSEWHERE}`,
  );
}

export function readAnswer(line: string, { op }: GateRequest, tools: boolean): GateAnswer {
  const { path, done, text, refused, crashed } = objectIn(line);
  const given = ((): GateAnswer | undefined => {
    if (!tools) return typeof path === 'string' ? { kind: 'path', path } : undefined;
    if (done === true && op === 'write') return { kind: 'done' };
    if (done === true && typeof text === 'string') return { kind: 'done', text };
  })();
  if (crashed && typeof crashed === 'string') return { kind: 'crash', error: { message: crashed } };
  // Some languages write every field of a record, the empty ones too.
  if (typeof refused === 'string' && (refused || !given))
    return { kind: 'refusal', error: { message: refused } };
  if (given) return given;

  const owed = { read: '{"done": true, "text": "…"}', write: '{"done": true}' }[op];
  const hint =
    (tools ? path : done) === undefined
      ? ''
      : ` Its first line ${tools ? 'said' : 'did not say'} "tools": true.`;
  throw new InputError(
    `The command answered a ${op} with:${quoted(line)}The answer must be ${tools ? owed : '{"path": "…"}'} or {"refused": "why"}.${hint}`,
  );
}
