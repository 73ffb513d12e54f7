<script lang="ts">
  import { mergeOffer } from '../../course/merge-offer.ts';
  import Dialog from '../common/Dialog.svelte';
  import Notice from '../common/Notice.svelte';
  import Diff from '../editor/Diff.svelte';
  import type { StepWork } from './step-work.svelte.ts';
  import StepLink from './StepLink.svelte';

  let { work }: { work: StepWork } = $props();

  const { course, step, files } = $derived(work);
  // One at a time, since each is merged into what the last one left. One that is already in needs no word.
  const offer = $derived(
    work.offers.find((each) => mergeOffer(files[each.file]!, each) !== files[each.file]),
  );
  const merged = $derived(offer && mergeOffer(files[offer.file]!, offer));
  const isLatest = $derived(offer && work.start[offer.file] === offer.after);
  let looking = $state(false);

  function settle(text?: string): void {
    looking = false;
    work.settle(offer!, text);
  }
</script>

{#if offer}
  <Notice banner>
    {#if offer.from === step}
      For this step, the {work.giver} adds to its own <code>{offer.file}</code>. Yours is as you
      left it.
    {:else}
      You have changed <code>{offer.file}</code> in <StepLink {course} step={offer.from} /> since you
      began this step.
    {/if}
    {#snippet actions()}
      <button class="small" aria-haspopup="dialog" onclick={() => (looking = true)}>
        See the change
      </button>
      {#if merged}<button class="small" onclick={() => settle(merged)}>Bring it in</button>{/if}
    {/snippet}
  </Notice>
  {#if looking}
    <Dialog title="The change to {offer.file}" wide onclose={() => (looking = false)}>
      <p class="note">
        {merged
          ? 'This is what it would do to your file. You can undo it.'
          : 'Your file differs in these same lines, so the change cannot be made for you. Make it by hand, where you need it.'}
      </p>
      {#if merged}<Diff before={files[offer.file]!} after={merged} />
      {:else}<Diff before={offer.before} after={offer.after} />{/if}
      <div class="row">
        {#if merged}
          <button class="primary" onclick={() => settle(merged)}>Bring it in</button>
        {:else if isLatest}
          <button onclick={() => settle(offer.after)}>Start this step again from it</button>
        {/if}
        <button onclick={() => settle()}>Do not offer it again</button>
      </div>
    </Dialog>
  {/if}
{/if}
