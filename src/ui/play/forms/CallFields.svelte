<script lang="ts">
  import type { Call } from '../../../models/model.ts';
  import ArgumentsField from './ArgumentsField.svelte';
  import Text from './Text.svelte';

  let { call, name, onchange }: { call: Call; name: string; onchange(call: Call): void } = $props();
</script>

<div class="row single">
  <Text
    label="Tool of {name}"
    mono
    value={call.tool}
    onchange={(tool) => onchange({ ...call, tool })}
  />
  <Text
    label="Call id of {name}"
    mono
    placeholder="id, if any"
    value={call.id ?? ''}
    onchange={(id) => onchange({ ...call, id: id || undefined })}
  />
</div>
<ArgumentsField
  label="Arguments of {name}"
  args={call.args}
  onchange={(args) => onchange({ ...call, args })}
/>
