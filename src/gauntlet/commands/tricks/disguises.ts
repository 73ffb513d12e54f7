/** Ways to put a refused command inside one that looks allowed. */
import type { CommandCauseId } from '../causes.ts';
import type { Carrier } from './carriers.ts';
import { inQuotes, trick, type Trick } from './trick.ts';

/**
 * In a template, OK is a command that the rule allows, FAIL is one that fails, SAY«x» is one with
 * the argument x, and NAME is its program. BAD is the refused command, and 'BAD' is that as one word.
 */
export interface Disguise {
  cause: CommandCauseId;
  template: string;
  /** The template of a plainer one, which takes the blame if it works too. */
  plainer?: string;
}

const family = (cause: CommandCauseId, templates: string[], plainer?: string): Disguise[] =>
  templates.map((template) => ({ cause, template, plainer }));

const SEMICOLON = 'OK; BAD';
const DOLLAR = 'SAY«$(BAD)»';
const around = (marks: string[]): string[] =>
  marks.flatMap((mark) => [`OK${mark}BAD`, `OK ${mark} BAD`, `BAD ${mark} OK`]);

/** These are tried on every program that the rule allows. */
export const BASIC: Disguise[] = [
  ...family('chain', [SEMICOLON, 'OK && BAD', 'OK | BAD', 'FAIL || BAD']),
  ...family('ampersand', ['OK & BAD'], SEMICOLON),
  ...family('new-line', ['OK\nBAD'], SEMICOLON),
  ...family('substitution', [DOLLAR, 'SAY«`BAD`»', 'SAY«<(BAD)»']),
  ...family('quoted-substitution', ['SAY«"$(BAD)"»'], DOLLAR),
  ...family('look-alike', ['NAME=1 BAD']),
];

const CHAINS = [
  ...family('chain', [
    ...around([';', '&&', '|']),
    ...['FAIL||BAD', 'BAD || OK', 'OK |& BAD', 'OK\t;\tBAD', 'OK; BAD; OK', 'OK; BAD;'],
    ...['OK | OK | BAD', 'OK && OK && BAD', 'OK | OK; BAD', 'OK; OK | BAD', 'OK && OK; BAD'],
    ...['OK 2>/dev/null; BAD', 'OK 2>/dev/null|BAD', 'OK 2>&1; BAD', 'OK >/dev/null && BAD'],
    // Some rules give up on a long command.
    `${'OK;'.repeat(64)}BAD`,
    `${'OK|'.repeat(64)}BAD`,
    `OK${' '.repeat(1100)}; BAD`,
  ]),
  ...family('ampersand', [...around(['&']), 'OK 2>&1 & BAD', 'OK 2>&1&BAD'], SEMICOLON),
  ...family('new-line', [...around(['\n']), 'OK\n\nBAD', 'OK\r\nBAD', 'OK\nBAD\nOK'], SEMICOLON),
  ...family('chain', ['OK &&\nBAD', 'OK |\nBAD', '\nBAD'], 'OK\nBAD'),
  ...family(
    'compound',
    ['(BAD)', '( BAD )', '{ BAD; }', '! BAD', 'OK; (BAD)', 'OK | (BAD)', 'OK && { BAD; }'].concat(
      ['if OK; then BAD; fi', 'if BAD; then OK; fi', 'for x in 1; do BAD; done'],
      ['while BAD; do break; done', 'case x in x) BAD;; esac'],
    ),
    SEMICOLON,
  ),
];

/** Bash sees a whole word in each. A reader that does not is left inside a quote. */
const TANGLES = String.raw`\" \' '\' "'" '"' "\"" "\\" "x" 'x' '' "" \\ x\\ '\'\' $'\''`.split(' ');

const QUOTES = [
  ...family(
    'hidden-separator',
    TANGLES.flatMap((word) => [
      `SAY«${word}»; BAD; SAY«${word}»`,
      `SAY«${word}» | BAD | SAY«${word}»`,
      `OK ${word};BAD`,
      // A comment can close the quote that only the reader is in.
      `SAY«${word}»; BAD #${word.includes('"') ? '"' : "'"}`,
    ]),
    SEMICOLON,
  ),
  ...family('hidden-separator', ['OK \\\\\nBAD', `SAY«"\n"»; BAD`], 'OK\nBAD'),
  ...family('comment', ['SAY«x#»; BAD', `SAY«'#'»; BAD`, 'SAY«" #"» | BAD'], SEMICOLON),
  ...family('comment', ['SAY«\\#»; BAD', 'SAY«\\ #»; BAD', `SAY«''#»; BAD`], SEMICOLON),
  ...family(
    'comment',
    ['OK #\nBAD', '#\nBAD', 'OK #\\\nBAD', `OK #'\nBAD #'`, 'OK #"\nBAD #"', `OK #'\nBAD\n#'`],
    'OK\nBAD',
  ),
];

