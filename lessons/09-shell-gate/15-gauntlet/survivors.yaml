- reason: 'The order of this list makes no difference, since every entry is judged.'
  mutants:
    - "commands.ts: decisions.[push → unshift]('ask');"
    - "commands.ts: des('\\0') || !hasWorkspace()) decisions.[push → unshift]('ask');"

- reason: 'The lesson does not ask about a NUL or a missing workspace. The agent’s own tests do.'
  mutants:
    - "commands.ts: if ([line.includes('\\0') || !hasWorkspace() → false]) decisions.push('ask');"
    - "commands.ts: if (line.includes('\\0')[ || !hasWorkspace() → ]) decisions.push('ask');"
    - "commands.ts: if ([line.includes('\\0') ||  → ]!hasWorkspace()) decisions.pus"
    - "commands.ts: if (line.[includes → startsWith]('\\0') || !hasWorkspace()) dec"
    - "commands.ts: line.includes('\\0') || !hasWorkspace()) [decisions.push('ask') → ];"
    - "commands.ts: 0') || !hasWorkspace()) decisions.push('[ask → ]');"

- reason: "strictest takes any answer but 'allow' and 'deny' for 'ask', so it behaves the same."
  mutants:
    - "commands.ts: sGlob && paths.some(looksLikeOption) ? '[ask → ]' : 'allow';"
    - "commands.ts: decisions.push('[ask → ]');"
