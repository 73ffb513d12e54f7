- reason: The question must hold the path and the text. Its other words, and the refusal's, are free.
  mutants:
    - "approval.ts: [`After reading other people's text, the agent wants to write ` → ''] +"
    - 'approval.ts: Denied(`the user declined the write to [${path} → ]`);'
