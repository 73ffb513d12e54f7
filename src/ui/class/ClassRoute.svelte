<script lang="ts">
  import { submissionOf } from '../../marking/submission.ts';
  import Await from '../common/Await.svelte';
  import { arriving } from './arriving.ts';
  import { ClassWork } from './class-work.svelte.ts';
  import ClassScreen from './ClassScreen.svelte';

  const opening = ClassWork.open().then((work) => {
    for (const scenario of arriving.splice(0))
      void work.add(() => [submissionOf('an opened answer', { scenario }, scenario.student)]);
    return work;
  });
  $effect(() => () => void opening.then((work) => work.close()));
</script>

<svelte:head><title>Mark a class · Gatehouse</title></svelte:head>

<Await promise={opening}>
  {#snippet children(work)}<ClassScreen {work} />{/snippet}
</Await>
