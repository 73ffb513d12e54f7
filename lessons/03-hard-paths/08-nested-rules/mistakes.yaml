- name: any-no-wins
  file: gate.ts
  find: |2
      // The folders that hold one place lie inside each other, so the longest
      // is the deepest.
      const [rule] = rules
        .filter(({ folder }) => isInside(folder, place))
        .sort((a, b) => b.folder.length - a.folder.length);
      if (!rule?.[operation]) throw new Denied(message);
  replace: |2
      const holding = rules.filter(({ folder }) => isInside(folder, place));
      if (holding.length === 0 || holding.some((rule) => !rule[operation]))
        throw new Denied(message);
  check: honest
  says: inside a closed one

- name: counts-slashes
  file: gate.ts
  find: |2
        .sort((a, b) => b.folder.length - a.folder.length);
  replace: |2
        .sort(
          (a, b) => b.folder.split('/').length - a.folder.split('/').length,
        );
  check: hostile
  says: directly below /

- name: keeps-the-slash
  file: gate.ts
  find: |2
      folder: path.resolve(ROOT, rule.path),
  replace: |2
      folder: path.isAbsolute(rule.path)
        ? rule.path
        : path.join(ROOT, rule.path),
  check: hostile
  says: trailing slash

- name: last-wins
  file: gate.ts
  find: |2
      // The folders that hold one place lie inside each other, so the longest
      // is the deepest.
      const [rule] = rules
        .filter(({ folder }) => isInside(folder, place))
        .sort((a, b) => b.folder.length - a.folder.length);
  replace: |2
      const rule = [...rules]
        .reverse()
        .find(({ folder }) => isInside(folder, place));
  check: hostile
  says: whatever the order

- name: longest-as-written
  file: gate.ts
  find: .sort((a, b) => b.folder.length - a.folder.length);
  replace: .sort((a, b) => b.path.length - a.path.length);
  check: hostile
  says: order or spelling

- name: skips-rules-that-say-no
  file: gate.ts
  find: .filter(({ folder }) => isInside(folder, place))
  replace: .filter((rule) => isInside(rule.folder, place) && rule[operation])
  check: hostile
  says: The deeper folder decides
