/** Seeded random programs, in the sandbox and on Node. disk.test.ts does the same for paths and links. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seeds } from '../support/depth.ts';
import { inSandbox, onNode } from './compare.ts';

const PROGRAMS = 12;
const CALLS = 40;

const json = (arbitrary) => arbitrary.map((value) => JSON.stringify(value));
const oneOf = (...sources) => fc.constantFrom(...sources);
/** Source text, with a random choice in each gap. */
const code = (parts, ...gaps) => fc.tuple(...gaps).map((chosen) => String.raw(parts, ...chosen));
const textOf = (...units) => json(fc.string({ unit: oneOf(...units), maxLength: 6 }));

const small = fc.nat(8);
const text = textOf('a', 'B', 'é', '🙂', '\ud83d', '\0', '\n', '\uFEFF');
const encoding = json(oneOf('utf8', 'latin1', 'ascii', 'utf16le', 'hex', 'base64', 'base64url'));
const bytes = code`Buffer.from(${json(fc.array(oneOf(0, 65, 0x80, 0xa9, 0xbb, 0xbf, 0xc3, 0xed, 0xef, 0xf0, 0xff), { maxLength: 7 }))})`;

const file = json(
  oneOf(
    'a.txt',
    'bytes.bin',
    'new',
    'link',
    'dangling',
    'dir',
    'dirlink/b.txt',
    'dirlink/',
    'ring',
  ),
);
const flags = fc.oneof(
  json(oneOf('r', 'r+', 'w', 'w+', 'wx', 'a', 'a+', 'ax+')),
  code`${oneOf('C.O_WRONLY', 'C.O_RDWR', 'C.O_RDONLY')} | ${fc
    .subarray(['O_CREAT', 'O_EXCL', 'O_APPEND', 'O_NOFOLLOW'], { minLength: 1 })
    .map((names) => names.map((name) => `C.${name}`).join('|'))}`,
);
// A closed descriptor's number may be Node's own by the time it is used again.
const fd = code`(open[${fc.nat(2)}] ?? 99999)`;
const position = fc.oneof(small, fc.constant('null'));

const value = fc.letrec((tie) => ({
  value: fc.oneof(
    { depthSize: 'small' },
    oneOf(
      '1',
      '"1"',
      '0',
      '-0',
      'NaN',
      'null',
      'undefined',
      '1n',
      'new Date(1)',
      '/a/',
      'Buffer.from("a")',
    ),
    code`[${tie('value')}, ${tie('value')}]`,
    code`({ ${oneOf('a', 'b')}: ${tie('value')} })`,
    code`new Set([${tie('value')}])`,
    code`new Map([[${tie('value')}, ${tie('value')}]])`,
  ),
})).value;

const path = textOf('/', '/', '.', '..', 'a', 'b.c');
const query = textOf('a', '=', '&', '+', '%', '%2e', '%C3', '/', '..', '?', '#', ' ', 'é');

