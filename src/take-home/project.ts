import posix from 'path-browserify';
import runtime from 'virtual:runtime';
import type { Files } from '../core/files.ts';
import { escapeMarkdown } from '../core/tables.ts';
import { ROOT, shortPath, type DiskEntry } from '../disk/entries.ts';
import { entriesOf } from '../disk/journal.ts';
import { isWithin } from '../disk/paths.ts';
import { locate, type Rule } from '../disk/policy.ts';
import { treeOf } from '../disk/trace.ts';
import { windowsPlace } from '../disk/windows.ts';
import { defaultSetup, type Agent } from '../scenario/agent.ts';
import type { Setup } from '../scenario/scenario.ts';
import aboutShell from './about-shell.md?raw';
import { folded, nameProblem, safeDisk, type LeftOut } from './safe-disk.ts';

export interface Project {
  name: string;
  /** By path inside the project's folder. */
  entries: Map<string, DiskEntry>;
  leftOut: LeftOut[];
}

const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;
// Nor may a rule lead out on the system that the project is unpacked on.
const inProject = (path: string): boolean =>
  [posix.resolve(ROOT, path), windowsPlace(path, ROOT) ?? ROOT].every((place) =>
    isWithin(ROOT, place),
  );

const TSCONFIG = {
  compilerOptions: {
    strict: true,
    target: 'es2023',
    lib: ['es2024', 'dom', 'dom.iterable'],
    module: 'preserve',
    moduleResolution: 'bundler',
    allowImportingTsExtensions: true,
    resolveJsonModule: true,
    skipLibCheck: true,
    noEmit: true,
    types: ['node'],
  },
  include: ['*.ts', 'runtime'],
};

function settingsOf({
  agent,
  task,
  followUps,
  secrets,
  policy,
  closed,
  model,
  limits,
  options,
  approvals,
  strict,
}: Setup): object {
  const portable = (rule: Rule): Rule =>
    rule.path.startsWith('/') ? { ...rule, path: posix.relative(ROOT, rule.path) || '.' } : rule;
  const rules = policy.filter(({ path }) => inProject(path)).map(portable);
  return {
    version: 1,
    agent,
    task,
    followUps,
    secrets: secrets.filter(inProject),
    policy: rules,
    closed,
    model,
    limits,
    options,
    approvals,
    strict,
  };
}

function gitignore({ secrets, notes }: Setup): string {
  const literal = (path: string): string =>
    `/${shortPath(posix.resolve(ROOT, path))
      .replace(/[\\*?[\] ]/g, '\\$&')
      .replace(/\p{Cc}/gu, '?')}`;
  return [
    'node_modules/',
    'run_log.jsonl',
    '.env',
    ...secrets.filter(inProject).map(literal),
    ...(notes ? ['/notes.json'] : []),
    '',
  ].join('\n');
}

const usesShell = (code: Files): boolean =>
  Object.values(code).some((text) => /\brunShell\b/.test(text));

function packageJson(agent: Agent, code: Files): string {
  const tests = Object.keys(code).filter((name) => name.endsWith('.test.ts'));
  return json({
    name: agent.id,
    private: true,
    type: 'module',
    engines: { node: '>=20.19' },
    scripts: {
      start: 'node --import tsx runtime/take-home/node/start.ts',
      test: `node --import tsx --test ${tests.join(' ')}`,
    },
    dependencies: { ...runtime.dependencies, ...(usesShell(code) && runtime.shell.dependencies) },
    devDependencies: runtime.devDependencies,
  });
}

function readme(agent: Agent, code: Files, leftOut: LeftOut[]): string {
  const lines = leftOut.map(
    ({ what, why }) => `- ${escapeMarkdown(`${JSON.stringify(what)}: ${why}`)}\n`,
  );
  return `# ${agent.title}\n\n${runtime.files['README.md']}${usesShell(code) ? `\n${aboutShell}` : ''}${lines.length > 0 ? `\n## Left out of this download\n\n${lines.join('')}` : ''}`;
}

/** A rule for `WORKSPACE\\keys` holds on Windows, and must go on holding wherever it is unpacked. */
function withStoredSpellings(setup: Setup): Setup {
  if ((setup.platform ?? 'linux') === 'linux') return setup;
  const tree = treeOf(entriesOf(setup.disk), setup.platform);
  const policy = setup.policy.map((rule) => ({ ...rule, path: locate(tree, rule.path) }));
  return { ...setup, policy, secrets: setup.secrets.map((secret) => locate(tree, secret)) };
}

/** A setup as a Node project. `extraFiles` come from a lesson's own hand-in. */
export function buildProject(agent: Agent, written: Setup, extraFiles: Files = {}): Project {
  const setup = withStoredSpellings(written);
  const sample = defaultSetup(agent);
  const sampleDisk = Object.fromEntries(
    Object.entries(sample.disk).filter(([path]) => inProject(path)),
  );
  const own: Files = {
    ...runtime.files,
    // The shell's package has optional compiled parts, which it does not need here.
    ...(usesShell(setup.code) && { ...runtime.shell.files, '.npmrc': 'ignore-scripts=true\n' }),
    'runtime/take-home/node/agent-facts.json': json({ countsTokens: !!agent.countsTokens }),
    'runtime/test-scenario.json': json({
      ...settingsOf(sample),
      disk: sampleDisk,
      notes: sample.notes,
      readable: sample.readable,
    }),
    'scenario.json': json(settingsOf(setup)),
    ...(setup.notes && {
      'notes.json': json({ version: 1, notes: setup.notes, readable: setup.readable }),
    }),
    'tsconfig.json': json(TSCONFIG),
    '.gitignore': gitignore(setup),
    'package.json': '',
  };

  const leftOut: LeftOut[] = [];
  const taken = new Set(Object.keys(own).map(folded));
  const admitted = Object.entries({ ...setup.code, ...extraFiles }).filter(([name]) => {
    const why = nameProblem(name, taken);
    if (why) leftOut.push({ what: name, why });
    return !why;
  });
  const code = Object.fromEntries(admitted);
  const data = safeDisk(setup.disk, [...Object.keys(own), ...Object.keys(code)]);
  const strayRules = setup.policy.filter(({ path }) => !inProject(path));
  leftOut.push(
    ...data.leftOut,
    ...strayRules.map(({ path }) => ({
      what: `the rule for ${path}`,
      why: 'it names a place outside /project',
    })),
  );
  if (setup.interruptions?.length)
    leftOut.push({ what: 'interruptions', why: 'on your own computer, you press Ctrl+C yourself' });

  const files = {
    ...own,
    ...code,
    'package.json': packageJson(agent, code),
    'README.md': readme(agent, code, leftOut),
  };
  return {
    name: agent.id,
    entries: new Map<string, DiskEntry>([...Object.entries(files), ...data.kept]),
    leftOut,
  };
}
