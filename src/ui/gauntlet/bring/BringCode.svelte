<svelte:options css="injected" />

<script lang="ts">
  import DropTarget from '../../common/DropTarget.svelte';
  import Icon from '../../common/Icon.svelte';
  import { chosenIn, droppedIn, type Offered } from '../../common/dropped.ts';

  let { onbring }: { onbring(offered: Promise<Offered[]>): void } = $props();

  function onchange({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    onbring(Promise.resolve(chosenIn(input.files!)));
    input.value = '';
  }
</script>

<div class="bring row">
  <label class="button small">
    <Icon name="file" />Add files<input class="screen-reader" type="file" multiple {onchange} />
  </label>
  <label class="button small">
    <Icon name="folder" />Add a folder<input
      class="screen-reader"
      type="file"
      webkitdirectory
      {onchange}
    />
  </label>
  <span class="note">or drop them here</span>
</div>
<DropTarget ondrop={(transfer) => onbring(droppedIn(transfer))}>
  Drop your check’s files or its folder
</DropTarget>

<style>
  .bring {
    flex: none;
    padding: 0.4rem 0.6rem;
    border-bottom: 1px solid var(--line);
  }
  label {
    position: relative;
  }
  @media (pointer: coarse) {
    .note {
      display: none;
    }
  }
</style>
