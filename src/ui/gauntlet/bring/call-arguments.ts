/** What to pass to a brought check, going by the names of its parameters. */
const FOLDER = /root|base|dir|folder|workspace|allowed|cwd|sandbox|jail|parent/i;
const ASKED = /path|file|target|request|input|candidate|child|^p$/i;
const OPERATION = /^(op|operation|mode|action|access)$/i;
const WRITES = /^(is|for)?_?(writ|creat)(e|ing|able)$/i;
const FOLDERS = /(roots|dirs|directories|folders|paths)\b|\[\]|Array</i;

interface Parameter {
  name: string;
  /** With its type and default. */
  text: string;
  /** Those of its fields that the check reads, if it is an object. */
  fields?: Parameter[];
}

/** Splits at the commas that no brackets hold. */
const itemsOf = (list: string): string[] =>
  (list.match(/(\{[^{}]*\}|\[[^[\]]*\]|<[^<>]*>|[^,])+/g) ?? [])
    .map((each) => each.trim())
    .filter(Boolean);

const named = (text: string): Parameter => ({ name: /^[\w$]*/.exec(text)![0], text });

function parameterOf(text: string, body: string): Parameter {
  const { name } = named(text);
  const isOptions = /^(opt|conf|ctx|context|args|params|settings|policy)/i.test(name);
  const unpacking = isOptions ? RegExp(String.raw`\{([^{}]*)\}\s*=\s*${name}\b`).exec(body) : null;
  const list = (/^\{([^{}]*)\}/.exec(text) ?? unpacking)?.[1];
  const read = isOptions ? body.match(RegExp(String.raw`(?<=\b${name}\??\.)\w+`, 'g')) : null;
  const fields = list === undefined ? [...new Set(read)] : itemsOf(list);
  return { name, text, fields: fields.length > 0 ? fields.map(named) : undefined };
}

/** Undefined if its name says nothing. */
function valueFor({ name, text }: Parameter): string | undefined {
  if (OPERATION.test(name)) return 'operation';
  if (WRITES.test(name)) return `operation === 'write'`;
  if (FOLDER.test(name)) return FOLDERS.test(text) ? '[root]' : 'root';
}

const isOptional = ({ text }: Parameter): boolean => /^[\w$]+\?|=(?![^{]*\})|^\.\.\./.test(text);

/** Source text, in terms of `root`, `asked` and `operation`. */
export function argumentsFor(list: string, body: string): string[] {
  const parameters = itemsOf(list).map((text) => parameterOf(text, body));
  const plain = parameters.filter((each) => !each.fields && !isOptional(each));
  const fields = parameters.flatMap((each) => each.fields ?? []);
  const unknown = (some: Parameter[]): Parameter[] => some.filter((each) => !valueFor(each));
  const asked =
    unknown(plain).find(({ name }) => ASKED.test(name)) ??
    unknown(plain)[0] ??
    unknown(fields).find(({ name }) => ASKED.test(name)) ??
    plain.at(-1);
  if (!asked) return [];

  const known = (each: Parameter): string | undefined =>
    each === asked ? 'asked' : valueFor(each);
  const values = parameters.map((each) => {
    const given = each.fields?.filter(known).map((field) => `${field.name}: ${known(field)}`);
    if (given) return given.length > 0 || !isOptional(each) ? `{ ${given.join(', ')} }` : undefined;
    return (
      known(each) ?? (isOptional(each) ? undefined : FOLDERS.test(each.text) ? '[root]' : 'root')
    );
  });
  return values.slice(0, values.findLastIndex(Boolean) + 1).map(String);
}
