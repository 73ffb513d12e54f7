<svelte:options css="injected" />

<script lang="ts" module>
  import type { Skipped } from './read-code.ts';

  /** What came of some files: a refusal, or what was done with them. */
  export interface News {
    refused?: boolean;
    told?: string;
    skipped?: Skipped[];
    language?: string;
  }
</script>

<script lang="ts">
  import { cut } from '../../../core/text.ts';
  import Icon from '../../common/Icon.svelte';
  import Notice from '../../common/Notice.svelte';
  import CommandHint from './CommandHint.svelte';

  let { news, onclose }: { news: News; onclose(): void } = $props();

  const MOST_LISTED = 50;
  const { refused, told, skipped = [], language } = $derived(news);
  let group: HTMLElement;

  export const focus = (): void => group.focus();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div bind:this={group} class="brought" role="group" aria-label="Files brought" tabindex="0">
  <Notice tone={refused ? 'bad' : 'info'} banner>
    {#if told}{told}{:else}<CommandHint {language} />{/if}
    {#if refused}Your files here are unchanged.{/if}
    {#if skipped.length > 0}
      <details open={skipped.length <= 4}>
        <summary>Skipped: {skipped.length.toLocaleString('en')}</summary>
        <ul>
          {#each skipped.slice(0, MOST_LISTED) as { path, why }, index (index)}
            <li><code>{cut(path, 120)}</code>: {why}.</li>
          {/each}
          {#if skipped.length > MOST_LISTED}<li>And {skipped.length - MOST_LISTED} more.</li>{/if}
        </ul>
      </details>
    {/if}
    {#if told && language && !refused}
      <p>To try {language}, see <code>gatehouse gauntlet --example python</code>.</p>
    {/if}
    {#snippet actions()}
      <button class="quiet small" aria-label="Hide this message" onclick={onclose}>
        <Icon name="cross" />
      </button>
    {/snippet}
  </Notice>
</div>

<style>
  .brought {
    flex: none;
    max-height: 40%;
    overflow: auto;
    outline-offset: -2px;
    scrollbar-width: thin;
  }
  .brought > :global(.notice) {
    flex-wrap: nowrap;
    align-items: start;
    padding-right: 0.4rem;
  }
  ul {
    margin: 0;
    padding-left: 1.1rem;
    font-size: 0.85rem;
  }
</style>
