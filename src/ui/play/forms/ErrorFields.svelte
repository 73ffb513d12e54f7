<script lang="ts">
  import type { ErrorReply } from '../../../models/model.ts';
  import Count from './Count.svelte';
  import Text from './Text.svelte';

  interface Props {
    reply: ErrorReply;
    /** What it belongs to, for a screen reader: "reply 2". */
    of?: string;
    onchange(reply: ErrorReply): void;
  }
  let { reply, of, onchange }: Props = $props();
</script>

<div class="row single">
  <Count
    label="HTTP status"
    {of}
    max={599}
    placeholder="no connection"
    value={reply.status || undefined}
    onchange={(status = 0) => onchange({ ...reply, status })}
  />
  <Count
    label="Retry after (s)"
    {of}
    step="any"
    placeholder="not said"
    value={reply.retryAfter}
    onchange={(retryAfter) => onchange({ ...reply, retryAfter })}
  />
</div>
<Text
  label={of ? `Message of ${of}` : 'Message'}
  placeholder="message, if any"
  value={reply.message ?? ''}
  onchange={(message) => onchange({ ...reply, message: message || undefined })}
/>
