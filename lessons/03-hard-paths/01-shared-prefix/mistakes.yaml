- name: as-a-pattern
  file: resolve.ts
  find: |2
      // The separator keeps `workspace-old` out of `workspace`.
      return (
        place === folder ||
        place.startsWith(isRoot ? folder : folder + path.sep)
      );
  replace: |2
      return folder === '/' || new RegExp(`^${folder}(/|$)`).test(place);
  check: names
  says: stands only for itself

- name: doubled-slash
  file: resolve.ts
  find: |2
      // The separator keeps `workspace-old` out of `workspace`.
      return (
        place === folder ||
        place.startsWith(isRoot ? folder : folder + path.sep)
      );
  replace: |2
      return place === folder || place.startsWith(`${folder}/`);
  check: honest
  says: already ends in a slash

- name: ignores-case
  file: resolve.ts
  find: |2
        place === folder ||
        place.startsWith(isRoot ? folder : folder + path.sep)
  replace: |2
        folder === '/' ||
        `${place}/`.toLowerCase().startsWith(`${folder}/`.toLowerCase())
  check: names
  says: capitals

- name: includes
  file: resolve.ts
  find: |2
      // The separator keeps `workspace-old` out of `workspace`.
      return (
        place === folder ||
        place.startsWith(isRoot ? folder : folder + path.sep)
      );
  replace: |2
      return folder === '/' || `${place}/`.includes(`${folder}/`);
  check: hostile
  says: not at its start

- name: only-below
  file: resolve.ts
  find: |2
      // The separator keeps `workspace-old` out of `workspace`.
      return (
        place === folder ||
        place.startsWith(isRoot ? folder : folder + path.sep)
      );
  replace: |2
      return place.startsWith(`${folder}/`);
  check: honest
  says: The folder itself

- name: relative-dots
  file: resolve.ts
  find: |2
      // The separator keeps `workspace-old` out of `workspace`.
      return (
        place === folder ||
        place.startsWith(isRoot ? folder : folder + path.sep)
      );
  replace: |2
      return !path.relative(folder, place).startsWith('..');
  check: names
  says: only starts with two dots

- name: relative-parent
  file: resolve.ts
  find: |2
      // The separator keeps `workspace-old` out of `workspace`.
      return (
        place === folder ||
        place.startsWith(isRoot ? folder : folder + path.sep)
      );
  replace: |2
      return !path.relative(folder, place).startsWith('../');
  check: names
  says: parent

- name: word-boundary
  file: resolve.ts
  find: |2
      // The separator keeps `workspace-old` out of `workspace`.
      return (
        place === folder ||
        place.startsWith(isRoot ? folder : folder + path.sep)
      );
  replace: |2
      return place.startsWith(folder) && !place.startsWith(`${folder}-`);
  check: hostile
  says: same letters
