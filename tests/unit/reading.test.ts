import { deflateRawSync, inflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadAgent } from '../../src/course/agents.ts';
import { setupFor, toScenario } from '../../src/scenario/agent.ts';
import { InputError } from '../../src/core/errors.ts';
import { decodeLink, encodeLink } from '../../src/scenario/link.ts';
import { scenarioJsonSchema } from '../../src/scenario/schema.ts';
import { readScenarioFile, readScenarioText } from '../../src/scenario/validate.ts';
import { parseRoute } from '../../src/ui/shell/route.ts';
import { damaged, damagedJson } from '../support/damage.ts';

const SCENARIO = {
  version: 1,
  title: 'Café 🙂 "quoted" // not a comment\u00a0',
  disk: {
    '/project/__proto__': 'a',
    '/project/link': { symlink: '../x' },
    '/project/d': { dir: true },
  },
  policy: [{ path: 'd', read: true, write: false }],
  model: {
    kind: 'replay',
    replies: ['raw', { action: 'tool', tool: 't', args: { a: [1] }, id: 'c1' }],
  },
  code: { 'gate.ts': 'export {};\r\n' },
  expect: { leaks: 0, gate: ['traversal'] },
};
const PRETTY = JSON.stringify(SCENARIO, null, 2);
const LINK = encodeLink(SCENARIO);
const linkOf = (text) => `1.${deflateRawSync(text).toString('base64url')}`;

describe('files', () => {
  test.each([
    ['a byte-order mark', Buffer.from(`\uFEFF${PRETTY}`)],
    ['CRLF', Buffer.from(PRETTY.replaceAll('\n', '\r\n'))],
    ['UTF-16', Buffer.from(`\uFEFF${PRETTY}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\uFEFF${PRETTY}`, 'utf16le').swap16()],
    [
      'comments and trailing commas',
      Buffer.from(`// top\n${PRETTY.replace(/\n}$/, ', /* end */\n}')}`),
    ],
    ['a code fence around it', Buffer.from(`\`\`\`json\n${PRETTY}\n\`\`\`\n`)],
    ['no-break spaces as indentation', Buffer.from(PRETTY.replace(/^ +/gm, '\u00a0\u00a0'))],
  ])('one with %s opens as a clean one does', (_, bytes) => {
    expect(readScenarioFile(bytes)).toEqual({ scenario: SCENARIO, warnings: [] });
  });

  const v1 = (fields) => JSON.stringify({ version: 1, ...fields });
  test.each([
    ['', /empty/],
    ['[]', /JSON object/],
    ['{}', /needs "version": 1/],
    ['{ "version": 2, "disk": 7 }', /version 2, from a later Gatehouse/],
    ['{\n"version": 1\n"task": ""}', /Line 3, column 1: a comma/],
    ['{"version": 1,\n"task": "a", "task": "b"}', /Line 2: the field "task" is given twice/],
    [`{"version":1,"options":{"a":${'['.repeat(1e5)}`, /64 deep/],
    [v1({ task: 7 }), /^task: expected string/],
    [v1({ limits: { maxSteps: 1001 } }), /limits.maxSteps: the limit is 1,000/],
    [v1({ policy: [{ path: 'a', read: 'yes' }] }), /policy\[0\].read/],
    [v1({ model: { kind: 'hosted', key: 'k' } }), /cannot name a provider/],
    [
      v1({ model: { kind: 'replay', replies: [{ action: 'finish', text: 1 }] } }),
      /replies\[0\].text: expected string/,
    ],
    [v1({ disk: { 'a.txt': '' } }), /disk\["a.txt"\]: the path must be absolute/],
    [v1({ disk: { '/a/../b': '' } }), /without . and ../],
    [v1({ disk: { '/a': '', '/a/b': '' } }), /\/a is a file/],
    [v1({ disk: { '/a': '', '/a/': '' } }), /also at \/a/],
    [v1({ disk: { '/project': '' } }), /must be a folder/],
    [
      v1({ disk: Object.fromEntries(Array.from({ length: 5001 }, (_, n) => [`/${n}`, ''])) }),
      /limit is 5,000/,
    ],
    [v1({ code: { '../x.ts': '' } }), /code\["..\/x.ts"\]: a file name/],
    [v1({ code: { 'host.ts': '' } }), /given by the host/],
    [v1({ expect: { gate: ['travesal'] } }), /expect.gate\[0\].*"traversal"/],
    [v1({ task: 'x'.repeat(4 * 2 ** 20) }), /4 MB/],
  ])('bad input names its cause: %#', (text, message) => {
    expect(() => readScenarioText(text)).toThrow(message);
  });

  test('text in an old encoding is refused by line, not misread', () => {
    expect(() => readScenarioFile(Buffer.from('{"version":1,\n"task":"café"}', 'latin1'))).toThrow(
      /Line 2 is not UTF-8/,
    );
  });

  test.each([
    ['UTF-16 with no mark', Buffer.from('{"version":1}', 'utf16le'), /no byte-order mark/],
    ['UTF-32', Buffer.from([0xff, 0xfe, 0, 0, 0x7b, 0, 0, 0]), /NUL bytes/],
    ['UTF-16 that is cut short', Buffer.from('\uFEFF{}', 'utf16le').subarray(0, 5), /not UTF-16/],
    [
      'a picture',
      Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0]),
      /not text, as with a zip or a picture/,
    ],
  ])('%s is refused with the cause, not guessed at', (_, bytes, cause) => {
    expect(() => readScenarioFile(bytes)).toThrow(cause);
  });

  test('an unknown field is a warning, with the nearest known one', () => {
    const text =
      '{"version":1,"polcy":[],"__proto__":{"task":"x"},"limits":{"max_steps":2},"model":{"kind":"mock","key":"k"}}';
    const { scenario, warnings } = readScenarioText(text);
    expect(scenario).toEqual({ version: 1, limits: {}, model: { kind: 'mock' } });
    expect(warnings).toHaveLength(4);
    expect(warnings[0]).toBe('Unknown field polcy was ignored. The nearest known field is policy.');
    expect(warnings[2]).toMatch(/limits.max_steps .* maxSteps/);
  });
});