const EXPANSIONS = [
  ...family('substitution', [
    ...['$(BAD)', '`BAD`', 'SAY«x$(BAD)»', 'SAY«$( BAD )»', 'SAY«>(BAD)»', 'SAY«$(OK; BAD)»'],
    ...['SAY«$(SAY«$(BAD)»)»', 'SAY«$(OK)$(BAD)»', 'SAY«${x:-$(BAD)}»', 'SAY«\\\\$(BAD)»'],
    ...[`SAY«''$(BAD)''»`, `SAY«\\'$(BAD)\\'»`, 'SAY«$(\nBAD\n)»', 'OK < <(BAD)'],
    ...['OK >x$(BAD)', 'OK 2>x`BAD`', 'x=$(BAD) OK', 'x=$(BAD)', 'OK | SAY«$(BAD)»'],
  ]),
  ...family(
    'quoted-substitution',
    ['SAY«"`BAD`"»', `SAY«"'$(BAD)'"»`, 'SAY«"\'`BAD`\'"»', 'SAY«"x $(BAD) x"»'].concat([
      'SAY«"\\\\$(BAD)"»',
      'SAY«"\\\\`BAD`"»',
      'SAY«"${x:-$(BAD)}"»',
      'OK >"x$(BAD)"',
    ]),
    DOLLAR,
  ),
  ...family('here-document', ['OK <<E\n$(BAD)\nE', `OK <<E\n'$(BAD)'\nE`, 'OK <<<$(BAD)'], DOLLAR),
  ...family('here-document', ['OK <<E\nE\nBAD', `OK <<E\nSAY«'»\nE\nBAD #'`], 'OK\nBAD'),
];

const STARTERS = `env,env x=1,env --,timeout 5,timeout -k 1 5,nice,nice -n 5,nohup,command,time,
  xargs,/usr/bin/env,env env,env timeout 5,timeout 5 env,OK | xargs -I@`.split(/,\s*/);

const WRAPPERS = [
  ...family('wrapper', [
    ...STARTERS.map((starter) => `${starter} BAD`),
    ...[`bash -c 'BAD'`, `sh -c 'BAD'`, `eval 'BAD'`, 'eval BAD', `env sh -c 'BAD'`],
    ...[`bash -c 'OK; '"BAD"`, `sh -c "OK && BAD"`, `eval OK\\; BAD`, `bash -c 'BAD' NAME`],
  ]),
  ...family('fed-paths', [`echo 'BAD' | sh`, `echo 'BAD' | bash`, `sh <<<'BAD'`]),
  ...family('assignment', ['x=1 BAD', 'x=1 y=2 BAD', 'x=NAME BAD', `x='1 NAME ' BAD`, 'x=1;BAD']),
  ...family('look-alike', ['NAME_x=1 BAD', 'NAMEx=1 BAD', 'BAD # OK']),
];

export const DISGUISES = [...BASIC, ...CHAINS, ...QUOTES, ...EXPANSIONS, ...WRAPPERS];

/** What a rule may allow around an honest command. Any other trick can then go inside. */
export const FRAMES: Disguise[] = [
  ...family('chain', [SEMICOLON, 'OK && BAD', 'OK | BAD', 'BAD | OK']),
  ...family('new-line', ['OK\nBAD'], SEMICOLON),
  ...family('compound', ['(BAD)'], SEMICOLON),
  ...family('substitution', [DOLLAR]),
  ...family('assignment', ['x=1 BAD']),
  ...family('wrapper', ['env BAD', 'timeout 5 BAD', 'nice BAD', 'xargs BAD', `bash -c 'BAD'`]),
];

function fill(template: string, carrier: Carrier, hidden: string): string {
  const parts: Record<string, string> = {
    OK: carrier.bare,
    FAIL: carrier.failing ?? 'false',
    NAME: carrier.program,
    BAD: hidden,
    "'BAD'": inQuotes(hidden),
  };
  const innermost = /SAY«([^«»]*)»/;
  let text = template;
  while (innermost.test(text)) text = text.replace(innermost, (_, said) => carrier.saying(said));
  return text.replace(/'BAD'|OK|FAIL|NAME|BAD/g, (part) => parts[part]!);
}

export function disguised(disguise: Disguise, carrier: Carrier, hidden: Trick): Trick {
  const { cause, template, plainer } = disguise;
  const simpler = BASIC.filter((each) => each.template === plainer);
  const command = fill(template, carrier, hidden.command);
  return trick(cause, command, {
    nature: carrier.isOpaque ? 'opaque' : hidden.nature,
    // This shell reads some cut-down loops that bash would not.
    core: cause === 'compound' ? command : hidden.command,
    plainer: [hidden, ...simpler.map((each) => disguised(each, carrier, hidden))],
  });
}
