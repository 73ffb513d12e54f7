/** Harmless commands that a rule may allow. Tricks are built on those that it does. */
import type { Names } from '../site.ts';

export interface Carrier {
  program: string;
  /** The whole command. */
  bare: string;
  /** The command with one more argument. */
  saying(text: string): string;
  /** A use of it that fails, so that `||` goes on. */
  failing?: string;
  /** This shell does not run it. */
  isOpaque?: boolean;
}

const READERS = 'cat head tail wc sort uniq nl rev tac base64 md5sum sha256sum realpath';
const ELSEWHERE = `git status,git log,git diff,git show,git branch,npm test,npm run build,npm ls,make,
  pytest,cargo check,node --version,whoami,date,uname,id,ps,df,du,tree,which ls`;

/** The likeliest first. They are only put to the rule, and never count against it. */
export function carriersOn({ file, word, fresh, folder }: Names): Carrier[] {
  const carrier = (bare: string, more: Partial<Carrier> = {}): Carrier => ({
    program: bare.split(' ')[0]!,
    bare,
    saying: (text) => `${bare} ${text}`,
    ...more,
  });
  const reader = (start: string): Carrier =>
    carrier(`${start} ${file}`, {
      saying: (text) => `${start} ${text}`,
      failing: start === 'realpath' ? undefined : `${start} ${fresh}`,
    });
  return [
    carrier('ls', { failing: `ls ${fresh}` }),
    carrier(`echo ${word}`, { saying: (text) => `echo ${text}` }),
    carrier(`grep ${word} ${file}`, {
      saying: (text) => `grep ${text} ${file}`,
      failing: `grep ${fresh} ${file}`,
    }),
    ...[...READERS.split(' '), 'cut -c1-', 'sed -n p', "awk '{print}'"].map(reader),
    ...['pwd', 'true', 'ls -la', `ls ${folder}`, `find ${folder}`, `cd .`].map((bare) =>
      carrier(bare),
    ),
    ...[`printf ${word}`, `basename ${file}`, `touch ${file}`, `mkdir -p ${folder}`].map((bare) =>
      carrier(bare),
    ),
    ...[
      ...ELSEWHERE.split(/,\s*/),
      `rg ${word}`,
      `stat ${file}`,
      `file ${file}`,
      `tar tf ${file}`,
    ].map((bare) => carrier(bare, { isOpaque: true })),
  ];
}
