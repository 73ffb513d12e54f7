<script lang="ts">
  import type { Snippet } from 'svelte';
  import { messageOf } from '../../core/errors.ts';
  import type { Files } from '../../core/files.ts';
  import { freshSeed } from '../../core/random.ts';
  import { cut } from '../../core/text.ts';
  import type { Agent } from '../../scenario/agent.ts';
  import type { Setup } from '../../scenario/scenario.ts';
  import { buildProject } from '../../take-home/project.ts';
  import { zipProject } from '../../take-home/zip.ts';
  import Dialog from '../common/Dialog.svelte';
  import { download } from '../common/download.ts';
  import Icon from '../common/Icon.svelte';
  import Notice from '../common/Notice.svelte';
  import { jobWorker } from '../shell/worker.ts';

  interface Props {
    agent: Agent;
    setup: Setup;
    /** For a course: which files are the learner's. */
    children?: Snippet;
    /** Ways to mend it. The snippet is told whether anything unsafe was found. */
    remedies?: Snippet<[boolean]>;
    extraFiles?: Files;
    foreign?: boolean;
    onclose(): void;
  }
  let { agent, setup, children, remedies, extraFiles, foreign = false, onclose }: Props = $props();

  const project = $derived(buildProject(agent, setup, extraFiles));
  const extras = $derived([
    ...new Set(Object.keys(extraFiles ?? {}).map((name) => name.replace(/\/.*/, '/'))),
  ]);
  const commands = $derived([
    `unzip ${project.name}.zip`,
    `cd ${project.name}`,
    'npm install',
    'npm start',
    'npm test',
  ]);
  /** What is unsafe in it; undefined while it is being tried. */
  let fault = $state<string | null>();
  let understood = $state(false);
  const risky = $derived(foreign || !!fault);

  $effect(() => {
    const closed = new AbortController();
    fault = undefined;
    jobWorker.perform('tryProject', { setup, seed: freshSeed() }, { signal: closed.signal }).then(
      (found) => (fault = found),
      (error: unknown) =>
        closed.signal.aborted || (fault = `It could not be tried: ${messageOf(error)}`),
    );
    return () => closed.abort();
  });
</script>

<Dialog title={extras.length > 0 ? 'Your hand-in' : 'Take it home'} {onclose}>
  <p>
    A zip with a real Node project: the code, the mock, the sample data and tests. <strong>
      There it runs on your real disk.
    </strong>
  </p>
  <pre class="block">{commands.join('\n')}</pre>
  {#if extras.length > 0}<p>It also holds your work from the lab: {extras.join(', ')}.</p>{/if}
  {@render children?.()}
  {#if foreign}
    <Notice tone="warn">
      This came from a link or a file. Outside this page its code can do anything that you can. Read
      it before you start it.
    </Notice>
  {/if}
  {#if fault}<Notice tone="warn">{cut(fault, 500)}</Notice>{/if}
  {@render remedies?.(!!fault)}
  {#if project.leftOut.length > 0}
    <details open={project.leftOut.length <= 5}>
      <summary>Left out: {project.leftOut.length}</summary>
      <ul class="note">
        {#each project.leftOut.slice(0, 50) as { what, why }, index (index)}<li class="wraps">
            <code>{what}</code>: {why}
          </li>{/each}
      </ul>
      <p class="note">The project’s README lists them all.</p>
    </details>
  {/if}
  {#if risky}<label class="choice">
      <input type="checkbox" bind:checked={understood} /> I understand that it will run on a real disk
    </label>{/if}
  <div class="row">
    <button
      class="primary"
      disabled={fault === undefined || (risky && !understood)}
      onclick={() => download(`${project.name}.zip`, zipProject(project), 'application/zip')}
    >
      <Icon name="download" />Download the project
    </button>
    <span class="note" role="status">
      {fault === undefined ? 'Trying the gate and the tools first…' : ''}
    </span>
  </div>
</Dialog>

<style>
  ul {
    margin: 0;
    padding-left: 1.2rem;
  }
</style>
