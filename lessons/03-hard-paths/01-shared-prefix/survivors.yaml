- reason: Every absolute path starts with a slash, so for the root both tests are always true.
  mutants:
    - "resolve.ts: place.startsWith(folder === '/' ? '[/ → ]' : `${folder}/`)"
