/** Each file in programs/ has one program to a line. An indented line continues the one above. */
import fs from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { besideTests, inSandbox, onNode } from './compare.ts';

const FOLDER = 'tests/node/programs';
const programsIn = (name) =>
  fs
    .readFileSync(`${FOLDER}/${name}`, 'utf8')
    .split(/\n(?! )/)
    .filter((line) => /^[^#]/.test(line));

/** Each needs a new machine beside a teacher's tests, so CI tries one in five there. */
const EVERY = process.env.SEEDS ? 1 : 5;

const compared = fs.readdirSync(FOLDER).filter((name) => name !== 'unavailable.txt');

describe.runIf(process.platform === 'linux').each(compared)('%s gives the same on Node', (name) => {
  const programs = programsIn(name);
  let theirs;
  beforeAll(async () => (theirs = await onNode(programs)));

  test.for(programs.map((program, index) => [program, index]))('%s', async ([program, index]) => {
    // A slip in the program itself would fail in the same way on both.
    expect(theirs[index].result).not.toMatch(/^(\["ReferenceError|did not load)/);
    expect(await inSandbox(program)).toEqual(theirs[index]);
    // Only the tests themselves get node:test.
    if (index % EVERY === 0 && !program.includes('node:test'))
      expect(await besideTests(program)).toEqual(theirs[index]);
  });
});

test.each(programsIn('unavailable.txt'))(
  'what is lacking is named, even when the code catches it: %s',
  async (line) => {
    const [name, program] = line.split(' <- ');
    const { error } = await inSandbox(program);
    expect(error).toMatchObject({ unavailable: true, file: 'main.ts' });
    expect(error.message).toContain(`${name} is not available`);
  },
);

test('a temporary folder can be made on a disk that lists no /tmp', async () => {
  const { result } = await inSandbox(
    `fs.readdirSync(await fsp.mkdtemp(path.join(os.tmpdir(), 'a-')))`,
  );
  expect(result).toBe('[]');
});
