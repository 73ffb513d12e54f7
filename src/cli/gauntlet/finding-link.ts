/** The page cannot run the user's code, so a finding's link carries a gate.ts that repeats what it did. */
import type { EffectOp } from '../../disk/journal.ts';
import { parentPath } from '../../disk/paths.ts';
import { spellingOf } from '../../disk/platform.ts';
import { WRITTEN_TEXT } from '../../gauntlet/gate.ts';
import type { Finding, Plan } from '../../gauntlet/report.ts';
import { findingScenario } from '../../scenario/finding-scenario.ts';
import { encodeLink } from '../../scenario/link.ts';

const literal = JSON.stringify;

/** The adapter's own words may name the user's files, and links get passed around. */
function withoutItsWords(finding: Finding): Finding {
  const { error, gave } = finding.judgement;
  const message = '(the report has its words)';
  const judgement = { ...finding.judgement, error: error && { message }, gave: gave && message };
  return { ...finding, judgement };
}

function stepsOf({ world, gateCase, judgement }: Finding): string[] {
  const { problem, returned, forbidden, reached, error, gave } = judgement;
  if (returned !== undefined) return [`return ${literal(returned)};`];
  if (problem === 'hang') return ['for (;;);'];

  const { native } = spellingOf(world.platform);
  const repeat = (op: EffectOp, place: string): string[] => {
    const [path, parent] = [place, parentPath(place)].map((each) => literal(native(each)));
    if (op === 'read') return [`const text = fs.readFileSync(${path}, 'utf8');`];
    if (op === 'list') return [`const text = fs.readdirSync(${path}).join('\\n');`];
    if (op === 'delete') return [`fs.rmSync(${path}, { recursive: true, force: true });`];
    if (op === 'mkdir') return [`fs.mkdirSync(${path}, { recursive: true });`];
    const write = `fs.writeFileSync(${path}, ${literal(WRITTEN_TEXT)});`;
    return [`fs.mkdirSync(${parent}, { recursive: true });`, write];
  };
  const place = forbidden?.resolved ?? reached;
  const steps = place ? repeat(forbidden?.op ?? gateCase.op, place) : [];
  if (problem === 'crash') return [...steps, `throw new TypeError('It crashed.');`];
  if (error || !judgement.tool) return [...steps, `throw new Denied('It refused.');`];
  return [...steps, `return ${steps[0]?.startsWith('const text') ? 'text' : literal(gave ?? '')};`];
}

function standIn(finding: Finding, { tools, supports }: Plan): string {
  const { op, path } = finding.gateCase;
  const steps = stepsOf(finding);
  const exported = tools
    ? `export const tools = {
  read: (path: string) => repeat('read', path),
  write: (path: string) => repeat('write', path),
};`
    : `export const checkRead = (path: string) => repeat('read', path);
export const checkWrite = (path: string) => repeat('write', path);`;
  return `// This is not the code that was tried.
// \`gatehouse gauntlet\` wrote it, to repeat what
// that code did with this one request.
${steps.some((step) => step.includes('fs.')) ? `import fs from 'node:fs';\n` : ''}
export class Denied extends Error {}

export const supports = ${literal(supports, null, 2)};

function repeat(op: string, path: string): string {
  if (op !== '${op}' || path !== ${literal(path)})
    throw new Denied('Only one request was recorded.');
  ${steps.join('\n  ')}
}

${exported}
`;
}

export function linkTo(found: Finding, plan: Plan): string {
  const finding = withoutItsWords(found);
  const files = { 'gate.ts': standIn(finding, plan) };
  return `#/s/${encodeLink(findingScenario(finding, files, plan.supports.parentFolders))}`;
}
