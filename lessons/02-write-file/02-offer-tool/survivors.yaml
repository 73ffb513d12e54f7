- reason: The lesson asks for a description of the tool, and only for the types of its properties.
  mutants:
    - "registry.ts: [description: 'Relative to the project folder.' → ...{}],"
    - "registry.ts: description: '[Relative to the project folder. → ]',"
    - "registry.ts: [description: 'The whole content of the file.' → ...{}],"
    - "registry.ts: description: '[The whole content of the file. → ]',"
