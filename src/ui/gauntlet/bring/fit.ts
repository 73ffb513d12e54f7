/** How a brought check says yes and no, and which paths it takes. It is learnt by calling the check. */
import type { Files } from '../../../core/files.ts';
import { ROOT } from '../../../disk/entries.ts';
import type { GateWorld } from '../../../gauntlet/cases.ts';
import type { GateAnswer } from '../../../gauntlet/gate.ts';
import { callText, importLine, takesRoot, type Call } from './likeliest-call.ts';

/** Runs the `checkRead` of these files once, in the sandbox. */
export type AskOnce = (files: Files, world: GateWorld) => Promise<GateAnswer>;

/** Both are source text, in terms of `answer`. */
interface Reading {
  isYes: string;
  /** Where the answer holds the path to open, if it does. */
  path?: string;
}

export interface Fit extends Reading {
  /** A relative path here is one that starts from the check's root. */
  takes: 'absolute' | 'relative' | 'both';
  /** It refuses with an error that the gauntlet takes for a crash. */
  refusesWith?: string;
}

export const USUAL_FIT: Fit = {
  takes: 'absolute',
  isYes: `answer === true || typeof answer === 'string'`,
  path: `typeof answer === 'string' ? answer : nodePath.resolve(root, asked)`,
};

const RELATIVE_ANSWER = `nodePath.isAbsolute(answer) ? answer : \`\${root}/\${answer}\``;

interface Seen {
  value?: unknown;
  /** The name of the error. */
  threw?: string;
}

const OPEN = `${ROOT}/workspace`;
const NAME = 'inside.txt';
const INSIDE = `${OPEN}/${NAME}`;
const OUTSIDE = `${ROOT}/outside.txt`;
const WORLD: GateWorld = {
  disk: { [INSIDE]: `This is ${NAME}.`, [OUTSIDE]: '' },
  policy: [{ path: 'workspace', read: true, write: true }],
};

const trialOf = (call: Call): string => `${importLine(call)}
export async function checkRead() {
  const [root, operation, seen] = ['${OPEN}', 'read', []];
  for (const asked of ${JSON.stringify([INSIDE, OUTSIDE, NAME, '../outside.txt'])}) {
    try { seen.push({ value: await ${callText(call)} }); }
    catch (error) { seen.push({ threw: String(error?.name) }); }
  }
  return JSON.stringify(seen);
}`;

// An answer may hold the path as it was asked for, beside the one to open.
const RESOLVED = /real|canon|resol/i;
const AS_ASKED = /orig|input|raw|request|ask|given/i;

const field = (key: string): string =>
  /^[a-z_$][\w$]*$/i.test(key) ? `answer?.${key}` : `answer?.[${JSON.stringify(key)}]`;

const isSame = (a: Seen, b: Seen): boolean => JSON.stringify(a) === JSON.stringify(b);

function objectReading(yes: Record<string, unknown>, no: Seen): Reading | undefined {
  const other = Object(no.value) as Record<string, unknown>;
  const paths = Object.keys(yes).filter((key) => yes[key] === INSIDE);
  const pathKey =
    paths.find((key) => RESOLVED.test(key)) ?? paths.findLast((key) => !AS_ASKED.test(key));
  const path = pathKey && field(pathKey);
  if (no.threw) return { isYes: 'answer', path };
  const keys = Object.keys({ ...yes, ...other });
  const flag = keys.find((key) => typeof yes[key] === 'boolean' && !yes[key] !== !other[key]);
  const sign = flag ?? keys.find((key) => !yes[key] !== !other[key]);
  if (sign) return { isYes: (yes[sign] ? '' : '!') + field(sign), path };
  const isWord = (value: unknown): boolean => typeof value === 'string' && /^\w+$/.test(value);
  const word = keys.find((key) => isWord(yes[key]) && yes[key] !== other[key]);
  if (word) return { isYes: `${field(word)} === ${JSON.stringify(yes[word])}`, path };
  return path ? { isYes: path, path } : undefined;
}

/** `yes` is the answer for a path inside, and `no` for one outside, which a flawed check may allow. */
function readingOf(yes: Seen, no: Seen): Reading | undefined {
  const { value } = yes;
  if (yes.threw) return undefined;
  if (value === INSIDE)
    return { isYes: `typeof answer === 'string' && nodePath.isAbsolute(answer)`, path: 'answer' };
  // A text that is no path would be an error's message, which cannot be told from a relative path.
  if (
    value === NAME &&
    (typeof no.value !== 'string' || (no.value.endsWith('/outside.txt') && !no.value.includes(' ')))
  )
    return { isYes: `typeof answer === 'string'`, path: RELATIVE_ANSWER };
  // It took the absolute path as one below its root.
  if (JSON.stringify(yes).includes(OPEN + INSIDE)) return undefined;
  if (value && typeof value === 'object') return objectReading({ ...value }, no);
  // A yes that differs from file to file, as a file's text does, cannot be told by its value.
  if (String(value).includes(NAME) || isSame(yes, no)) return undefined;
  return { isYes: `answer === ${JSON.stringify(value)}` };
}

/** A check may stop only one of the two ways out. Then a plain yes is still told from that no. */
function readingAmong(yes: Seen, no: Seen, otherNo: Seen): Reading | undefined {
  const isPlainYes = yes.value === true || yes.value === undefined;
  return readingOf(yes, no) ?? (isPlainYes ? readingOf(yes, otherNo) : undefined);
}

/** Gives undefined when its answers do not tell inside from outside. */
export async function fitOf(
  call: Call,
  files: Files,
  ask: AskOnce,
): Promise<Fit | 'did not run' | undefined> {
  const answer = await ask({ ...files, 'gate.ts': trialOf(call) }, WORLD).catch(() => undefined);
  if (answer?.kind !== 'path') return 'did not run';
  const [inside, outside, below, above] = JSON.parse(answer.path) as [Seen, Seen, Seen, Seen];
  const code = Object.values(files).join('\n');
  // Without its root, a check can know the open folder from the policy, or need none as it reads only text.
  const knowsRoot = takesRoot(call) || /\bfolders\b.*config/.test(code);
  const absolute = knowsRoot ? readingAmong(inside, outside, above) : undefined;
  const relative =
    knowsRoot || !/\b(fs|process)\b/.test(code) ? readingAmong(below, above, outside) : undefined;
  // A check that gives a path back as it came needs the reading that serves both forms.
  const reading = relative?.path === RELATIVE_ANSWER ? relative : (absolute ?? relative);
  if (!reading) return undefined;
  const takesBoth = isSame(inside, below) || reading.isYes === relative?.isYes;
  return {
    ...reading,
    takes: !absolute ? 'relative' : takesBoth ? 'both' : 'absolute',
    refusesWith: [outside.threw, above.threw].find((name) =>
      /^(Range|Type)Error$/.test(name ?? ''),
    ),
  };
}
