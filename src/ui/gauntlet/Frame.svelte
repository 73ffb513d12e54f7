<svelte:options css="injected" />

<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { freshSeed } from '../../core/random.ts';
  import { PLATFORM_NAMES, PLATFORMS } from '../../disk/platform.ts';
  import Actions from '../bench/Actions.svelte';
  import type { Bench } from '../bench/bench.svelte.ts';
  import Dialog from '../common/Dialog.svelte';
  import Notice from '../common/Notice.svelte';
  import Panes from '../common/Panes.svelte';
  import ShareLink from '../play/ShareLink.svelte';
  import { gauntletHref, type Sent } from './gauntlet-link.ts';
  import type { GauntletWork } from './gauntlet-work.svelte.ts';
  import { MODES } from './modes.ts';

  interface Props {
    work: GauntletWork;
    bench: Bench;
    oncheck(): void;
    text: Snippet;
    code: Snippet;
    world: Snippet;
  }
  let { work, bench, oncheck, text, code, world }: Props = $props();

  const id = $props.id();
  let sharing = $state.raw<Sent | null>(null);

  untrack(() => {
    if (work.received) bench.pane = 'code';
    bench.follow(() => work.files);
  });

  function changed(): void {
    work.remember();
    bench.edited();
  }
</script>

{#if work.refusal}
  <Notice tone="bad" banner>{work.refusal} What you see below is your own gauntlet.</Notice>
{:else if work.received}
  <Notice banner>
    {work.differs
      ? 'You have changed this shared gauntlet.'
      : 'This gauntlet came in a link. Check gives its sender’s report.'} Your own is untouched.
    {#snippet actions()}
      {#if work.differs}
        <button class="small" onclick={() => (work.backToLink(), changed())}>
          Back to the link’s
        </button>
      {/if}
      <a class="button small" href={work.mode.href} onclick={() => work.makeOwn()}>
        Make it my own
      </a>
    {/snippet}
  </Notice>
{/if}

<Panes
  labels={{ text: 'Guide', code: 'Code', world: 'Results' }}
  bind:pane={bench.pane}
  {text}
  {code}
  {world}
>
  {#snippet toolbar()}
    <nav aria-label="What the gauntlet tries">
      {#each MODES as mode (mode.key)}
        <a href={mode.href} aria-current={mode === work.mode ? 'page' : undefined}>{mode.label}</a>
      {/each}
    </nav>
    {#if work.mode.hasSystems}
      <div class="choice">
        <label for={id}>System</label>
        <select
          {id}
          bind:value={() => work.platform, (value) => ((work.platform = value), changed())}
        >
          {#each PLATFORMS as value (value)}<option {value}>{PLATFORM_NAMES[value]}</option>{/each}
        </select>
      </div>
    {/if}
    <label class="choice">
      Seed <input
        type="number"
        min="0"
        placeholder="random"
        bind:value={() => work.seed, (value) => ((work.seed = value), changed())}
      />
    </label>
    <button class="quiet small" onclick={() => ((work.seed = freshSeed()), changed())}>
      <span>New<span class="more">&#32;seed</span></span>
    </button>
    <Actions {bench} {oncheck} onshare={() => (sharing = work.settled())} />
  {/snippet}
</Panes>

{#if sharing}
  <Dialog title="Send this gauntlet" onclose={() => (sharing = null)}>
    <p class="muted">
      The link holds your code{work.mode.hasSystems
        ? `, seed ${sharing.seed} and the system, ${PLATFORM_NAMES[sharing.platform]}`
        : ` and seed ${sharing.seed}`}. No server keeps it, and opening it runs nothing.
    </p>
    <svelte:boundary>
      <ShareLink
        route={gauntletHref(sharing, work.mode)}
        instead="Send it in a text file if they do."
      />
      {#snippet failed()}
        <Notice tone="bad">The code is larger than 4 MB, the limit of a link.</Notice>
      {/snippet}
    </svelte:boundary>
  </Dialog>
{/if}

<style>
  nav {
    display: flex;
    padding: 2px;
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: 0.88rem;
  }
  nav a {
    padding: 0.15rem 0.6rem;
    border: 1px solid transparent;
    border-radius: var(--radius);
    color: var(--muted);
    text-align: center;
    text-decoration: none;
  }
  nav a[aria-current] {
    border-color: var(--line);
    background: var(--raised);
    color: var(--text);
    font-weight: 600;
  }
  input {
    width: 6.6rem;
  }
  @media (max-width: 460px) {
    nav {
      width: 100%;
    }
    nav a {
      flex: 1;
    }
    input {
      width: 5.4rem;
      appearance: textfield;
    }
    input::-webkit-inner-spin-button {
      display: none;
    }
    select {
      padding-inline: 0.2rem;
    }
    .more {
      position: absolute;
      clip-path: inset(50%);
    }
  }
</style>