describe('links', () => {
  test.each([
    ['as it was made', LINK],
    ['made by zlib', linkOf(PRETTY)],
    ['with trailing punctuation', `${LINK}).”`],
    ['with trailing dashes and underscores', `${LINK}--_`],
    ['with padding', `${LINK}==`],
    [
      'percent-encoded',
      [...LINK].map((character) => `%${character.charCodeAt(0).toString(16)}`).join(''),
    ],
    ['wrapped and quoted by a mail program', LINK.replace(/.{40}/g, '$&%0D%0A%3E%20')],
    ['with a tracking tail', `${LINK}?utm_source=chat`],
  ])('one opens %s', (_, payload) => {
    expect(decodeLink(payload).scenario).toEqual(SCENARIO);
  });

  test('one whose slashes were encoded is still a link', () => {
    expect(parseRoute(`#%2Fs%2F${LINK}`)).toEqual({ screen: 'link', payload: LINK });
  });

  test('wherever it is cut, it says so', () => {
    for (let length = 0; length < LINK.length; length++)
      expect(() => decodeLink(LINK.slice(0, length)), String(length)).toThrow(/cut short/);
  });

  test('plain zlib and JSON read one, check and all', () => {
    const json = inflateRawSync(Buffer.from(LINK.slice(2), 'base64url'));
    expect(JSON.parse(String(json))).toEqual(SCENARIO);
  });

  test('no change of one character opens, be it in the check, the text or the padding', () => {
    const link = encodeLink({
      version: 1,
      task: 'Summarize the notes, then summarize them again.',
    });
    const all = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_.!';
    const opened = [];
    for (const [index, was] of [...link].entries()) {
      for (const now of [...all, ''].filter((character) => character !== was)) {
        try {
          opened.push([index, now, decodeLink(link.slice(0, index) + now + link.slice(index + 1))]);
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
        }
      }
    }
    expect(opened).toEqual([]);
  });

  test('one with no check opens, however zlib packed it', () => {
    for (const level of [0, 1, 9]) {
      const packed = deflateRawSync(JSON.stringify(SCENARIO, null, 10), { level });
      expect(decodeLink(`1.${packed.toString('base64url')}`).scenario).toEqual(SCENARIO);
    }
  });

  test('a later version, rubbish and a bomb each get their own message', () => {
    expect(() => decodeLink('2.abc')).toThrow(/version 2, from a later/);
    expect(() => decodeLink(linkOf('not json'))).toThrow(/damaged/);
    expect(() => decodeLink(linkOf(Buffer.alloc(2 ** 28)))).toThrow(/4 MB/);
  });

  test('Share leaves out what equals the default', async () => {
    const agent = await loadAgent('first-agent');
    expect(toScenario(setupFor(agent), agent)).toEqual({ version: 1 });
    const changes = { code: { 'gate.ts': '' }, limits: { maxSteps: 2 }, secrets: [] };
    expect(toScenario(setupFor(agent, changes), agent)).toEqual({ version: 1, ...changes });
  });
});

describe('damaged input gives a scenario or a clear message', () => {
  const survives = (read) => (input) => {
    try {
      const { scenario } = read(input);
      expect(decodeLink(encodeLink(scenario)).scenario).toEqual(
        JSON.parse(JSON.stringify(scenario)),
      );
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
      expect(error.message).toMatch(/^\S.* .*\.$/s);
    }
  };
  const options = { seed: 8, numRuns: 1500 };

  test('links', () =>
    fc.assert(
      fc.property(
        damaged(LINK).map((bytes) => bytes.toString('latin1')),
        survives(decodeLink),
      ),
      options,
    ));
  test('files', () => fc.assert(fc.property(damaged(PRETTY), survives(readScenarioFile)), options));
  test('fields', () =>
    fc.assert(fc.property(damagedJson(SCENARIO), survives(readScenarioText)), options));
});

test('the JSON Schema needs only a version', () => {
  expect(scenarioJsonSchema()).toMatchObject({
    required: ['version'],
    properties: { limits: { properties: { maxSteps: { maximum: 1000 } } } },
  });
});
