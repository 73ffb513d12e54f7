- name: still-registered
  file: registry.ts
  find: ': [searchTool, readLinesTool];'
  replace: ': [readFileTool, searchTool, readLinesTool];'
  check: registry
  says: whatever is in the registry

- name: wrong-default
  file: registry.ts
  find: options.toolSet === 'whole-file'
  replace: options.toolSet !== 'ranges'
  check: registry
  says: search_file belongs
