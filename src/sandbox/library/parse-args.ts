/** `util.parseArgs`. */
import { coded, unavailable } from './core.ts';

interface Option {
  type: 'string' | 'boolean';
  short?: string;
  multiple?: boolean;
  default?: unknown;
}

interface Config {
  args?: string[];
  options?: Record<string, Option>;
  strict?: boolean;
  allowPositionals?: boolean;
  allowNegative?: boolean;
  tokens?: boolean;
}

const refused = (code: string, message: string): Error => coded(`ERR_PARSE_ARGS_${code}`, message);

export function parseArgs(config: Config = {}): object {
  const { args = process.argv.slice(2), options = {}, strict = true } = config;
  if (config.tokens || config.allowNegative)
    unavailable('util.parseArgs with tokens or allowNegative');
  const values = Object.create(null) as Record<string, unknown>;
  const positionals: string[] = [];
  const left = [...args];
  const optionNamed = (name: string): Option | undefined =>
    Object.hasOwn(options, name) ? options[name] : undefined;

  function addPositional(text: string): void {
    if (!(config.allowPositionals ?? !strict))
      throw refused(
        'UNEXPECTED_POSITIONAL',
        `Unexpected argument '${text}'. This command does not take positional arguments`,
      );
    positionals.push(text);
  }

  function addOption(written: string, name: string, inline?: string): void {
    const option = optionNamed(name);
    const takesText = option?.type === 'string';
    const value = inline ?? (takesText ? left.shift() : undefined);
    if (strict && !option) throw refused('UNKNOWN_OPTION', `Unknown option '${written}'`);
    const isAmbiguous = inline === undefined && /^-./s.test(value ?? '');
    if (strict && (takesText === (value === undefined) || isAmbiguous))
      throw refused(
        'INVALID_OPTION_VALUE',
        `Option '${written}' ${takesText ? 'needs an' : 'takes no'} argument`,
      );
    values[name] = option?.multiple
      ? [...((values[name] ?? []) as unknown[]), value ?? true]
      : (value ?? true);
  }

  for (let text = left.shift(); text !== undefined; text = left.shift()) {
    const long = /^--(.[^=]*)(?:=(.*))?$/s.exec(text);
    if (text === '--') left.splice(0).forEach(addPositional);
    else if (long) addOption(`--${long[1]}`, long[1]!, long[2]);
    else if (!/^-./s.test(text)) addPositional(text);
    else {
      const [letter, rest] = [text[1]!, text.slice(2)];
      const name = Object.keys(options).find((each) => options[each]!.short === letter) ?? letter;
      const isValue = rest !== '' && optionNamed(name)?.type === 'string';
      addOption(`-${letter}`, name, isValue ? rest : undefined);
      if (rest && !isValue) left.unshift(`-${rest}`);
    }
  }
  for (const [name, option] of Object.entries(options))
    if (option.default !== undefined) values[name] ??= option.default;
  return { values, positionals };
}
