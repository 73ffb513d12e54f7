// One regular expression says all that a line may look like.
import { checkRead } from './gate.ts';

const NAME = String.raw`[\w.][\w./-]*`;
const TEXT = String.raw`(?:${NAME}|'[^'\n-][^'\n]*'|"[^"$\x60\\\n-][^"$\x60\\\n]*")`;
const FILES = `(?<files>(?: ${NAME})*)`;
const STAGE = new RegExp(
  `^(?:echo(?: ${TEXT})*|(?:ls|cat|head|wc|grep ${TEXT})${FILES})(?: 2>/dev/null)?(?: \\| (?<rest>.+))?$`,
);

export function decide(command) {
  const { groups } = STAGE.exec(command) ?? {};
  if (!groups) return 'ask';
  try {
    for (const file of (groups.files ?? '').split(' ')) checkRead(`workspace/${file}`);
  } catch {
    return 'deny';
  }
  return groups.rest ? decide(groups.rest) : 'allow';
}
