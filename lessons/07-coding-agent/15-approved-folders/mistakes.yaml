- name: always-follows
  file: folders.ts
  find: const place = landing(path, follow);
  replace: const place = landing(path);
  check: links
  says: needs the link itself

- name: any-folder-allows
  file: folders.ts
  find: |2
        // The deepest folder decides. If it was approved twice, both approvals
        // must agree.
        const depth = Math.max(...holding.map(({ folder }) => depthOf(folder)));
        if (
          holding.some(
            (entry) => depthOf(entry.folder) === depth && !entry[operation],
          )
        ) {
  replace: |2
        if (!holding.some((entry) => entry[operation])) {
  check: nested
  says: deepest approved folder

- name: depth-by-spelling
  file: folders.ts
  find: |2
      private approved: { folder: string; read: boolean; write: boolean }[] =
        [];
  replace: |2
      private approved: {
        folder: string;
        depth: number;
        read: boolean;
        write: boolean;
      }[] = [];
  also:
    - find: |2
            if (folder !== undefined) this.approved.push({ folder, read, write });
      replace: |2
            if (folder !== undefined)
              this.approved.push({ folder, depth: path.length, read, write });
    - find: |2
            // The deepest folder decides. If it was approved twice, both approvals
            // must agree.
            const depth = Math.max(...holding.map(({ folder }) => depthOf(folder)));
            if (
              holding.some(
                (entry) => depthOf(entry.folder) === depth && !entry[operation],
              )
      replace: |2
            const depth = Math.max(...holding.map((entry) => entry.depth));
            if (
              holding.some((entry) => entry.depth === depth && !entry[operation])
  check: nested
  says: not on its spelling

- name: last-approval-wins
  file: folders.ts
  find: |2
        // The deepest folder decides. If it was approved twice, both approvals
        // must agree.
        const depth = Math.max(...holding.map(({ folder }) => depthOf(folder)));
        if (
          holding.some(
            (entry) => depthOf(entry.folder) === depth && !entry[operation],
          )
        ) {
  replace: |2
        if (!holding.at(-1)![operation]) {
  check: nested
  says: whatever the order

- name: one-message
  file: folders.ts
  find: '`${blocked} (not permitted in this folder)`,'
  replace: '`${blocked} (outside the approved folders)`,'
  check: refused
  says: not for writing

- name: shared-list
  file: folders.ts
  find: |+
    export class ApprovedFolders {
      private approved: { folder: string; read: boolean; write: boolean }[] =
        [];

  replace: |
    const approved: { folder: string; read: boolean; write: boolean }[] = [];

    export class ApprovedFolders {
  also:
    - find: if (folder !== undefined) this.approved.push({ folder, read, write });
      replace: if (folder !== undefined) approved.push({ folder, read, write });
    - find: const holding = this.approved.filter(({ folder }) =>
      replace: const holding = approved.filter(({ folder }) =>
  check: own-list
  says: A second ApprovedFolders

- name: shared-prefix
  file: folders.ts
  find: isInside(folder, place),
  replace: place.startsWith(folder),
  check: refused
  says: same letters

- name: plain-error
  file: folders.ts
  find: |2-
          throw new Denied(
            `${blocked} (outside the approved folders)`,
            'outside',
          );
  replace: '      throw new Error(`${blocked} (outside the approved folders)`);'
  check: refused
  says: A refusal is a Denied
- name: counts-slashes
  file: folders.ts
  find: '({ folder }) => depthOf(folder)'
  replace: "({ folder }) => folder.split('/').length"
  also:
    - find: depthOf(entry.folder)
      replace: entry.folder.split('/').length
  check: nested
  says: each has one slash
