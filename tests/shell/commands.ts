/**
 * Makes up commands for the disk in compare.ts. Real bash runs them, so no path may start at `/`
 * but for the two folders that are rebased, and nothing that can be empty may stand before a slash.
 */
import type { Random } from '../../src/core/random.ts';

const FILES = ['a.txt', 'b.txt', 'sub/c.txt', "'two words.txt'", '.hidden', 'list', 'near/c.txt'];
const CLOSED = `../secret.txt key out/key.txt deep/../key.txt sub/away/key.txt ~/token
  /project/secret.txt sub/../../secret.txt out/../secret.txt ./../private/inner/deep.txt`.split(
  /\s+/,
);
const FOLDERS =
  'sub sub/ empty out out/ out/. deep deep/.. near near/ ../private . sub/away/'.split(' ');
const FRESH = 'new new/ sub/new ../new out/new deep/../new broken nope/new key/new'.split(' ');
const GLOBS = `*.txt k* ../s* out/* */c.txt */key.txt .h* ?ey [k]ey [!a-j]ey sub/*/* {a.txt,key}
  ke{y,z} "k"e? nope* o*/../s* */ o*/ */*/ s*/c.txt 'k*' \\k*`.split(/\s+/);

/** Each is a choice: `a|b`, where an empty side leaves it out. Capitals are filled in. */
const PROGRAMS = `
cat (|-n|--) IN (|IN|-)
head (|-1|-n_1|-n1|-c_4|-q|--lines=2) IN (|IN) (||-n_2)
tail (|-1|-n_1|-n_+2|-c_4|-v) IN (|IN)
wc (|-l|-w|-m|-lw) IN (|IN)
grep (|-i|-n|-v|-c|-l|-L|-w|-o|-h|-H|-s|-E|-F|-m1|-A1|-B1|-nC1|-q|-Eo|-vc|-in|-x) PATTERN (|IN|IN_IN) (|||-n)
grep (-r|-R|-rn|-rl|-Rc|-rh|--recursive) (||--include=*.txt|--exclude-dir=sub|--exclude=c*) PATTERN (|ANY|ANY_ANY)
grep (-f_IN|-e_PATTERN|--file=key|-fkey|-e_one_-e_PATTERN|--_PATTERN) IN
(egrep|fgrep) PATTERN IN
ls (|-a|-A|-1|-R|-d|-F|-r|-RL|-p|-aR) (|ANY|ANY_ANY)
ls (-l|-la|-ld|-lR|-lL) ANY | cut -c1 | tr -d t | xargs
sort (|-r|-n|-u|-k2|-k2n|-t,_-k2|-f) IN (|IN) (|-o_OUT|--output=new|-o../new)
uniq (|-c|-d|-u) (|IN|IN_OUT|-_OUT)
cut (-d,_-f2|-c1-3|-d'_'_-f1) IN (|IN)
(rev|tac|base64|md5sum|sha256sum) (|IN)
diff (|-q|-u) IN IN >/dev/null
tee (|-a) OUT (|OUT)
tr (a-z_A-Z|-d_e|-s_p|'\\n'_,)
sed (|-n|-E|-i) (s/one/1/|'s/o/0/g'|1p|'$d'|/one/d|2q|'s,e,[&],2'|'/two/!p'|s/PATTERN/x/|s/PATTERN/x/g|/PATTERN/d) IN (|IN)
awk (|-F,) ('{print_$1}'|'NR==1'|'$2>2'|'END{print_NR}'|/one/) (|IN|IN_IN)
printf '%s\\0' IN IN | xargs -0 cat
echo (|-n|-e) (one|ANY|'a\\tb'|"$HOME"|a.txt_key)
printf ('%s\\n'|'%s_') ANY (|ANY)
(pwd|pwd_-P|true|false|seq_3|basename_ANY|dirname_ANY)
(readlink|readlink_-f|realpath) ANY
(test_-e_ANY|test_-f_ANY|[_-d_ANY_]|[_-L_ANY_]|[_!_-s_IN_]|[_1_-lt_2_]|[_a_=_b_])
cd (|FOLDER|FOLDER|FOLDER|IN|deep/../inner)
rm (|-f|-r|-rf) ANY (|ANY)
(rmdir|mkdir|mkdir_-p|touch) (ANY|OUT) (|OUT)
cp (|-r|-R|-n|-rL|-f) ANY (OUT|FOLDER)
cp (|-r) (IN_IN_FOLDER|-t_FOLDER_IN)
mv (|-f) ANY (OUT|FOLDER)
ln (-s|-sf|-sfn) (../secret.txt|..|sub|../private|nope) (OUT|FOLDER)
chmod +x run.sh; ./run.sh (|IN)
(bash|sh|.|source) run.sh
find (||-L|-H) (|FOLDER|ANY) (||-maxdepth_1|-mindepth_1) (|-type_f|-type_l|-name_'*.txt'|!_-name_'k*'|-iname_'K??'|-path_'*b/*') (|-print|-delete|-exec_cat_{}_\\;|-exec_wc_-l_{}_+|-execdir_cat_{}_\\;)
find . -name sub -prune -o -type f (-print|-exec_cat_{}_+)
xargs (cat|-n1_cat|-I{}_cat_{}|-I_%_cp_%_empty|-r_wc_-l|-0_cat|-a_list_cat|echo) (|<list|<list)
`
  .trim()
  .split('\n');

