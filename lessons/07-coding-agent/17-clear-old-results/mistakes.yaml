- name: clears-equal-length
  file: context.ts
  find: if (later < keep || message.content.length <= CLEARED.length)
  replace: if (later < keep || message.content.length < CLEARED.length)
  check: short
  says: exactly as long

- name: drops-messages
  file: context.ts
  find: |2
      return messages.map((message) => {
        if (message.role !== 'tool') return message;
        later--;
        if (later < keep || message.content.length <= CLEARED.length)
          return message;
        // The message itself stays: a provider rejects a tool call that has no
        // result.
        return { ...message, content: CLEARED };
      });
  replace: |2
      return messages.filter(({ role }) => role !== 'tool' || --later < keep);
  check: shape
  says: Every message stays

- name: in-place
  file: context.ts
  find: |2
        // The message itself stays: a provider rejects a tool call that has no
        // result.
        return { ...message, content: CLEARED };
  replace: |2
        message.content = CLEARED;
        return message;
  check: shape
  says: Copy a message

- name: loses-call-id
  file: context.ts
  find: |2
        // The message itself stays: a provider rejects a tool call that has no
        // result.
        return { ...message, content: CLEARED };
  replace: |2
        return { role: 'tool', content: CLEARED };
  check: shape
  says: callId ties it

- name: skips-short-in-the-count
  file: context.ts
  find: |2
        if (message.role !== 'tool') return message;
        later--;
        if (later < keep || message.content.length <= CLEARED.length)
          return message;
  replace: |2
        if (message.role !== 'tool' || message.content.length <= CLEARED.length)
          return message;
        later--;
        if (later < keep) return message;
  check: short
  says: Count every result
- name: goes-by-call-id
  file: context.ts
  find: later--;
  replace: later = messages.slice(messages.findLastIndex(({ callId }) => callId === message.callId) + 1).filter(({ role }) => role === 'tool').length;
  check: clears
  says: same callId
