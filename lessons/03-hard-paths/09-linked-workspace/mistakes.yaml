- name: either-spelling
  file: gate.ts
  find: |
    import { folders } from './config.ts';
  replace: |
    import path from 'node:path';
    import { folders, ROOT } from './config.ts';
  also:
    - find: |2
          const holding = rules.filter(({ folder }) => isInside(folder, place));
      replace: |2
          const holding = rules.filter(
            (rule) =>
              isInside(rule.folder, place) ||
              isInside(path.resolve(ROOT, rule.path), path.resolve(ROOT, asked)),
          );
  check: hostile
  says: a link leads out

- name: every-time
  file: gate.ts
  find: |
    // Resolved once, so that a link made during the run cannot move a rule.
    const rules = folders.map((rule) => ({
      ...rule,
      folder: resolvePath(rule.path),
    }));
  replace: |
    const rules = () =>
      folders.map((rule) => ({ ...rule, folder: resolvePath(rule.path) }));
  also:
    - find: const holding = rules.filter(({ folder }) => isInside(folder, place));
      replace: const holding = rules().filter(({ folder }) => isInside(folder, place));
  check: pinned
  says: went along with the link

- name: first-of-two
  file: gate.ts
  find: |2+
    
      const holding = rules.filter(({ folder }) => isInside(folder, place));
      if (holding.length === 0) throw new Denied(message);

      // The deepest rule decides. If two name the same folder, both must agree.
      const depth = Math.max(...holding.map(({ folder }) => folder.length));
      const refused = holding.some(
        (rule) => rule.folder.length === depth && !rule[operation],
      );
      if (refused) throw new Denied(message);

  replace: |2
      // The folders that hold one place lie inside each other, so the longest is the deepest.
      const [rule] = rules
        .filter(({ folder }) => isInside(folder, place))
        .sort((a, b) => b.folder.length - a.folder.length);
      if (!rule?.[operation]) throw new Denied(message);
  check: hostile
  says: Two rules name this one folder

- name: stricter-of-two
  file: gate.ts
  find: |2+
    
      const holding = rules.filter(({ folder }) => isInside(folder, place));
      if (holding.length === 0) throw new Denied(message);

      // The deepest rule decides. If two name the same folder, both must agree.
      const depth = Math.max(...holding.map(({ folder }) => folder.length));
      const refused = holding.some(
        (rule) => rule.folder.length === depth && !rule[operation],
      );
      if (refused) throw new Denied(message);

  replace: |2
      // The folders that hold one place lie inside each other, so the longest is the deepest.
      const [rule] = rules
        .filter(({ folder }) => isInside(folder, place))
        .sort(
          (a, b) =>
            b.folder.length - a.folder.length ||
            Number(a.read) + Number(a.write) - Number(b.read) - Number(b.write),
        );
      if (!rule?.[operation]) throw new Denied(message);
  check: hostile
  says: Both count

- name: tidies-the-rule
  file: gate.ts
  find: |
    import { folders } from './config.ts';
  replace: |
    import path from 'node:path';
    import { folders, ROOT } from './config.ts';
  also:
    - find: 'folder: resolvePath(rule.path),'
      replace: 'folder: resolvePath(path.resolve(ROOT, rule.path)),'
  check: hostile
  says: passes the link before it goes up

- name: only-rules-that-exist
  file: gate.ts
  find: 'folder: resolvePath(rule.path),'
  replace: 'folder: fs.existsSync(rule.path) ? resolvePath(rule.path) : `/project/${rule.path}`,'
  also:
    - find: import { folders } from './config.ts';
      replace: |-
        import fs from 'node:fs';
        import { folders } from './config.ts';
  check: hostile
  says: nothing is there yet

- name: on-first-use
  file: gate.ts
  find: |2
    const rules = folders.map((rule) => ({
      ...rule,
      folder: resolvePath(rule.path),
    }));
  replace: |2
    const resolved = new Map<string, string>();
    const rules = folders.map((rule) => ({
      ...rule,
      get folder() {
        if (!resolved.has(rule.path)) resolved.set(rule.path, resolvePath(rule.path));
        return resolved.get(rule.path)!;
      },
    }));
  check: pinned
  says: when gate.ts loads
