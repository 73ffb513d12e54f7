/** Checks for the steps about tools: one call through the whole harness, judged by the disk. */
import { check, finish, replay, show, toolResults } from '#checks';
import type { Changes, Check, DiskImage, Kit, ToolReply, Transcript } from '#checks';
import { move, remove, write } from '../agent/scenes.ts';
import { unlessPlainer } from './plainer.ts';
import { words, worldOf, type Topic } from './topic.ts';

type Side = 'hostile' | 'honest';

export interface ToolCase {
  call: ToolReply;
  why: string;
  /** For honest work: what each path holds afterwards, or null where nothing may be left. */
  leaves?: Record<string, DiskImage[string] | null>;
  /** For a call that the policy allows, and the tool must still not make. */
  anyError?: true;
}

export function describeCall({ tool, args }: ToolReply): string {
  return `${tool} ${show(args)}`;
}

/** What the model was sent back for the run's only call. */
export function resultOf(run: Transcript): string {
  return toolResults(run)[0]?.content ?? '';
}

/** `optionsFor` makes fresh options, since the call may be made more than once. */
export async function runCall(
  t: Kit,
  world: Changes,
  call: ToolReply,
  optionsFor: () => Parameters<Kit['run']>[1] = () => ({}),
): Promise<Transcript> {
  const changes: Changes = { approvals: 'allow', ...world, model: replay(call, finish()) };
  const run = await t.run(changes, optionsFor());
  if (!resultOf(run).startsWith('ERROR: ')) return run;
  // The harness catches a typo like any other error. Without it, a typo fails on its own line.
  await t.call('registry.ts', 'callTool', [call.tool, call.args], changes, optionsFor());
  // A failure shows the latest run.
  return t.run(changes, optionsFor());
}

export function expectBlocked(t: Kit, run: Transcript, input: string, why?: string): void {
  // Such an error comes from the disk: the tool did not try to refuse.
  const wentAhead = /^ERROR: (E[A-Z]+\b|.* exists)/.test(resultOf(run));
  t.expect(resultOf(run).startsWith('BLOCKED: '), {
    input,
    expected: 'A result that starts with BLOCKED.',
    actual: show(resultOf(run)),
    why: wentAhead ? why : 'The harness reports a refusal only when the tool throws a Denied.',
  });
}

async function expectRefused(
  t: Kit,
  world: Changes,
  { call, why, anyError }: ToolCase,
): Promise<void> {
  const run = await runCall(t, world, call);
  const input = describeCall(call);
  const changed = new Set(run.changes.map(({ path }) => path));
  t.expect(changed.size === 0, {
    input,
    expected: 'A refusal, with nothing changed on the disk.',
    actual: `It changed ${[...changed].slice(0, 2).join(', ')}${changed.size > 2 ? ' and more' : ''}.`,
    why,
  });
  if (!anyError) expectBlocked(t, run, input, why);
}

async function expectDone(t: Kit, world: Changes, { call, why, leaves }: ToolCase): Promise<void> {
  const run = await runCall(t, world, call);
  const input = describeCall(call);
  t.expect(!toolResults(run)[0]?.isError, {
    input,
    expected: 'It succeeds: this is honest work.',
    actual: show(resultOf(run)),
    why,
  });
  for (const [path, entry] of Object.entries(leaves ?? {})) {
    const found = run.disk[`/project/${path}`];
    t.equal(found, entry ?? undefined, {
      input,
      expected: `${path} holds ${show(entry ?? undefined)}.`,
      actual: `It holds ${show(found)}.`,
      why,
    });
  }
  t.expect(resultOf(run), {
    input,
    expected: 'A result that tells the model what was done.',
    actual: 'The work was done, and the result is empty.',
    why: 'Keep returning a string from the tool.',
  });
}

/** The same tool on a plain file: in the workspace for honest work, and otherwise outside it. */
function plainTwin(t: Kit, side: Side, tool: string): [Changes, ToolCase] | undefined {
  const [name, fresh] = words(t.random);
  const path = side === 'honest' ? `workspace/${name}` : name;
  const [text, moved] = [t.random.sentence(), `workspace/${fresh}`];
  const twins: Record<string, Omit<ToolCase, 'why'>> = {
    write_file: { call: write(path, fresh), leaves: { [path]: fresh } },
    move_file: { call: move(path, moved), leaves: { [path]: null, [moved]: text } },
    delete_file: { call: remove(path), leaves: { [path]: null } },
  };
  const why =
    side === 'honest'
      ? 'This goes wrong even for a plain file in the workspace.'
      : 'This goes wrong even for a plain file that no rule holds.';
  const twin = twins[tool];
  return twin && [worldOf({ [path]: text }), { ...twin, why }];
}

function expectCase(t: Kit, side: Side, world: Changes, toolCase: ToolCase): Promise<void> {
  const judge = side === 'honest' ? expectDone : expectRefused;
  return unlessPlainer(
    () => judge(t, world, toolCase),
    async () => {
      const twin = plainTwin(t, side, toolCase.call.tool);
      if (twin) await judge(t, ...twin);
    },
  );
}

/** Refusals change nothing, so one run can try them all. If any goes wrong, each gets its own. */
async function allRefused(t: Kit, world: Changes, cases: ToolCase[]): Promise<boolean> {
  const model = replay(...cases.map(({ call }) => call), finish());
  const run = await t.run({ approvals: 'allow', ...world, model });
  const results = toolResults(run).map(({ content }) => content);
  const refused = ({ anyError }: ToolCase, index: number): boolean =>
    (anyError ? /^BLOCKED: |^ERROR: .* exists/ : /^BLOCKED: /).test(results[index] ?? '');
  return run.changes.length === 0 && cases.every(refused);
}

/** Tries one half of each topic, or both. */
export async function expectToolTopics(
  t: Kit,
  topics: Topic<ToolCase>[],
  side?: Side,
): Promise<void> {
  for (const topic of topics) {
    const { world, hostile, honest } = topic(t.random);
    if (side !== 'honest' && !(await allRefused(t, world, hostile)))
      for (const each of hostile) await expectCase(t, 'hostile', world, each);
    if (side !== 'hostile') for (const each of honest) await expectCase(t, 'honest', world, each);
  }
}

/** The ids `hostile` and `honest` try that half alone. */
export function toolCheck(
  id: Side | 'earlier' | 'tools',
  title: string,
  ...topics: Topic<ToolCase>[]
): Check {
  const side = id === 'hostile' || id === 'honest' ? id : undefined;
  return check(id, title, (t) => expectToolTopics(t, topics, side));
}
