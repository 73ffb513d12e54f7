import { render, screen } from '@testing-library/svelte';
import { expect, test } from 'vitest';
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
