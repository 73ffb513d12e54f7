- reason: The lesson asks only for a schema of type object. With no properties, it still takes no arguments.
  mutants:
    - "registry.ts: parameters: { type: 'object', [properties:  → ...]{} },"
