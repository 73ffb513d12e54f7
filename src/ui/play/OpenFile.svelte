<script lang="ts">
  import { decodeText } from '../../core/decode-text.ts';
  import { messageOf } from '../../core/errors.ts';
  import { agentsOf, laidSteps } from '../../course/assignment.ts';
  import { scenarioId } from '../../course/exercise.ts';
  import { workKey } from '../../course/work.ts';
  import { readScenarioFile, type OpenedScenario } from '../../scenario/validate.ts';
  import { rememberAssignment } from '../assignment/remember.ts';
  import FileButton from '../common/FileButton.svelte';
  import { saved } from '../shell/saved.svelte.ts';

  interface Props {
    /** A scenario to edit. An exercise or an assignment opens on its own screen, unless it has a model answer. */
    onscenario(opened: OpenedScenario, name: string): Promise<void>;
    onrefuse(reason: string): void;
  }
  let { onscenario, onrefuse }: Props = $props();

  async function open(bytes: Uint8Array, name: string): Promise<void> {
    try {
      const opened = readScenarioFile(bytes);
      const { scenario } = opened;
      const steps = laidSteps(scenario);
      await agentsOf(steps);
      const isTeachers = steps.some(({ modelAnswer }) => modelAnswer);
      if (isTeachers || !(scenario.expect || scenario.steps)) return await onscenario(opened, name);
      if (scenario.steps)
        return void (location.hash = `#/${rememberAssignment(scenario, decodeText(bytes))}`);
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
