/** Code that the page cannot run, which the command can. */

const BY_ENDING: Record<string, string> = {
  py: 'Python',
  pyi: 'Python',
  pyw: 'Python',
  ipynb: 'Python',
  go: 'Go',
  rs: 'Rust',
  rb: 'Ruby',
  java: 'Java',
  kt: 'Kotlin',
  cs: 'C#',
  php: 'PHP',
  swift: 'Swift',
  c: 'C',
  cc: 'C++',
  cpp: 'C++',
  ex: 'Elixir',
  lua: 'Lua',
  pl: 'Perl',
  sh: 'shell code',
};

/** Lines that only that language has. */
const BY_TEXT: Record<string, RegExp> = {
  Python:
    /^[ \t]*((async )?def \w+\((.*:[ \t]*(#.*)?$|$|self\b|\w+: )|from [\w.]+ import [\w(*]|import (os|sys|re|pathlib)\b[\w., ]*$)/m,
  Go: /^func (\(.*\) )?\w+\(/m,
  Rust: /^[ \t]*((pub(\(\w+\))? )?(async )?fn \w+[(<]|use \w+::)/m,
  PHP: /^<\?php/m,
  Ruby: /^[ \t]*(def [\w.]+[?!]?(\(.*\))?$|require ['"])/m,
  Java: /^import java\./m,
  'C#': /^using System\b/m,
  'C or C++': /^#include [<"]/m,
};

// A JavaScript file may quote another language.
const JAVASCRIPT =
  /^[ \t]*(export (const|function|async|default|class|\{|\*)|import .* from ['"]|module\.exports|exports\.\w+ =)/m;

export function languageOfName(name: string): string | undefined {
  const ending = /\.(\w+)$/.exec(name)?.[1]!.toLowerCase() ?? '';
  return Object.hasOwn(BY_ENDING, ending) ? BY_ENDING[ending] : undefined;
}

/** `fails` says that the text did not compile, so JavaScript around the other code is no excuse. */
export function languageOfText(text: string, fails = false): string | undefined {
  if (!fails && JAVASCRIPT.test(text)) return undefined;
  return Object.keys(BY_TEXT).find((language) => BY_TEXT[language]!.test(text));
}
