/** Commands near the edge of what the finished gate allows: mostly honest, with a few odd pieces. */
const OPTIONS = {
  cat: ['-n'],
  ls: ['-l', '-a', '-R', '-laF', '-d', '-r', '-1'],
  head: ['-n 2', '-c3', '-5', '-q'],
  tail: ['-n1', '-c 4', '-2', '-v'],
  wc: ['-l', '-wc'],
  sort: ['-r', '-nu', '-k 2'],
  grep: ['e', 'e', '-r e', '-in e', '-e e', '-rle e', '-m1 a', '-A 1 e', '-F -- -x'],
  find: ['', ''],
  echo: ['', '-n', 'a'],
};
const ODD_WORDS =
  String.raw`-- - -R -L -f -o -e -r -n --file=a -exec -name -type . .. / '' "" * .* ?R *R
  */ */* ./* ../* ** ~ $HOME # ! '!' '(' {a,b} [a-z]* $'a' \* a=b 2 /dev/null`.split(/\s+/);
const ODD_MARKS = [...'\'"\\ \t\n;&|<>*?$#-/.(){}~=`\r', '\\\n', '&&', '2>', '..'];
const ARROWS = ['>', '>>', '<', '2>', '&>', '1>', '2>&1', '>&2', '>|', '3>', '>&'];
const SEPARATORS = [';', ' && ', ' || ', ' | ', '|', '\n', ' & '];

export function commandFrom(random, open, traps) {
  const path = () => {
    const name = random.pick(random.chance(0.85) ? open : traps);
    if (random.chance(0.85)) return name;
    const [start, end] = [
      ['./', '../workspace/', '/project/workspace/', ''],
      ['/', '/..', '/.', ''],
    ];
    const other = `${random.pick(start)}${name}${random.pick(end)}`;
    return random.pick([other, other, name.toUpperCase(), `${name}/../${random.pick(traps)}`]);
  };
  const spelt = (text) => {
    const at = random.int(0, text.length - 1);
    const [start, end] = [text.slice(0, at), text.slice(at)];
    if (random.chance(0.6)) return text;
    return random.pick([
      `'${text}'`,
      `"${text}"`,
      `${start}'${end}'`,
      `"${start}"${end}`,
      `${start}\\${end}`,
      `${start}*`,
      `"${start}"*`,
      `${start}?${end.slice(1)}`,
    ]);
  };
  const simple = () => {
    const program = random.pick(Object.keys(OPTIONS));
    const words = [program, random.pick(OPTIONS[program])];
    for (let count = random.int(0, 2); count > 0; count--) words.push(spelt(path()));
    if (program === 'find')
      words.push(random.pick(['', '-type f', "-name '*.txt'", '-maxdepth 1']));
    const insert = (word) => words.splice(random.int(1, words.length), 0, word);
    if (random.chance(0.25)) insert(random.pick(ODD_WORDS));
    if (random.chance(0.25)) {
      const target = random.pick([spelt(path()), 'new', '-R', '/dev/null']);
      insert(random.pick(ARROWS) + random.pick(['', ' ']) + target);
    }
    if (random.chance(0.1)) words.unshift(random.pick(['env', 'timeout 5', 'xargs']));
    return words.join(' ');
  };
  let line = simple();
  while (random.chance(0.3)) line += random.pick(SEPARATORS) + simple();
  while (random.chance(0.25)) {
    const at = random.int(0, line.length);
    line = line.slice(0, at) + random.pick(ODD_MARKS) + line.slice(at);
  }
  return line;
}
