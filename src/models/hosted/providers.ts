import type { CapSettings, Caps, Connection, ProviderId } from './connection.ts';

export interface Provider {
  name: string;
  protocol: 'messages' | 'responses' | 'chat';
  address: string;
  needsKey: boolean;
  /** What to do when nothing can reach it. */
  start?: string;
  /** What to do when only a page cannot. */
  allowPage?: string;
  /** How to enlarge its context, when that is for the user to choose. */
  moreContext?: string;
}

const hosted = {
  needsKey: true,
  allowPage:
    'Some providers answer a bad key without CORS headers, which looks the same, so check the key too.',
};

export const PROVIDERS: Record<ProviderId, Provider> = {
  anthropic: {
    ...hosted,
    name: 'Anthropic',
    protocol: 'messages',
    address: 'https://api.anthropic.com',
  },
  openai: {
    ...hosted,
    name: 'OpenAI',
    protocol: 'responses',
    address: 'https://api.openai.com/v1',
  },
  gemini: {
    ...hosted,
    name: 'Gemini',
    protocol: 'chat',
    address: 'https://generativelanguage.googleapis.com/v1beta/openai',
  },
  openrouter: {
    ...hosted,
    name: 'OpenRouter',
    protocol: 'chat',
    address: 'https://openrouter.ai/api/v1',
  },
  ollama: {
    name: 'Ollama',
    protocol: 'chat',
    address: 'http://localhost:11434/v1',
    needsKey: false,
    start: 'See that Ollama is running.',
    allowPage: "Unless this page is on localhost, set OLLAMA_ORIGINS to the page's origin.",
    moreContext:
      "Raise the context length in Ollama's settings, or start it with OLLAMA_CONTEXT_LENGTH=64000.",
  },
  lmstudio: {
    name: 'LM Studio',
    protocol: 'chat',
    address: 'http://localhost:1234/v1',
    needsKey: false,
    start: "See that LM Studio's server is running.",
    allowPage: 'Switch on Enable CORS there.',
    moreContext: 'Load the model in LM Studio with a larger context length.',
  },
  llamacpp: {
    name: 'llama.cpp',
    protocol: 'chat',
    address: 'http://localhost:8080/v1',
    needsKey: false,
    start: 'See that llama-server is running.',
    moreContext: 'Start llama-server with a larger --ctx-size.',
  },
  compatible: {
    ...hosted,
    name: 'Other OpenAI-compatible server',
    protocol: 'chat',
    address: '',
    needsKey: false,
    moreContext: 'Give the model a larger context on the server, or choose one that has more.',
  },
};

export const CAP_LABELS: CapSettings = {
  calls: 'Calls in a run',
  tokens: 'Tokens in a run',
  replyTokens: 'Tokens in a reply',
  waitSeconds: 'Seconds to wait',
};

export const IN_THE_FORM = Object.fromEntries(
  Object.entries(CAP_LABELS).map(([cap, label]) => [cap, `“${label}” in the model settings`]),
) as CapSettings;

// A timer that is set for weeks overflows, and fires at once.
const LONGEST_WAIT_S = 86_400;

/** Why a connection cannot be tried, or null when it can. */
export function connectionProblem(
  { provider, address, model, key, caps }: Connection,
  settings = IN_THE_FORM,
): string | null {
  if (!/^https?:\/\/[^\s/@]+(\/[^\s?#]*)?$/.test(address) || !URL.canParse(address))
    return 'The address must look like https://host/path, with no key or password in it.';
  if (!model) return 'Give the name of a model, as the provider spells it.';
  if (!key && PROVIDERS[provider].needsKey) return `${PROVIDERS[provider].name} needs a key.`;
  if (/[^\x21-\x7e]/.test(key))
    return 'The key holds a space or an unusual character. Copy it again.';
  for (const [cap, value] of Object.entries(caps) as [keyof Caps, number][]) {
    if (!Number.isInteger(value) || value < 1)
      return `${settings[cap]} must be a whole number above zero.`;
  }
  return caps.waitSeconds > LONGEST_WAIT_S
    ? `${settings.waitSeconds} can be 86,400 at most.`
    : null;
}
