- name: across-runs
  file: loop.ts
  find: |
    export async function runLoop(
  replace: |
    const usedIds = new Set<string>();

    export async function runLoop(
  also:
    - find: |2
          const usedIds = new Set<string>();
      replace: ''
  check: per-run
  says: remembered the first

- name: after-running
  file: loop.ts
  find: // A call with no id is allowed, and repeats nothing.
  replace: const result = useTool(library, reply, step, emit);
  also:
    - find: |2
        
            const result = useTool(library, reply, step, emit);
            messages.push({ role: 'assistant', content: JSON.stringify(reply) });
      replace: |2
            messages.push({ role: 'assistant', content: JSON.stringify(reply) });
  check: repeated
  says: had already run

- name: last-only
  file: loop.ts
  find: const usedIds = new Set<string>();
  replace: 'let lastId: string | undefined;'
  also:
    - find: |2
            // A call with no id is allowed, and repeats nothing.
            if (reply.id) {
              if (usedIds.has(reply.id)) return stop('duplicate_call_id', emit);
              usedIds.add(reply.id);
            }
      replace: |2
            if (reply.id && reply.id === lastId)
              return stop('duplicate_call_id', emit);
            lastId = reply.id;
  check: repeated
  says: not only the last

- name: missing-ids
  file: loop.ts
  find: const usedIds = new Set<string>();
  replace: const usedIds = new Set<string | undefined>();
  also:
    - find: |2
            // A call with no id is allowed, and repeats nothing.
            if (reply.id) {
              if (usedIds.has(reply.id)) return stop('duplicate_call_id', emit);
              usedIds.add(reply.id);
            }
      replace: |2
            if (usedIds.has(reply.id)) return stop('duplicate_call_id', emit);
            usedIds.add(reply.id);
  check: no-id
  says: do not remember undefined

- name: own-result
  file: loop.ts
  find: return stop('duplicate_call_id', emit);
  replace: "return { answer: '', stopReason: 'duplicate_call_id' };"
  check: repeated
  says: so that the log says why

- name: searches-the-messages
  file: loop.ts
  find: usedIds.has(reply.id)
  replace: JSON.stringify(messages).includes(`"${reply.id}"`)
  check: fresh
  says: only with other call ids
- name: makes-up-an-id
  file: loop.ts
  find: if (reply.id) {
  replace: reply.id ??= `c${step}`; if (reply.id) {
  check: no-id
  says: in its place
