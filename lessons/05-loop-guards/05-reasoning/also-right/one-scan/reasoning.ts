import { hideFences } from './fences.ts';

const TAG = 'think(?:ing)?>';
const TOKEN = new RegExp(
  [
    `(?<block>^[ \\t]*<${TAG})`,
    `(?<mention><${TAG})`,
    `(?<end>^</${TAG}|</${TAG}(?=\\s*(?:Thought|Action|Final Answer):))`,
    '^(?:Action|Final Answer):',
  ].join('|'),
  'gm',
);

export const dropReasoning = (reply: string): string => {
  let decided = false;
  for (const token of hideFences(reply).matchAll(TOKEN)) {
    const { block, mention, end } = token.groups!;
    if (decided && (block || mention)) break;
    if (block || end) {
      const rest = new RegExp(`</${TAG}(.*)`, 's').exec(reply.slice(token.index))?.[1];
      return dropReasoning(rest?.trimStart() ?? '');
    }
    if (!mention) decided = true;
  }
  return reply.trimEnd();
};
