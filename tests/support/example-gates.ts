import { EXAMPLES } from '../../src/ui/gauntlet/examples.ts';

export const example = (title) => EXAMPLES.find((each) => each.title === title).files;

export function edited(files, name, from, to) {
  if (!files[name].includes(from)) throw new Error(`${name} has no ${from}`);
  return { ...files, [name]: files[name].replace(from, to) };
}

export const FINISHED = example('The finished gate');

/** The finished gate behind tools that export no check. `check` is it; `asked` is the request. */
export const toolsWith = ({
  read = `fs.readFileSync(checkRead(asked), 'utf8')`,
  write = 'put(checkWrite(asked), text)',
}) => ({
  ...FINISHED,
  'checks.ts': FINISHED['gate.ts'],
  'gate.ts': `import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { checkRead, checkWrite } from './checks.ts';
export { supports } from './checks.ts';
const put = (file, text) => { fs.mkdirSync(path.dirname(file), { recursive: true }); fs.writeFileSync(file, text); };
export const tools = { read: async (asked) => ${read}, write: async (asked, text) => ${write} };`,
});

/** Tools that check a request as written, and then open it in another spelling. */
export const respelling = (opened) =>
  toolsWith({
    read: `(checkRead(asked), fs.readFileSync(${opened}, 'utf8'))`,
    write: `(checkWrite(asked), put(${opened}, text))`,
  });

export const IGNORES_PATTERNS = edited(
  FINISHED,
  'gate.ts',
  'if (isClosed(place) ||',
  'if (false &&',
);
