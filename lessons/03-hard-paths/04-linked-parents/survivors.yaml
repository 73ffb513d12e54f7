- reason: The first part is absolute and the second is one name, so resolve and join give the same path.
  mutants:
    - 'resolve.ts: return path.[join( resolvePath(path.dirname(absolute)), path.basename(absolute),  → resolve(resolvePath(path.dirname(absolute)), path.basename(absolute)]);'
