<script lang="ts">
  import Await from '../common/Await.svelte';
  import { ClassWork } from './class-work.svelte.ts';
  import ClassScreen from './ClassScreen.svelte';

  const opening = ClassWork.open();
  $effect(() => () => void opening.then((work) => work.close()));
</script>

<svelte:head><title>Mark a class · Gatehouse</title></svelte:head>

<Await promise={opening}>
  {#snippet children(work)}<ClassScreen {work} />{/snippet}
</Await>
