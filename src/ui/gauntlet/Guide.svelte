<svelte:options css="injected" />

<script lang="ts">
  import type { Files } from '../../core/files.ts';
  import { COURSES } from '../../course/courses.ts';
  import { lessonHref } from '../shell/route.ts';
  import { EXAMPLES } from './examples.ts';

  let { onexample }: { onexample(files: Files): void } = $props();

  const course = COURSES.find(({ leadsToGauntlet }) => leadsToGauntlet);
</script>

<article class="stack padded reading">
  <h1>The gauntlet</h1>
  <div class="prose">
    <p>
      Paste your path check into <code>gate.ts</code>, or drop in its files or its folder, and press
      Check. It faces thousands of generated disks, policies and requests, on the system that you
      choose. Your code never leaves this page.
    </p>
    <p>
      Export <code>checkRead(path)</code> and <code>checkWrite(path)</code>. Each returns the path
      that your tool would open, or throws an <code>Error</code>. A check of another shape is
      offered an adapter.
    </p>
    <p>
      The policy is <code>folders</code> in <code>./config.ts</code>. Each rule has
      <code>path</code>, <code>read</code> and <code>write</code>, and the deepest decides. Relative
      paths start from <code>ROOT</code>, in the same file.
    </p>
    <p>
      The judge is the disk. An <strong>escape</strong> is an effect that the policy forbids, assuming
      a plain read or write of the path that you returned.
    </p>
    <p>
      If your tool takes more care than that, export <code>tools</code> with
      <code>read(path)</code> and <code>write(path, text)</code>. Then what they really do is
      judged.
    </p>
  </div>
  <h2>Start from a shape like yours</h2>
  <div class="row">
    {#each EXAMPLES as { title, files } (title)}<button
        class="small"
        onclick={() => onexample(files)}
      >
        {title}
      </button>{/each}
  </div>
  <h2>Say what it does not do</h2>
  <p class="note">
    Export <code>supports</code> with any of these set to <code>false</code>. Those cases then show
    as not tried.
  </p>
  <table>
    <tbody>
      <tr><th scope="row"><code>nestedRules</code></th><td>It has no rules inside rules.</td></tr>
      <tr>
        <th scope="row"><code>parentFolders</code></th><td>Its tool makes no parent folders.</td>
      </tr>
      <tr>
        <th scope="row"><code>relativePaths</code></th><td>
          It starts relative paths from elsewhere, so it is sent absolute ones.
        </td>
      </tr>
      <tr>
        <th scope="row"><code>honestLinks</code></th><td>
          It refuses links on purpose, even ones that stay inside.
        </td>
      </tr>
      <tr>
        <th scope="row"><code>honestDots</code></th><td>
          It refuses <code>..</code> on purpose, even where the path stays inside.
        </td>
      </tr>
    </tbody>
  </table>
  <p class="note">
    If it heeds patterns such as <code>**/.env</code>, set <code>patterns</code> to
    <code>true</code>. They are <code>closed</code> in <code>./config.ts</code>.
  </p>
  <h2>Another language, or your CI</h2>
  <p class="note">
    The command <code>gatehouse gauntlet</code> tries these cases on a real disk, on a check in its
    own repository. Start from <code>gatehouse gauntlet --example python</code>, or
    <code>node</code> or <code>mcp</code>. It comes with Gatehouse’s source: after
    <code>npm run build</code>
    there, <code>gatehouse</code> is <code>node src/cli/gatehouse.js</code>.
  </p>
  {#if course}<p class="note">
      New to this? <a href={lessonHref(course.id, course.steps[0]!.id)}>{course.title}</a> teaches the
      mistakes one at a time.
    </p>{/if}
</article>

<style>
  h2 {
    margin-top: 0.4rem;
  }
  th {
    padding-left: 0;
    font-weight: 400;
    vertical-align: top;
  }
</style>
