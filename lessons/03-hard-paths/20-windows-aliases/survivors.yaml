- reason: The lesson does not fix the wording of these errors.
  mutants:
    - 'windows-paths.ts: throw new Error(`a stream: [${text} → ]`);'
    - 'windows-paths.ts: cLink()) throw new Error(`a short name: [${place} → ]`);'

- reason: The first part is absolute and the second is one name, so resolve and join give the same path.
  mutants:
    - 'windows-paths.ts: return path.[join → resolve](path.dirname(place), name);'
