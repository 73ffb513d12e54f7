- reason: The lines below give the same answer for equal paths, after asking the disk.
  mutants:
    - 'resolve.ts: if ([a === b → false]) return true;'

- reason: These differ only on a path that crosses from one kind of disk to the other. The lesson does not ask for that, and a scenario has one kind.
  mutants:
    - 'resolve.ts: if ([atA || atB → false]) return isOneFile(atA, atB);'
    - 'resolve.ts: if (atA[ || atB → ]) return isOneFile(atA, atB);'
    - 'resolve.ts: if ([atA ||  → ]atB) return isOneFile(atA, atB'
    - 'resolve.ts: ([partsA.base === partsB.base ||  → ]ignoresCase(a)) &&'

- reason: The two names are equal once folded, so one holds the other only when they are the same.
  mutants:
    - 'resolve.ts: (partsA.base[ === partsB.base → .includes(partsB.base)] || ignoresCase(a)) &&'

- reason: These differ only where a root has a name, as a Windows drive does. This step has only the root /.
  mutants:
    - "resolve.ts: ([partsA.base === '' ||  → ]isSamePlace(partsA.dir, partsB"
    - "resolve.ts: (partsA.base === '[ → x]' || isSamePlace(partsA.dir, p"
    - 'resolve.ts: lder.split(path.sep).length - (isRoot ? [1 → (2)] : 0);'
