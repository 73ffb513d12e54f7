- reason: 'With anything but a time there, timeout rejects the line, or the next word is no listed program.'
  mutants:
    - "programs.ts: if (first === 'timeout' && /[^ → ]\\d{1,4}[sm]?$/.test(second))"
    - "programs.ts: f (first === 'timeout' && /^\\d{1,4}[sm]?[$ → ]/.test(second))"
