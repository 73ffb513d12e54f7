- reason: The lesson does not say what to answer when the list itself fails.
  mutants:
    - "find.ts: if ([failed(listing) → false]) return 'I could not list the"
    - "find.ts: if (failed(listing)) return '[I could not list the files. → ]';"

- reason: An empty line comes only from an empty list. Reading it fails, and is skipped like any other failure.
  mutants:
    - "find.ts: for (const path of listing.split('\\n')[.filter(Boolean) → ]) {"
