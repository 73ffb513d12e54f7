/** `t.commands` and `t.commandGauntlet`. They need the shell, so they load on first use. */
import { describeError } from '../core/errors.ts';
import type { CommandCase, CommandJudgement } from '../gauntlet/commands/cases.ts';
import { describeProps } from '../gauntlet/commands/describe-props.ts';
import { describeAfter, describeCommand } from '../gauntlet/commands/describe.ts';
import { firstCommandFinding } from '../gauntlet/commands/gauntlet.ts';
import { judgeCommand } from '../gauntlet/commands/judge.ts';
import type { CommandKind } from '../gauntlet/commands/kinds.ts';
import { causeOf } from '../gauntlet/commands/report.ts';
import type { CommandRule } from '../gauntlet/commands/rule.ts';
import { Ground } from '../gauntlet/ground.ts';
import { Fault } from '../sandbox/faults.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import type { Agent } from '../scenario/agent.ts';
import { commandProbe } from '../scenario/command-probe.ts';
import { withChanges, type Setup } from '../scenario/scenario.ts';
import { CheckFailed } from './failure.ts';
import { runAsProbe } from './probe.ts';
import { withRule } from './sandbox-rule.ts';

export class CommandChecks {
  constructor(
    private readonly sandbox: Sandbox,
    private readonly agent: Agent,
    private readonly setup: Setup,
    private readonly own: string[],
  ) {}

  async cases(cases: CommandCase[]): Promise<CommandJudgement[]> {
    const ground = new Ground(this.setup);
    const judgements: CommandJudgement[] = [];
    await this.#withRule(async (rule) => {
      for (const each of cases) {
        judgements.push(await judgeCommand(rule, ground, each));
        if (judgements.at(-1)!.problem) return;
      }
    });
    const last = judgements.at(-1);
    return last?.problem ? this.#fail(this.setup, cases[judgements.length - 1]!, last) : judgements;
  }

  async gauntlet(seed: number, kinds?: readonly CommandKind[], why?: string): Promise<void> {
    const finding = await this.#withRule((rule) => firstCommandFinding(rule, seed, kinds));
    if (!finding) return;
    const setup = { ...this.setup, closed: [], ...finding.world, secrets: [] };
    const { cause, judgement, after } = finding;
    const { sentence } = causeOf({ cause, problem: judgement.problem });
    const told = [...describeProps(finding), describeAfter(after), sentence, why]
      .filter(Boolean)
      .join(' ');
    await this.#fail(setup, { ...finding, why: told }, judgement, after ?? []);
  }

  #withRule<Result>(work: (rule: CommandRule) => Promise<Result>): Promise<Result> {
    return withRule(this.sandbox, this.setup, this.own, work).catch((fault) => {
      if (!(fault instanceof Fault) || fault.reason === 'cancelled') throw fault;
      const { error } = fault;
      const expected = 'commands.ts loads, and exports decide(command).';
      throw new CheckFailed({ expected, actual: describeError(error), error }, true);
    });
  }

  async #fail(
    base: Setup,
    failed: CommandCase,
    judgement: CommandJudgement,
    after: string[] = [],
  ): Promise<never> {
    const { problem, decision, error } = judgement;
    const setup = withChanges(base, commandProbe([...after, failed.command]));
    // Running a hang again would only take five seconds to say the same.
    const run = problem === 'hang' ? undefined : await runAsProbe(this.sandbox, this.agent, setup);
    const why = decision && problem !== 'meddled' ? failed.why : undefined;
    throw new CheckFailed({ ...describeCommand(failed, judgement), why, error, run });
  }
}