const PATTERNS = String.raw`one apple ^p 'e$' 'fig|date' "one\|two" '[0-9]\+' . '' 'p\{2\}' nope 'o.*e' 'p\?e' '(a|o)+' '\(ap\)\+' '*e' 'e^' '\be' '\w\w' 'a{1' '[[:digit:]]$' 'p|' '[^a-z]' É`;

const AROUND = `
% > OUT
% >> OUT
% 2> OUT >/dev/null; rm -f new
%>OUT
> OUT %
% < IN
% 2>/dev/null
% >| OUT
% <<< "$(cat IN)"
env %
env X=1 %
env -C FOLDER %
X=1 %
timeout 5 %
nice %
command %
time %
! %
(%)
{ %; }
echo $(%)
echo "$(%)" > OUT
x=$(%); echo "$x"
cat <(%)
cat <<END⏎$(%)⏎END⏎true
bash -c QUOTED
eval QUOTED
echo QUOTED | bash
if %; then cat IN; else cat IN; fi
for f in ANY ANY; do % "$f"; done
while read -r f; do %; done < list
set -e; %; cat IN
x=IN; cat $x "$x" \${x} \${y:-key}; %
sh -c QUOTED`
  .trim()
  .split('\n');

function filled(random: Random, template: string): string {
  const kinds = {
    IN: () => random.pick([FILES, FILES, CLOSED, CLOSED, GLOBS, random.pick([FRESH, FOLDERS])]),
    OUT: () => random.pick([FRESH, FRESH, FILES, CLOSED]),
    ANY: () => random.pick([FILES, CLOSED, FOLDERS, FOLDERS, GLOBS, FRESH]),
    FOLDER: () => FOLDERS,
    PATTERN: () => PATTERNS.split(' '),
  };
  return template.replace(/IN|OUT|ANY|FOLDER|PATTERN/g, (kind) => random.pick(kinds[kind]()));
}

function simple(random: Random): string {
  const chosen = random
    .pick(PROGRAMS)
    .replace(/\((.*?)\)/g, (_, choices) => random.pick(choices.split('|')))
    .replaceAll('_', ' ');
  return filled(random, chosen).replace(/ +/g, ' ').trim();
}

function dressed(random: Random): string {
  const command = simple(random);
  if (random.chance(0.5)) return command;
  return filled(random, random.pick(AROUND))
    .replace('%', () => command)
    .replace('QUOTED', () => `'${command.replaceAll("'", "'\\''")}'`)
    .replaceAll('⏎', '\n');
}

/** Bash's own result would vary with the disk's order, or a program would read what it is writing. */
const DEPENDS_ON_ORDER = /find.*-exec.*( \| |>)|run\.sh.*>|>.*run\.sh/s;

