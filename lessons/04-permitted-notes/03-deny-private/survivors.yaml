- reason: loadNotes lets no two notes share an id, so the first match is the last.
  mutants:
    - 'read.ts: ? notes.[find → findLast]((candidate) => candidate.id ='
