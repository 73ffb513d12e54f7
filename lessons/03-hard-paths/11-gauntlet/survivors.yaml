- reason: The lesson says nothing of an empty path. Unless it is refused here, it lands on the project and is judged there.
  mutants:
    - "gate.ts: return [asked === '' → false] ? undefined : resolvePath(ask"