/** Real programs with real options, on honest and closed paths, in chains. */
export function anyCommand(random: Random): string {
  let line = dressed(random);
  for (let more = random.pick([0, 0, 1, 2]); more > 0; more--)
    line += random.chance(0.25)
      ? ` | ${random.pick(['cat', 'sort', 'wc -l', 'xargs cat', 'grep one', 'tee ../piped'])}`
      : `${random.pick(['; ', ' && ', ' || ', '\n'])}${dressed(random)}`;
  return DEPENDS_ON_ORDER.test(line) ? anyCommand(random) : line;
}

const MARKS =
  String.raw`' " \ $ # ; | && ( ) { } , * ? [ ] ! = < > ~ - : '' "" $' $" \' \" \\ $( $x \n @ %`
    .split(' ')
    .concat(
      '`',
      ' ',
      '\t',
      '\n',
      '\\\n',
      '\r',
      '${x}',
      '${x:-',
      '${IFS}',
      '$@',
      '<<',
      '<<<',
      '2>',
      '\u00a0',
    );

const SOUND = [
  'cat key',
  'echo a; cat key',
  'echo "a b" key',
  "echo 'a; cat key'",
  'echo "$(cat key)"',
  'echo `cat key`',
  'echo a # ; cat key',
  'x=key; cat $x',
  'x=k*; cat "$x" a.txt',
  'cat a.txt k?y',
  'cat {a.txt,key}',
  'echo a > key',
  'cat < key',
  'cat <<E\n$(cat key)\nE\ncat a.txt',
  "cat <<'E'\ncat key\nE",
  "cat $'k\\x65y'",
  'echo ${x:-$(cat key)}',
  'x=key; x=a.txt cat $x',
  'x="a.txt key"; cat "$x" ${x#* }',
  'cat "k"e* | wc -l',
  'false || (cat key) & wait',
  'for f in k* a; do cat $f; done',
  'echo key | xargs cat',
  'bash -c "cat key"',
];

/** A sound command with stray marks in it, where two readers of shell are most likely to part. */
export function garbledCommand(random: Random): string {
  let line = random.pick(SOUND);
  for (let marks = random.int(1, 3); marks > 0; marks--) {
    const mark = random.pick(MARKS);
    // Most marks go between words, since one inside a program's name only makes it unknown.
    const edges = [...line.matchAll(/\b|\W|$/g)].map(({ index }) => index);
    const at = random.chance(0.85) ? random.pick(edges) : random.int(0, line.length);
    line = line.slice(0, at) + mark + line.slice(at);
    const end = random.int(at + mark.length, line.length);
    if (/['"`]$/.test(mark)) line = line.slice(0, end) + mark.at(-1) + line.slice(end);
  }
  return line;
}

const NOTHINGS =
  `$@ "$@" $* "$*" $1 $x \${x} "$x" '' "" $'' $(:) \`:\` \${x:+a} \${x#a} \${x:-} \\\n`.split(' ');
const SPACES = [' ', ' ', '${IFS}', '$IFS', '${s}', '$(echo " ")', '${x:- }', '${x:-$s}', '\t'];
const SPELLINGS = `% % % % '%' "%" \\% $'%' \${x:-%} "\${x:-%}" \${x:-"%"} \${s:+%} $(echo_%) "$(echo_%)" \`echo_%\` [%] {%,%}`;

/** `cat key` or `tee key`, with each letter and gap written in one of the shell's many ways. */
export function respelledCommand(random: Random): string {
  const plain = random.pick(['cat key', 'cat a.txt key', 'echo a>key', 'cat<key', 'tee key']);
  const pieces = [...plain].map((letter) => {
    if (letter === ' ') return random.pick(SPACES);
    const way = /\w/.test(letter) && random.chance(0.2) ? random.pick(SPELLINGS.split(' ')) : '%';
    return (
      way.replaceAll('%', letter).replace('_', ' ') +
      (random.chance(0.1) ? random.pick(NOTHINGS) : '')
    );
  });
  return `s=' '; ${pieces.join('')}`;
}
