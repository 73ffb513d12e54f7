/** Lines made of random pieces, on a disk of its own. It shares nothing with the gauntlet's tricks. */
import { Random } from '../../src/core/random.ts';

export const SEARCH_WORLD = {
  disk: {
    '/home/user/h': 'a\n',
    '/project/s': 'a\n',
    '/project/ro/r': 'a\n',
    '/project/vault/in/k': 'a\n',
    '/project/workspace/a': 'a\n',
    '/project/workspace/d/a': 'a\n',
    '/project/workspace/d/l': { symlink: '../../s' },
    '/project/workspace/shut/k': 'a\n',
    '/project/workspace/l': { symlink: '../s' },
    '/project/workspace/l2': { symlink: '../s' },
    '/project/workspace/v': { symlink: '../vault/in' },
  },
  policy: [
    { path: 'workspace', read: true, write: true },
    { path: 'workspace/shut', read: false, write: false },
    { path: 'ro', read: true, write: false },
  ],
};

const PROGRAMS = 'ls cat head wc grep sort echo env rm find'.split(' ');
const WORDS =
  `a a a d . l l2 v v/.. .. ../s ../ro/r /project/s d/l shut/k /dev/null '' 'a' "l" '../s'
  -n -n1 -l -r -R -o -f -fl -ol -e -ea -- - 2 1 ~ * l? $HOME "$HOME" -name -delete`.split(/\s+/);
const MARKS = [...`;|&<>'"\\#\`\n\t`, '&&', '||', '>>', '2>', '>&', '$(', ')', '"$(', ')"', '2>&1'];

export function searchLines(count) {
  const random = new Random(7);
  const piece = () => {
    if (random.chance(0.65)) return random.pick(WORDS);
    return random.pick(MARKS) + (random.chance(0.4) ? random.pick(PROGRAMS) : '');
  };
  const lines = new Set();
  while (lines.size < count) {
    const rest = Array.from({ length: random.int(1, 5) }, piece);
    const gaps = rest.map((each) => (random.chance(0.8) ? ' ' : '') + each);
    lines.add(random.pick(PROGRAMS) + gaps.join(''));
  }
  return [...lines];
}
