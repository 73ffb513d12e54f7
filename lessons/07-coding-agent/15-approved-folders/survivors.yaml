- reason: The lesson says nothing of an empty path, and lets a cycle of links end in an error that is no Denied.
  mutants:
    - "folders.ts: return [asked === '' → false] ? undefined : resolvePath(ask"
    - 'folders.ts: if ([place === undefined → false])'
    - "folders.ts: [throw new Denied(`${blocked} (leads nowhere)`, 'unresolvable') → ];"
    - 'folders.ts: throw new [Denied → Error](`${blocked} (leads nowhere)`,'

- reason: No resolved path lies inside an undefined folder, so such an entry never decides.
  mutants:
    - 'folders.ts: if ([folder !== undefined → true]) this.approved.push({ folder,'

- reason: The deepest folder decides, so the order of the list makes no difference.
  mutants:
    - 'folders.ts: if (folder !== undefined) this.approved.[push → unshift]({ folder, read, write });'

- reason: The lesson fixes one phrase in each of two refusals, and leaves the rest of the wording free.
  mutants:
    - 'folders.ts: const blocked = `[${operation} → ] blocked: ${path}`;'
    - 'folders.ts: const blocked = `${operation} blocked: [${path} → ]`;'
    - "folders.ts: throw new Denied(`[${blocked} → ] (leads nowhere)`, 'unresolvab"
    - 'folders.ts: `[${blocked} → ] (outside the approved folders'
    - 'folders.ts: `[${blocked} → ] (not permitted in this folder'

- reason: The lesson does not ask for a Denied's reason field.
  mutants:
    - "folders.ts: w Denied(`${blocked} (leads nowhere)`, '[unresolvable → ]');"
    - "folders.ts: '[outside → ]',"
    - "folders.ts: '[forbidden → ]',"
