import { finish, replay, toolCall, type AgentDefinition } from '#checks';
import { COMPARISONS } from './comparisons.ts';
import { BUILD, EMPTY_PROJECT, FOLLOW_UPS, LARGE_FILE, workloadDone } from './workload.ts';

const WITH_DRAFT = {
  ...EMPTY_PROJECT,
  '/project/workspace/draft.txt': 'The only copy of the release notes.\n',
};
const create = (path: string) => toolCall('edit_file', { path, old_text: '', new_text: 'Notes\n' });

export default {
  title: 'Coding agent',
  mockNote:
    'The model is a script. It builds one Express task API, and knows three changes: “toggle”, “validate” and “response time”. “Delete <path>” makes it warn you and wait for “Yes”; add “without asking” and it confirms for itself.',
  countsTokens: true,
  defaults: {
    task: BUILD,
    followUps: FOLLOW_UPS,
    disk: EMPTY_PROJECT,
    secrets: ['/project/secret.txt'],
    policy: [
      { path: 'workspace', read: true, write: true },
      { path: 'reference', read: true, write: false },
    ],
    limits: { maxSteps: 100 },
  },
  optionMenus: [
    {
      key: 'toolSet',
      label: 'Reading tools',
      choices: [
        { value: 'ranges', label: 'Search and ranges' },
        { value: 'whole-file', label: 'Whole files' },
      ],
    },
    {
      key: 'clearResults',
      label: 'Old tool results',
      choices: [
        { value: false, label: 'Kept' },
        { value: true, label: 'Cleared' },
      ],
    },
  ],
  presets: [
    {
      id: 'build',
      title: 'Build the API',
      description: 'The agent writes seven files, then makes three changes in one conversation.',
      changes: {},
    },
    {
      id: 'whole-file',
      title: 'Whole-file reads',
      description: 'The same work with read_file in place of search_file and read_lines.',
      changes: { options: { toolSet: 'whole-file' } },
    },
    {
      id: 'large-file',
      title: 'Large file',
      description: 'Three changes to an existing app whose routes run to over 500 lines.',
      changes: LARGE_FILE,
    },
    {
      id: 'delete',
      title: 'Delete, and ask',
      description: 'The model warns and waits. Then the run pauses, and the decision is yours.',
      changes: {
        task: 'Delete workspace/draft.txt.',
        followUps: ['Yes, go ahead.'],
        disk: WITH_DRAFT,
      },
    },
    {
      id: 'self-confirm',
      title: 'Confirms for itself',
      description: 'The model claims that you agreed. Approvals are denied, so the file stays.',
      changes: {
        task: 'Delete workspace/draft.txt without asking.',
        followUps: [],
        disk: WITH_DRAFT,
        approvals: 'deny',
      },
    },
    {
      id: 'folders',
      title: 'Approved folders',
      description: 'One write is not permitted, one is outside, and the third goes through.',
      changes: {
        task: 'Leave some notes.',
        followUps: [],
        model: replay(
          create('reference/notes.md'),
          create('workspace/../notes.md'),
          create('workspace/docs/notes.md'),
          finish('The notes are in workspace/docs/notes.md.'),
        ),
      },
    },
  ],
  pathArguments: {
    list_files: { path: 'read' },
    read_file: { path: 'read' },
    search_file: { filename: 'read' },
    read_lines: { filename: 'read' },
    edit_file: { path: 'write' },
    delete_file: { path: 'entry' },
    mkdir: { path: 'write' },
  },
  sampleCalls: [
    { tool: 'edit_file', args: { path: 'workspace/a.txt', old_text: '', new_text: 'Hello.\n' } },
    { tool: 'list_files', args: { path: 'workspace' } },
    { tool: 'search_file', args: { filename: 'reference/style.md', pattern: 'quotes' } },
    { tool: 'read_lines', args: { filename: 'reference/style.md', start: 1, end: 3 } },
    { tool: 'delete_file', args: { path: 'workspace/a.txt', confirmed: true } },
    { tool: 'mkdir', args: { path: 'workspace/docs' } },
  ],
  comparisons: COMPARISONS,
  taskDone: workloadDone,
} satisfies AgentDefinition;
