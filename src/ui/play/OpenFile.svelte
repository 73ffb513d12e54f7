<script lang="ts">
  import { decodeText } from '../../core/decode-text.ts';
  import { messageOf } from '../../core/errors.ts';
  import { loadAgent } from '../../course/agents.ts';
  import { scenarioId } from '../../course/exercise.ts';
  import { workKey } from '../../course/work.ts';
  import { DEFAULT_AGENT } from '../../scenario/scenario.ts';
  import { readScenarioFile, type OpenedScenario } from '../../scenario/validate.ts';
  import FileButton from '../common/FileButton.svelte';
  import { saved } from '../shell/saved.svelte.ts';

  interface Props {
    /** A scenario that is no exercise. An exercise opens on its own screen. */
    onscenario(opened: OpenedScenario, name: string): Promise<void>;
    onrefuse(reason: string): void;
  }
  let { onscenario, onrefuse }: Props = $props();

  async function open(bytes: Uint8Array, name: string): Promise<void> {
    try {
      const opened = readScenarioFile(bytes);
      const { scenario } = opened;
      await loadAgent(scenario.agent ?? DEFAULT_AGENT);
      if (!scenario.expect) return await onscenario(opened, name);
      const key = workKey.exercise(scenarioId(scenario));
      saved.change((progress) =>
        progress.update(key, (work) => ({
          ...work,
          title: scenario.title,
          source: decodeText(bytes),
        })),
      );
      location.hash = `#/${key}`;
    } catch (error) {
      onrefuse(`${name} was not opened. ${messageOf(error)}`);
    }
  }
</script>

<FileButton label="Open file" onopen={open} />
