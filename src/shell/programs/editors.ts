/** sed and awk are languages that can read, write and run. Only scripts that do none of those run here. */
import type { Call, Program } from '../call.ts';
import { extendedForm } from './expressions.ts';
import { filtered } from './filters.ts';

const address = (name: string): string => String.raw`(\d+|\$|/(?<${name}>([^/\\\n]|\\.)+)/)`;
const PART = String.raw`((?!\k<mark>)[^\\\n]|\\.)*`;
const REPLACEMENT = String.raw`((?!\k<mark>)[^\\\n]|\\([1-9&nt\\.]|\k<mark>))*`;
const SUBSTITUTE = String.raw`s(?<mark>[/|#,:@])(?<sought>${PART})\k<mark>${REPLACEMENT}\k<mark>[gipI\d]*`;
const PLAIN_COMMAND = new RegExp(
  String.raw`\s*(${address('from')}(,${address('to')})?!?)?\s*([pdq=]|${SUBSTITUTE}) *(;|\n|$)`,
  'gy',
);

function isPlain(script: string, isExtended: boolean): boolean {
  // The interpreter's sed reads an address as a basic expression even after -E.
  const isAddress = (text = 'x'): unknown =>
    extendedForm(text, isExtended) && !(isExtended && /[(){}+?|]/.test(text));
  return (
    script.replace(PLAIN_COMMAND, '') === '' &&
    [...script.matchAll(PLAIN_COMMAND)].every(
      ({ groups: { from, to, sought = 'x' } = {} }) =>
        isAddress(from) && isAddress(to) && extendedForm(sought, isExtended),
    )
  );
}

async function sed(call: Call): Promise<void> {
  // Whatever is joined to -i is a suffix for a backup, and no option.
  const backup = call.args.find((word) => /^-[nErs]*i./.test(word));
  if (backup) throw call.lacks(backup);
  const options = call.options('n=quiet e:=expression E=regexp-extended r i=in-place');
  const operands = [...options.operands];
  const script = (options.has('e') ? options.all('e') : operands.splice(0, 1)).join('\n');
  if (!isPlain(script, options.has('E', 'r'))) throw call.lacks(`with the script ${script}`);
  const words = [...options.wordsExcept('ei'), '-e', script];
  // It gives up at a folder.
  const folder = operands.find((path) => call.isFolder(path));
  if (folder) throw call.lacks(`on the folder ${folder}`);
  if (!options.has('i')) return call.print(await filtered(call, words, operands, 2));
  if (operands.length === 0 || operands.includes('-')) throw call.lacks('-i with no file');
  for (const path of operands) {
    const stat = call.statOf(path, true);
    if (stat?.kind !== 'file') {
      call.complain(`can't edit ${path}`, 2);
      continue;
    }
    const edited = await filtered(call, words, [path]);
    // It puts a new file in the old one's place, so a link is replaced and its target is not.
    if (call.statOf(path, false)!.kind === 'symlink') call.disk.unlink(call.at(path));
    call.disk.write(call.at(path), edited, false);
  }
}

const REACHES_OUT = /system|getline|ARG[VC]|ENVIRON|@|\\\n|printf?\b[^]*[>|]/;

async function awk(call: Call): Promise<void> {
  const options = call.options('+ F: v:');
  const [program = '', ...operands] = options.operands;
  const reach = REACHES_OUT.exec([program, ...options.all('v'), ...operands].join(' '))?.[0];
  if (reach) throw call.lacks(reach.startsWith('print') ? 'with a redirection' : `with ${reach}`);
  // The common awks differ on what to do then, and `name=value` is no file at all.
  const odd = operands.find(
    (path) => path.includes('=') || call.statOf(path, true)?.kind !== 'file',
  );
  if (odd !== undefined) throw call.lacks(`on ${odd}, which is no file`);
  call.print(await filtered(call, [...options.wordsExcept(), program], operands, 2));
}

export const EDITORS: Record<string, Program> = { sed, awk };
