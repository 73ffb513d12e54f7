import { tools } from './registry.ts';

const readers = tools.slice(2).map(({ name }) => name);

export const SYSTEM_PROMPT = `You write code in workspace/. Look before you edit: use ${readers.join(', and then ')}.`;
