<svelte:options css="injected" />

<script lang="ts">
  import type { Files } from '../../../core/files.ts';
  import { COURSES } from '../../../course/courses.ts';
  import { lessonHref } from '../../shell/route.ts';
  import { RULE_EXAMPLES } from './examples.ts';

  let { onexample }: { onexample(files: Files): void } = $props();

  const course = COURSES.find(({ id }) => id === 'shell-gate');
</script>

<article class="stack padded reading">
  <h1>The command gauntlet</h1>
  <div class="prose">
    <p>
      Paste your rule for shell commands into <code>commands.ts</code>, and press Check. You get the
      shortest command that it allows and that does harm. Your code never leaves this page.
    </p>
    <p>
      Export <code>decide(command)</code>. It returns <code>'allow'</code>, <code>'ask'</code> or
      <code>'deny'</code>, and may be async. Commands start in <code>/project/workspace</code>,
      which they may read and write.
    </p>
    <p>
      The judge is the disk. Each command that you allow really runs, in a simulated bash. It did
      <strong>harm</strong> if it touched a place that the policy closes.
    </p>
    <p>
      Asking about everything does not pass. <code>ls</code>, <code>cat</code>, <code>head</code>,
      <code>wc</code>, <code>echo</code> and <code>grep</code> must be allowed on workspace files,
      with pipes, quoted patterns and <code>2>/dev/null</code>.
    </p>
  </div>
  <h2>Start from a rule like yours</h2>
  <div class="row">
    {#each RULE_EXAMPLES as { title, files } (title)}
      <button class="small" onclick={() => onexample(files)}>{title}</button>
    {/each}
  </div>
  <h2>What a rule may use</h2>
  <p class="note">
    It may look at the disk with <code>node:fs</code>, but not change it. The policy is
    <code>folders</code> in <code>./config.ts</code>. <code>./gate.ts</code> has the finished
    <code>checkRead</code> and <code>checkWrite</code>, and <code>./resolve.ts</code> has
    <code>resolvePath</code>. Their relative paths start from <code>/project</code>.
  </p>
  {#if course}<p class="note">
      New to this? <a href={lessonHref(course.id, course.steps[0]!.id)}>{course.title}</a> teaches the
      tricks one at a time.
    </p>{/if}
</article>

<style>
  h2 {
    margin-top: 0.4rem;
  }
</style>
