- reason: The result is only tested for truth, and undefined counts as false.
  mutants:
    - 'resolve.ts: [fs.lstatSync(place, { throwIfNoEntry: false }…sSymbolicLink() ?? false → (fs.lstatSync(place, { throwIfNoEntry: false …mbolicLink()) || (false)]'
    - 'resolve.ts: rowIfNoEntry: false })?.isSymbolicLink()[ ?? false → ]'

- reason: The first part is absolute and the second is one name, so resolve and join give the same path.
  mutants:
    - 'resolve.ts: const place = path.[join( resolvePath(path.dirname(absolute)), path.basename(absolute),  → resolve(resolvePath(path.dirname(absolute)), path.basename(absolute)]);'
