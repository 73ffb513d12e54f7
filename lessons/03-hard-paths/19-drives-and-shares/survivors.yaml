- reason: A root has two backslashes in a row only at its start.
  mutants:
    - "windows-paths.ts: if (root.[startsWith → includes]('\\\\\\\\') && !isKnown)"

- reason: The lesson does not fix the wording of this error.
  mutants:
    - 'windows-paths.ts: new Error(`an unknown share or device: [${text} → ]`);'

- reason: An empty name joins to the place itself. No lesson says what follow does with a link whose path ends in a separator.
  mutants:
    - 'resolve.ts: return [root || from, names[.filter(Boolean) → ]];'

- reason: This differs only when ROOT itself holds a link, which no lesson asks about.
  mutants:
    - 'resolve.ts: const [start, names] = split(ROOT, [isWhole → true] ? asked : `${ROOT}/${asked}`)'
