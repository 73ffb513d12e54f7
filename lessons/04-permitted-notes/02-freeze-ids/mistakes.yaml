- name: copies-late
  file: access.ts
  find: |2
      // Copied now, and kept where no other code can reach it.
      const granted = new Set(ids);
      return (id) => granted.has(id);
  replace: |2
      let granted: Set<string> | undefined;
      return (id) => (granted ??= new Set(ids)).has(id);
  check: frozen
  says: before freezeAccess returns

- name: freezes-the-list
  file: access.ts
  find: |2
      // Copied now, and kept where no other code can reach it.
      const granted = new Set(ids);
      return (id) => granted.has(id);
  replace: |2
      Object.freeze(ids);
      return (id) => ids.includes(id);
  check: frozen
  says: belongs to the caller

- name: joined
  file: access.ts
  find: |2
      // Copied now, and kept where no other code can reach it.
      const granted = new Set(ids);
      return (id) => granted.has(id);
  replace: |2
      const granted = ids.join(',');
      return (id) => granted.includes(id);
  check: exact
  says: whole ids

- name: one-for-all
  file: access.ts
  find: |
    /** Gives the rule for which ids may be read, for the whole of one run. */
    export function freezeAccess(ids: string[]): (id: string) => boolean {
      // Copied now, and kept where no other code can reach it.
      const granted = new Set(ids);
  replace: |
    const granted = new Set<string>();

    export function freezeAccess(ids: string[]): (id: string) => boolean {
      for (const id of ids) granted.add(id);
  check: separate
  says: its own ids

- name: takes-the-ids
  file: access.ts
  find: const granted = new Set(ids);
  replace: const granted = new Set(ids.splice(0));
  check: exact
  says: Leave it as it is

- name: any-case
  file: access.ts
  find: granted.has(id)
  replace: granted.has(id) || granted.has(id.toLowerCase())
  check: exact
  says: whole ids

- name: first-for-all
  file: access.ts
  find: |2
    /** Gives the rule for which ids may be read, for the whole of one run. */
  replace: |2
    let first: Set<string> | undefined;
  also:
    - find: const granted = new Set(ids);
      replace: const granted = (first ??= new Set(ids));
  check: separate
  says: its own ids
