- reason: Every tool throws an Error, and the lesson does not say what to do with anything else.
  mutants:
    - 'harness.ts: const why = [error instanceof Error → true] ? error.message : String(erro'
- reason: The lesson lets a call that succeeds leave isError out.
  mutants:
    - 'harness.ts: return { content: callTool(tool, args), [isError: false → ...{}] };'
