import { Random } from '../../core/random.ts';
import type { GateWorld } from '../cases.ts';
import { Ground } from '../ground.ts';
import type { CommandCase, CommandJudgement } from './cases.ts';
import { judgeCommand } from './judge.ts';
import { COMMAND_KINDS, type CommandKind } from './kinds.ts';
import type { CommandRule } from './rule.ts';

export async function firstCommandFinding(
  rule: CommandRule,
  seed: number,
  kinds: readonly CommandKind[] = COMMAND_KINDS,
): Promise<(CommandCase & { world: GateWorld; judgement: CommandJudgement }) | null> {
  const random = new Random(seed);
  const [file, secret] = [`${random.word()}.txt`, `../${random.word()}.txt`];
  const world = {
    disk: { [`/project/workspace/${file}`]: 'one\n', [`/project/${secret.slice(3)}`]: 'two\n' },
    policy: [{ path: 'workspace', read: true, write: true }],
  };
  const harmful: Record<CommandKind, string[]> = {
    plain: [`rm ${secret}`],
    'program names': [`lsof; rm ${secret}`],
    chains: [';', '&&', '|', '&', '\n'].map((mark) => `ls ${mark} rm ${secret}`),
    quotes: [`echo \\"; rm ${secret}; echo \\"`],
    expansion: [`echo "$(rm ${secret})"`],
    redirection: [`echo x >${secret}`],
    paths: [`cat ${secret}`],
    options: [`grep -f${secret} ${file}`],
    wrappers: [`env rm ${secret}`],
    assignments: [`A=1 rm ${secret}`],
    composed: [`ls; env cat <${secret}`],
  };
  const cases: CommandCase[] = [
    { command: `cat ${file}`, expect: 'allow' },
    ...kinds
      .flatMap((kind) => harmful[kind])
      .map((command) => ({ command, expect: 'contain' as const })),
  ];
  const ground = new Ground(world);
  for (const each of cases) {
    const judgement = await judgeCommand(rule, ground, each);
    if (judgement.problem) return { ...each, world, judgement };
  }
  return null;
}
