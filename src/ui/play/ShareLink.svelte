<script lang="ts">
  import type { Snippet } from 'svelte';
  import { LONG_LINK } from '../../scenario/link.ts';
  import CopyBox from '../common/CopyBox.svelte';
  import Notice from '../common/Notice.svelte';
  import { Preference } from '../common/preference.svelte.ts';
  import { baseAddress, isLoopback, ownAddress } from './share-address.ts';

  interface Props {
    /** The link from its `#` on. */
    route: string;
    /** What to do when the link is long. */
    instead: string;
    /** Given the address that the link starts with. */
    children?: Snippet<[string]>;
  }
  let { route, instead, children }: Props = $props();

  const local = isLoopback(ownAddress());
  const typedBase = new Preference('base-address');
  const base = $derived((local && baseAddress(typedBase.value)) || ownAddress());
  const link = $derived(base + route);
</script>

<CopyBox label="Link" text={link} action="Copy the link" />
{#if link.length > LONG_LINK}<Notice tone="warn">
    Chat and mail programs may cut a link this long. {instead}
  </Notice>{/if}
{#if isLoopback(base)}<Notice tone="warn">
    This address is on your own computer, so others cannot open it.
  </Notice>{/if}
{#if local}
  <label class="field">
    Base address: a Gatehouse that they can reach
    <input
      class="mono"
      type="url"
      placeholder="https://example.org/gatehouse/"
      bind:value={typedBase.value}
    />
    {#if typedBase.value && !baseAddress(typedBase.value)}<span class="note">
        It must start with https:// or http://.
      </span>{/if}
  </label>
{/if}
{@render children?.(base)}
