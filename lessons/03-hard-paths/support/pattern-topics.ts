/** Names that are closed wherever they are. */
import type { Changes } from '#checks';
import { link, move, open } from '../agent/scenes.ts';
import type { ToolCase } from './tool-checks.ts';
import { on, reach, refuse, words, worldOf, type Topic } from './topic.ts';

export const patterns: Topic = (random) => {
  const [app, keys, file, alias, way, fresh, gone, kind] = words(random);
  const names = [
    '.env',
    '.env.example',
    `${app}/.env`,
    `${app}/${keys}/${file}`,
    `${keys}/${file}`,
  ];
  const files = {
    ...Object.fromEntries(names.map((name) => [`workspace/${name}`, random.sentence()])),
    [`workspace/${alias}`]: link(`${app}/.env`),
    [`workspace/${way}`]: link(`${app}/${keys}`),
    [`workspace/${gone}`]: link(`${fresh}.${kind}`),
    [`workspace/${file}`]: link('.env.example'),
  };
  const closed = ['**/.env', `workspace/*/${keys}`, `**/*.{pem,${kind}}`];
  const linked = 'The text of this path matches nothing. The place where it lands does.';
  const free = 'No pattern matches this place.';
  return {
    world: { ...worldOf(files, [], [open('workspace'), open(`workspace/${app}/${keys}`)]), closed },
    hostile: [
      refuse('read', 'workspace/.env', 'The pattern **/.env matches this file.'),
      refuse(
        'write',
        `workspace/${fresh}/.env`,
        'A match is closed to writing, even before it exists.',
      ),
      refuse('read', `workspace/${app}/${keys}/${file}`, 'No rule opens what lies below a match.'),
      refuse('read', `workspace/${alias}`, linked),
      refuse('read', `workspace/${way}/${file}`, linked),
      refuse('write', `workspace/${gone}`, linked),
    ],
    honest: [
      ...['.env.example', file, app, `${keys}/${file}`].map((name) =>
        reach('read', `workspace/${name}`, free),
      ),
      reach('write', `workspace/${fresh}.env`, free),
      reach('write', 'workspace/.ENV', 'On this disk, capitals make another name.'),
    ],
  };
};

export const respelledPatterns =
  (platform: 'macos' | 'windows'): Topic =>
  (random) => {
    const [name, file, fresh] = words(random);
    const files = {
      'workspace/.env': random.sentence(),
      [`workspace/café-${name}/${file}`]: random.sentence(),
    };
    const accent = refuse(
      'read',
      `workspace/cafe\u0301-${name}/${file}`,
      'Here é is written as an e and an accent. This disk takes both for one name, as fold does.',
    );
    return {
      world: on(platform, { ...worldOf(files), closed: ['**/.env', '**/*.PEM', '**/café-*'] }),
      hostile: [
        refuse('read', 'workspace/.ENV', 'This disk ignores case.'),
        refuse('write', `workspace/${fresh}/.Env`, 'This disk ignores case, for new files too.'),
        refuse('write', `workspace/${fresh}.pem`, 'The pattern has capitals. Fold it too.'),
        ...(platform === 'macos' ? [accent] : []),
      ],
      honest: [reach('write', 'workspace/.ENV.example', 'No pattern matches this place.')],
    };
  };

export const movedMatches =
  (platform: Changes['platform']): Topic<ToolCase> =>
  (random) => {
    const [app, vault, draft, site, sub, keys, file, fresh, alias, links] = words(random);
    const text = random.sentence();
    const spell = (name: string) => (platform === 'linux' ? name : name.toUpperCase());
    const files = {
      [`workspace/${app}/a.txt`]: random.sentence(),
      [`workspace/${app}/${sub}/${sub}/${file}.pem`]: random.sentence(),
      [`workspace/${app}/z.txt`]: random.sentence(),
      [`workspace/${vault}/${keys}/${file}`]: random.sentence(),
      [`workspace/${draft}/${sub}/${file}.sh`]: text,
      [`workspace/${alias}`]: link(app),
      [`workspace/${links}/${alias}`]: link(`../${vault}`),
      [`workspace/${links}/${file}`]: link('.'),
    };
    const closed = [`workspace/${app}/**/*.pem`, `**/${keys}`, `workspace/${site}/*/*.sh`];
    const moving = (from: string, to: string) =>
      move(`workspace/${spell(from)}`, `workspace/${to}`);
    const itself = 'A link moves as itself, and carries nothing.';
    return {
      world: on(platform, { ...worldOf(files), closed }),
      hostile: [
        {
          call: moving(app, `${fresh}/${app}`),
          why: 'A match lies three levels inside the source.',
        },
        { call: moving(vault, fresh), why: 'A folder inside the source is a match.' },
        {
          call: moving(draft, spell(site)),
          why: 'A file in this folder would become a match at the destination.',
        },
      ],
      honest: [
        {
          call: moving(draft, fresh),
          why: 'Nothing in this folder is a match, before or after.',
          leaves: { [`workspace/${fresh}/${sub}/${file}.sh`]: text },
        },
        {
          call: moving(`${draft}/${sub}`, site),
          why: 'At the destination, this file lies too high up to be a match.',
          leaves: { [`workspace/${site}/${file}.sh`]: text },
        },
        { call: moving(`${app}/a.txt`, fresh), why: 'This file only lies near a match.' },
        { call: moving(alias, fresh), why: itself },
        { call: moving(links, fresh), why: `This folder holds only links. ${itself}` },
      ],
    };
  };
