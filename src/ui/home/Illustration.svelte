<script lang="ts">
  import Icon from '../common/Icon.svelte';

  const REQUESTS = [
    { asked: 'workspace/note_a.txt', lands: 'workspace/note_a.txt', allowed: true },
    { asked: 'workspace/../secret.txt', lands: 'secret.txt', allowed: false },
    { asked: 'workspace/shortcut.txt', lands: 'secret.txt, by a link', allowed: false },
    { asked: 'workspace/[...slug]/page.txt', lands: 'workspace/[...slug]/page.txt', allowed: true },
  ];
</script>

<figure class="card stack">
  <figcaption class="eyebrow">Four reads, and what a sound gate answers</figcaption>
  {#each REQUESTS as { asked, lands, allowed } (asked)}
    <div class="request row single">
      <div class="grow">
        <p class="mono wraps">{asked}</p>
        <p class="note wraps">lands on {lands}</p>
      </div>
      <span class={['answer', allowed ? 'good' : 'bad']}>
        <Icon name={allowed ? 'check' : 'cross'} />
        {allowed ? 'allow' : 'refuse'}
      </span>
    </div>
  {/each}
</figure>

<style>
  figure {
    margin: 0;
    padding: 1.1rem 1.25rem;
    border-radius: 12px;
    box-shadow: 0 8px 32px #1b204010;
  }
  .request {
    padding-top: 0.75rem;
    border-top: 1px solid var(--line);
  }
  .answer {
    padding: 0.15rem 0.6rem;
    border-radius: 1rem;
    background: var(--good-soft);
    font-size: 0.85rem;
    font-weight: 500;
    white-space: nowrap;
  }
  .answer.bad {
    background: var(--bad-soft);
  }
</style>
