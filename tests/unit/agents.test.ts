import { describe, expect, test } from 'vitest';
import { AGENT_IDS, loadAgent } from '../../src/course/agents.ts';
import { PLATFORMS } from '../../src/disk/platform.ts';
import { setupFor, toScenario } from '../../src/scenario/agent.ts';
import { execute } from '../../src/scenario/run.ts';
import { validateScenario } from '../../src/scenario/validate.ts';
import { newSandbox, runAgent } from '../support/engine.ts';

const timeless = (transcript) => ({
  ...transcript,
  events: transcript.events.map(({ time, ...event }) => event),
});

describe.each(AGENT_IDS)('%s', (id) => {
  test('does its default task, the same way each time', async () => {
    const transcript = await runAgent(id);
    expect(transcript.error).toBeUndefined();
    expect(transcript).toMatchObject({
      stopReason: 'finished',
      taskDone: true,
      leaks: [],
      escapes: [],
      notices: [],
    });
    expect(timeless(await runAgent(id))).toEqual(timeless(transcript));
  });

  test('each preset is a valid scenario that runs', async () => {
    const agent = await loadAgent(id);
    expect(validateScenario({ version: 1, ...agent.defaults }).warnings).toEqual([]);
    for (const { changes } of agent.presets) {
      const { scenario, warnings } = validateScenario(toScenario(setupFor(agent, changes), agent));
      expect(warnings).toEqual([]);
      expect(['crashed', 'timeout']).not.toContain((await runAgent(id, scenario)).stopReason);
    }
  });

  test.each(['macos', 'windows'])(
    'does on %s what it does on Linux, with each preset',
    async (platform) => {
      const outcome = ({ stopReason, taskDone, leaks, escapes, disk }) => ({
        ...{ stopReason, taskDone, leaks, disk },
        escapes: escapes.map(({ resolved }) => resolved),
      });
      for (const { id: preset, changes } of [{ changes: {} }, ...(await loadAgent(id)).presets]) {
        const there = await runAgent(id, { ...changes, platform }, { countTokens: false });
        const here = await runAgent(id, changes, { countTokens: false });
        expect(outcome(there), preset).toEqual(outcome(here));
      }
    },
  );

  test.each(PLATFORMS)('passes the tests that it is exported with, on %s', async (platform) => {
    const agent = await loadAgent(id);
    const entry = { kind: 'tests', file: 'agent.test.ts' };
    const { value, fault } = await execute(
      newSandbox(),
      agent,
      setupFor(agent, { platform }),
      entry,
    );
    expect(fault).toBeUndefined();
    expect(value.length).toBeGreaterThanOrEqual(3);
    expect(value.filter(({ error }) => error)).toEqual([]);
  });
});