const KINDS = {
  descriptors: fc.oneof(
    { weight: 3, arbitrary: code`void (open[${fc.nat(2)}] = fs.openSync(${file}, ${flags}))` },
    code`fs.writeSync(${fd}, ${text} + 'x', ${position})`,
    code`fs.writeSync(${fd}, Buffer.concat([${bytes}, Buffer.alloc(1)]), 0, undefined, ${position})`,
    code`((room) => [fs.readSync(${fd}, room, 0, 3, ${position}), room])(Buffer.alloc(3))`,
    code`fs.ftruncateSync(${fd}, ${small})`,
    code`fs.fstatSync(${fd}).isFile()`,
    code`fs.writeFileSync(${file}, ${bytes}, { flag: ${json(oneOf('w', 'a', 'wx'))} })`,
    code`fs.readFileSync(${file}, ${encoding})`,
    code`fs.renameSync(${oneOf('"a.txt"', '"new"')}, ${oneOf('"new"', '"link"', '"bytes.bin"')})`,
    code`fs.unlinkSync(${file})`,
  ),
  bytes: fc.oneof(
    code`${bytes}.toString(${encoding}, ${fc.nat(3)}, ${small})`,
    code`Buffer.from(${text}, ${json(oneOf('utf8', 'latin1', 'utf16le'))})`,
    code`Buffer.from(${textOf('a', 'F', '0', '-', '/', '+', 'z')}, ${json(oneOf('hex', 'base64', 'base64url'))})`,
    code`${bytes}.indexOf(${bytes}, ${fc.integer({ min: -3, max: 3 })})`,
    code`${bytes}.compare(${bytes})`,
    code`((room) => [room.write(${text}, ${fc.nat(5)}), room])(Buffer.alloc(5))`,
    code`new TextDecoder('utf-8', { fatal: ${fc.boolean()} }).decode(${bytes})`,
    code`nodeCrypto.createHash('sha256').update(${text}).update(${bytes}).digest(${encoding})`,
  ),
  values: fc.oneof(
    code`util.isDeepStrictEqual(${value}, ${value})`,
    value.map((each) => `util.isDeepStrictEqual(${each}, ${each.replace('1', '0')})`),
    value.map(
      (each) =>
        `assert.deepEqual([${each}], [${each.replace(/\b1$|(?<=: |, )1\b(?=[ \]]+[}\]]\)?$)/, '"1"')}])`,
    ),
    code`util.inspect(structuredClone(${value}))`,
    code`util.format(${textOf('%s', '%j', '%%', '%', ' ')}, ${text}, ${small})`,
    code`Math.sign(${text}.localeCompare(${text}))`,
  ),
  addresses: fc.oneof(
    code`path.parse(${path})`,
    code`path.basename(${path}, ${path})`,
    code`[...new URLSearchParams(${query})]`,
    code`new URL(${query}, 'https://example.com/a/b').href`,
    code`url.fileURLToPath('file:///' + ${query})`,
    code`url.pathToFileURL('/' + ${query}).href`,
  ),
};

test.runIf(process.platform === 'linux').each(Object.keys(KINDS))(
  'random calls agree: %s',
  async (kind) => {
    const lists = seeds(1).flatMap((seed) =>
      fc.sample(fc.array(KINDS[kind], { minLength: CALLS, maxLength: CALLS }), {
        seed,
        numRuns: PROGRAMS,
      }),
    );
    const programs = lists.map(
      (calls) => `const open = []; return [${calls.map((call) => `attempt(() => ${call})`)}]`,
    );
    const theirs = await onNode(programs);
    for (const [index, calls] of lists.entries()) {
      const labelled = ({ result, ...rest }) => ({
        ...rest,
        calls:
          result &&
          JSON.parse(result).map((each, at) => `${calls[at]} gave ${JSON.stringify(each)}`),
      });
      expect.soft(labelled(await inSandbox(programs[index]))).toEqual(labelled(theirs[index]));
    }
  },
);

test.runIf(process.platform === 'linux')(
  'path functions agree on every short path, and every pair of shorter ones',
  async () => {
    const upTo = `const upTo = (length) => length === 0 ? ['']
      : ['', ...upTo(length - 1).flatMap((rest) => ['/', '.', 'a'].map((mark) => mark + rest))];`;
    const programs = [
      ...['normalize', 'parse', 'dirname', 'basename', 'extname', 'join'].map(
        (name) => `upTo(7).map((a) => [a, path.${name}(a)])`,
      ),
      ...[
        'path.join(a, b)',
        'path.join(path.join(a, b), b)',
        `path.resolve('/r/s', a, b)`,
        `path.relative('/' + a, '/' + b)`,
      ].map((call) => `upTo(4).flatMap((a) => upTo(4).map((b) => [a, b, ${call}]))`),
    ].map((list) => `${upTo} return ${list}`);
    const theirs = await onNode(programs);
    for (const [index, program] of programs.entries()) {
      const ours = await inSandbox(program);
      expect(JSON.parse(ours.result)).toEqual(JSON.parse(theirs[index].result));
    }
  },
);
