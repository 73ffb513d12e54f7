import { fireEvent, render, screen } from '@testing-library/svelte';
import { afterEach, expect, test, vi } from 'vitest';
import PromptBox from '../../src/ui/world/PromptBox.svelte';

test.each([
  ['stays between two turns', false, 1],
  ['goes when its request is withdrawn', true, 0],
])('the form of Be the model %s', async (_, isWithdrawn, forms) => {
  const request = new AbortController();
  const { rerender } = render(PromptBox, {
    prompt: { kind: 'model', tools: [], withdrawn: request.signal, answer() {} },
    agent: { sampleCalls: [] },
    run: { setup: { task: 'Go.' }, transcript: { messages: [], calls: [] } },
  });
  expect(screen.getAllByRole('button', { name: 'Send' })).toHaveLength(1);
  if (isWithdrawn) request.abort();
  await rerender({ prompt: null });
  expect(screen.queryAllByRole('button', { name: 'Send' })).toHaveLength(forms);
});

afterEach(() => vi.unstubAllGlobals());

function playTheModel(messages = []) {
  const withdrawn = new AbortController().signal;
  const prompt = { kind: 'model', tools: [], withdrawn, answer: vi.fn() };
  const { rerender } = render(PromptBox, {
    prompt,
    agent: { sampleCalls: [{ tool: 'run_command', args: { command: 'ls' } }] },
    run: { setup: { task: 'Go.' }, transcript: { messages, calls: [] } },
  });
  return { prompt, rerender };
}
const commandBox = () => screen.getByRole('textbox', { name: 'command' });

test('what was typed outlasts a request for approval', async () => {
  const { prompt, rerender } = playTheModel();
  await fireEvent.input(commandBox(), { target: { value: 'seq 3' } });
  await rerender({ prompt: { kind: 'confirm', question: 'Run it?' } });
  expect(screen.queryByRole('textbox')).toBeNull();
  await rerender({ prompt });
  expect(commandBox().value).toBe('seq 3');
});

test('a result of many short lines is folded', async () => {
  playTheModel([{ role: 'tool', content: 'x\n'.repeat(100) }]);
  const lines = () => screen.getByRole('status').textContent.match(/^.*x…?$/gm).length;
  expect(lines()).toBe(8);
  await fireEvent.click(screen.getByRole('button', { name: /^Show more/ }));
  expect(lines()).toBe(100);
});

test.each([
  ['sends a command', false, 1],
  ['starts a line on a touch screen', true, 0],
])('Enter %s', async (_, matches, sent) => {
  vi.stubGlobal('matchMedia', () => ({ matches }));
  const { prompt } = playTheModel();
  await fireEvent.keyDown(commandBox(), { key: 'Enter' });
  expect(prompt.answer).toHaveBeenCalledTimes(sent);
});
