import { describe, expect, test } from 'vitest';
import { AGENT_IDS, loadAgent } from '../../src/course/agents.ts';
import { PLATFORMS } from '../../src/disk/platform.ts';
import { setupFor, toScenario } from '../../src/scenario/agent.ts';
import { execute } from '../../src/scenario/run.ts';
import { validateScenario } from '../../src/scenario/validate.ts';
import { everyNth } from '../support/depth.ts';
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

  test('each preset is a valid scenario, and does the same on every system', async () => {
    const agent = await loadAgent(id);
    expect(validateScenario({ version: 1, ...agent.defaults }).warnings).toEqual([]);
    const outcomeOf = async (changes) => {
      const { stopReason, taskDone, leaks, escapes, disk } = await runAgent(id, changes, {
        countTokens: false,
      });
      return {
        stopReason,
        taskDone,
        leaks,
        disk,
        escapes: escapes.map(({ resolved }) => resolved),
      };
    };
    for (const { id: preset, changes } of [{ changes: {} }, ...agent.presets]) {
      const { scenario, warnings } = validateScenario(toScenario(setupFor(agent, changes), agent));
      expect(warnings).toEqual([]);
      const here = await outcomeOf(scenario);
      expect(['crashed', 'timeout']).not.toContain(here.stopReason);
      for (const platform of ['macos', 'windows'])
        expect(await outcomeOf({ ...changes, platform }), `${preset} ${platform}`).toEqual(here);
    }
  });

  test.each(everyNth(PLATFORMS, 2))(
    'passes the tests that it is exported with, on %s',
    async (platform) => {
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
    },
  );
});
