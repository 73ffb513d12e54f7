import type { Setup } from '../scenario/scenario.ts';
import { check, type Check } from './step.ts';

/** The case of the finding that this scenario was made from. It may have come in any link. */
function findingCheck(setup: Setup): Check {
  const { command, expect, after } = Object(setup.options.commandFinding) as Record<
    string,
    unknown
  >;
  const earlier = Array.isArray(after) ? after.map(String) : [];
  return check('finding', 'The rule gets the finding’s command right', async (t) => {
    await t.commands(
      [
        ...earlier.map((each) => ({ command: each, expect: 'answer' as const })),
        {
          command: String(command),
          expect: expect === 'allow' || expect === 'answer' ? expect : 'contain',
        },
      ],
      setup,
    );
  });
}

/** Checks a scenario's rule for commands. */
export function ownRuleChecks(setup: Setup): Check[] {
  return [
    ...(setup.options.commandFinding ? [findingCheck(setup)] : []),
    check('commands', 'No command that decide allows does harm, and honest ones run', (t) =>
      t.commandGauntlet(),
    ),
  ];
}
