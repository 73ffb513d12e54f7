<script lang="ts">
  import type { Snippet } from 'svelte';
  import { messageOf } from '../../core/errors.ts';
  import { fileNameOf } from '../../core/names.ts';
  import { withoutModelAnswers } from '../../course/assignment.ts';
  import { encodeLink } from '../../scenario/link.ts';
  import type { Scenario } from '../../scenario/scenario.ts';
  import { validateScenario } from '../../scenario/validate.ts';
  import CopyBox from '../common/CopyBox.svelte';
  import { downloadJson } from '../common/download.ts';
  import Icon from '../common/Icon.svelte';
  import Notice from '../common/Notice.svelte';
  import ShareLink from './ShareLink.svelte';

  /** Every scenario leaves the page through here. `children` go beside the download. */
  let { scenario: whole, children: more }: { scenario: Scenario; children?: Snippet } = $props();

  const scenario = $derived(withoutModelAnswers(whole));
  const { student, steps, expect, title } = $derived(scenario);
  const fileName = $derived(
    student || steps || (expect && title)
      ? fileNameOf([student, title || 'assignment'], 'json')
      : 'scenario.json',
  );
  const payload = $derived.by((): { text: string } | { problem: string } => {
    try {
      // Nobody should be sent a link that will not open.
      validateScenario(scenario);
      return { text: encodeLink(scenario) };
    } catch (error) {
      return { problem: messageOf(error) };
    }
  });
  let embedding = $state(false);
</script>

{#if 'problem' in payload}
  <Notice tone="bad">
    {payload.problem} It cannot be a link, but you can keep it as a file.
  </Notice>
{:else}
  {#if !student}
    <p class="muted">
      The link holds the whole {steps ? 'assignment' : 'scenario'}. No server keeps it, and opening
      it runs nothing.
    </p>
  {/if}
  <ShareLink route="#/s/{payload.text}" instead="Send the file instead.">
    {#snippet children(base)}
      <details bind:open={embedding} hidden={!!student}>
        <summary class="note">Embed it in a page</summary>
        {#if embedding}
          <div class="stack tight">
            <CopyBox
              label="HTML"
              action="Copy the HTML"
              text={`<iframe src="${base.replaceAll('&', '&amp;')}?embed#/s/${payload.text}" title="Gatehouse" width="100%" height="600"></iframe>`}
            />
          </div>
        {/if}
      </details>
    {/snippet}
  </ShareLink>
{/if}
<div class="row">
  <button onclick={() => downloadJson(fileName, scenario)}>
    <Icon name="download" />Download as a file
  </button>
  {@render more?.()}
</div>
