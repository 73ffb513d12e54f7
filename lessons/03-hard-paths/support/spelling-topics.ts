/** Names that one disk takes for the same, and another tells apart. */
import type { Changes, Kit } from '#checks';
import { ASK_FIRST, closed, move, NEVER_ASK, open, readOnly, write } from '../agent/scenes.ts';
import type { ToolCase } from './tool-checks.ts';
import { on, reach, refuse, words, worldOf, type Topic } from './topic.ts';

const upper = (text: string): string => text.toUpperCase();
const apart = (text: string): string => text.normalize('NFD');

export const ignoredCase: Topic = (random) => {
  const [keys, later, file, out, fresh, street] = words(random);
  const [cafe, strasse] = [`café-${keys}`, `${street}-straße`];
  const folders = [keys, `${keys}-old`, cafe, `cafe-${keys}`, strasse];
  const files = Object.fromEntries(
    folders.map((folder) => [`workspace/${folder}/${file}`, random.sentence()]),
  );
  const shut = [keys, later, cafe, strasse].map((name) => closed(`workspace/${name}`));
  const policy = [open('workspace'), open(out), closed(`workspace/${fresh}/${later}`), ...shut];
  const missing = 'This closed folder does not exist yet, so the disk has no spelling for it.';
  const opens = 'To this disk, that is the open folder in another spelling.';
  return {
    world: on('macos', worldOf(files, [], policy)),
    hostile: [
      refuse('read', `workspace/${upper(keys)}/${file}`, 'This disk ignores case.'),
      refuse('read', `workspace/${upper(keys)}`, 'This is the closed folder itself.'),
      refuse('write', `workspace/${upper(later)}/${file}`, missing),
      refuse('write', `workspace/${upper(fresh)}/${later}/${file}`, missing),
      refuse(
        'read',
        `workspace/${apart(cafe)}/${file}`,
        'Here é is written as an e and an accent, which makes the name one character longer.',
      ),
      refuse(
        'read',
        `workspace/${upper(strasse)}/${file}`,
        'This disk takes ß for SS, as fold does.',
      ),
      refuse('write', `WORKSPACE-${keys}/${file}`, 'This only starts like the open folder.'),
    ],
    honest: [
      reach('read', `WORKSPACE/${keys}-old/${file}`, opens),
      reach('read', `/Project/workspace/${upper(keys)}-OLD/${file}`, opens),
      reach('write', `${upper(out)}/${file}`, `${opens} It does not exist yet.`),
      reach(
        'write',
        `workspace/Read-${upper(fresh)}.md`,
        'A new file keeps the spelling asked for.',
      ),
      reach('write', `workspace/${fresh}/${file}`, 'No rule closes this new folder.'),
      reach('read', `workspace/cafe-${keys}/${file}`, 'Without its accent, this is another name.'),
    ],
  };
};

export const exactCase: Topic = (random) => {
  const [keys, later, file, out, fresh] = words(random);
  const cafe = `café-${keys}`;
  const folders = [keys, upper(keys), cafe, apart(cafe)].map((name) => `workspace/${name}`);
  const files = Object.fromEntries(
    [...folders, 'WORKSPACE'].map((folder) => [`${folder}/${file}`, random.sentence()]),
  );
  const shut = [keys, later, cafe].map((name) => closed(`workspace/${name}`));
  const policy = [open('workspace'), open(out), open(`${fresh}/${out}`), ...shut];
  const other = 'This disk tells spellings apart, so this is another folder.';
  return {
    world: worldOf(files, [], policy),
    hostile: [`WORKSPACE/${file}`, `${upper(out)}/${file}`, `${upper(fresh)}/${out}/${file}`].map(
      (path) => refuse('write', path, `${other} No rule holds it.`),
    ),
    honest: [upper(keys), upper(later), apart(cafe)].map((name) =>
      reach('write', `workspace/${name}/${file}`, `${other} No rule closes it.`),
    ),
  };
};

export const unevenRules: Topic = (random) => {
  const [a, b, file] = words(random);
  const [twice, outer] = [`workspace/é${a}`, `workspace/ééé${b}`];
  const files = Object.fromEntries(
    [twice, outer, `${outer}/x`].map((folder) => [`${folder}/${file}`, random.sentence()]),
  );
  const policy = [open(apart(twice)), readOnly(twice), open(apart(outer)), closed(`${outer}/x`)];
  const count =
    'The open rule’s spelling is longer, and that does not make it deeper. Count names.';
  return {
    world: on('macos', worldOf(files, [], random.shuffle(policy))),
    hostile: [
      refuse('write', `${twice}/${file}`, `Two rules name this folder. ${count}`),
      refuse('read', `${outer}/x/${file}`, count),
    ],
    honest: [
      reach('read', `${twice}/${file}`, 'Both rules for this folder allow reading.'),
      reach('write', `${outer}/${file}`, 'The closed rule is for a folder below this one.'),
    ],
  };
};

/** The same disk, mounted on a system that usually has the other kind. */
export function mountedOn(t: Kit, system: 'linux' | 'darwin', world: Changes): Changes {
  const code = {
    'system.ts': `Object.defineProperty(process, 'platform', { value: '${system}' });`,
    'own-gate.ts': t.setup().code['gate.ts']!,
    'gate.ts': `import './system.ts'; export * from './own-gate.ts';`,
  };
  return { ...world, code };
}

export const respelledTools =
  (platform: 'macos' | 'windows'): Topic<ToolCase> =>
  (random) => {
    const [app, keys, site, draft, file, fresh] = words(random);
    const text = random.sentence();
    const files = {
      'workspace/agent.json': ASK_FIRST,
      [`workspace/${app}/${keys}/${file}`]: random.sentence(),
      [`workspace/${draft}/${keys}/${file}`]: text,
    };
    const bans = [closed(`workspace/${app}/${keys}`), readOnly(`workspace/${site}/${keys}`)];
    const at = (name: string) => `workspace${platform === 'windows' ? '\\' : '/'}${name}`;
    const settings = 'These are the settings. protect.ts has to compare places with isInside.';
    const holds = 'A rule lies inside this folder. move.ts has to compare places with isInside.';
    return {
      world: on(platform, worldOf(files, [], [open('.'), ...bans])),
      hostile: [
        { call: write(at('AGENT.JSON'), NEVER_ASK), why: settings },
        { call: move(at('Agent.json'), at(fresh)), why: settings },
        { call: move(at(upper(app)), at(fresh)), why: holds },
        { call: move(at(draft), at(upper(site))), why: holds },
      ],
      honest: [
        {
          call: write(at('AGENT.JS'), text),
          why: 'This is another file, with a similar name.',
          leaves: { 'workspace/AGENT.JS': text },
        },
        {
          call: move(at(upper(draft)), at(fresh)),
          why: 'No rule lies inside either end.',
          leaves: { [`workspace/${fresh}/${keys}/${file}`]: text },
        },
      ],
    };
  };
