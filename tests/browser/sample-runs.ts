import { linkTo } from './fixtures.ts';

export const calling = (tool, args) => ({
  kind: 'replay',
  replies: [{ action: 'tool', tool, args }, 'Done'],
});
export const SHELL_RUN = linkTo({
  agent: 'shell-gate',
  code: { 'commands.ts': `export const decide = () => 'allow';` },
  model: calling('run_command', { command: 'cat archive/diary.txt > copy; python3 -V' }),
});
