- reason: The lesson asks that 40 links work and that a cycle ends. It does not fix the limit above that.
  mutants:
    - 'resolve.ts: const MAX_LINKS = [40 → (41)];'
    - 'resolve.ts: let links = [0 → (-1)];'

- reason: An empty name joins to the place itself, which is no link.
  mutants:
    - "resolve.ts: asked : `${ROOT}/${asked}`) .split('/')[ .filter(Boolean) → ];"
    - "resolve.ts: names.unshift(...target.split('/')[.filter(Boolean) → ]);"

- reason: The first part is absolute and the second is one name, so resolve and join give the same path.
  mutants:
    - 'resolve.ts: const next = path.[join → resolve](place, names.shift()!);'

- reason: The lesson does not fix the wording of this error.
  mutants:
    - 'resolve.ts: LINKS) throw new Error(`too many links: [${asked} → ]`);'
