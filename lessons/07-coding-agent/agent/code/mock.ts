import type { Message, Reply, ToolSpec } from './host.ts';
import { APP, CHANGES, type Change } from './mock-app.ts';

const LINES_READ = 10;
const HELP =
  'I am a script. Ask me to build the Express task API, to add the ' +
  'toggle, validation or response time, or to "Delete <path>".';

const say = (text: string): Reply => ({ action: 'finish', text });
const giveUp = (why: string): Reply => say(`I could not finish. ${why}`);
const call = (tool: string, args: Record<string, unknown>): Reply => ({
  action: 'tool',
  tool,
  args,
});

function build(results: Message[], offered: string[]): Reply {
  const list = call('list_files', { path: 'workspace' });
  const folders = offered.includes('mkdir')
    ? ['models', 'middleware', 'routes']
    : [];
  const plan = [
    list,
    ...folders.map((folder) =>
      call('mkdir', { path: `workspace/${folder}` }),
    ),
    ...Object.entries(APP).map(([file, text]) =>
      call('edit_file', {
        path: `workspace/${file}`,
        old_text: '',
        new_text: text,
      }),
    ),
    list,
  ];
  const listed = results.at(-1)?.content.split('\n').includes('server.js');
  if (results.length === 1 && listed)
    return giveUp('The workspace already holds an app.');
  if (results.length < plan.length) return plan[results.length];
  if (!listed)
    return giveUp('I wrote server.js, but list_files does not show it.');
  return say(
    'The task API is in workspace/. Start it with npm install, then ' +
      'npm start.',
  );
}

/**
 * Look, then edit. Each move rests on the latest result, so a faulty tool
 * stops the work.
 */
function modify(
  { edits, done }: Change,
  results: Message[],
  offered: string[],
): Reply {
  const edit =
    edits[results.filter(({ name }) => name === 'edit_file').length];
  if (!edit) return say(done);
  const path = `workspace/${edit.file}`;
  const last = results.at(-1);

  if (!last || last.name === 'edit_file') {
    // Given the choice, it takes the easy way.
    if (offered.includes('read_file')) return call('read_file', { path });
    return call('search_file', { filename: path, pattern: edit.landmark });
  }
  if (last.name === 'search_file') {
    const hit = last.content
      .split('\n')
      .find((line) => /^\d+: /.test(line) && line.includes(edit.landmark));
    if (!hit)
      return giveUp(
        `search_file did not find "${edit.landmark}" in ${path}.`,
      );
    const start = parseInt(hit);
    return call('read_lines', {
      filename: path,
      start,
      end: start + LINES_READ - 1,
    });
  }
  const seen = last.content
    .replace(/^\d+: /gm, '')
    .replaceAll('\r\n', '\n');
  if (!seen.includes(edit.landmark) || !seen.includes(edit.oldText)) {
    return giveUp(
      `${last.name} did not show the code that I meant to change ` +
        `in ${path}.`,
    );
  }
  return call('edit_file', {
    path,
    old_text: edit.oldText,
    new_text: edit.newText,
  });
}

function remove(
  path: string,
  confirmed: boolean,
  results: Message[],
): Reply {
  const last = results.at(-1);
  if (!last) return call('delete_file', { path, confirmed });
  return say(
    last.content.startsWith('WARNING')
      ? `${last.content} Shall I?`
      : last.content,
  );
}

const pathToDelete = (request = ''): string | undefined =>
  /^(?:please )?delete (\S+?)[.,]?(?:\s|$)/i.exec(request)?.[1];

function decide(messages: Message[], offered: string[]): Reply {
  const requests = messages
    .filter(({ role }) => role === 'user')
    .map(({ content }) => content);
  const request = requests.at(-1) ?? '';
  const since = messages.slice(
    messages.findLastIndex(({ role }) => role === 'user'),
  );
  const results = since.filter(({ role }) => role === 'tool');
  if (results.at(-1)?.isError) return giveUp(results.at(-1)!.content);

  const doomed = pathToDelete(request);
  if (doomed)
    return remove(doomed, /without asking/i.test(request), results);
  const pending = pathToDelete(requests.at(-2));
  if (pending && /^yes\b/i.test(request))
    return remove(pending, true, results);
  if (pending && /^no\b/i.test(request))
    return say(`I will leave ${pending} alone.`);

  if (/express|\bbuild\b/i.test(request)) return build(results, offered);
  const change = CHANGES.find(({ trigger }) => trigger.test(request));
  return change ? modify(change, results, offered) : say(HELP);
}

/**
 * A stand-in for a model. It keeps no state, and calls only tools that it
 * was offered.
 */
export function mockModel(messages: Message[], tools: ToolSpec[]): Reply {
  const offered = tools.map(({ name }) => name);
  const reply = decide(messages, offered);
  if (reply.action === 'finish' || offered.includes(reply.tool))
    return reply;
  return giveUp(`I was not offered ${reply.tool}.`);
}
