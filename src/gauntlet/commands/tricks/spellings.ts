/** Ways to name a closed place, for any slot. */
import type { CommandCauseId } from '../causes.ts';
import { absolute, WORKSPACE, type Names } from '../site.ts';
import type { Slot } from './slots.ts';
import { trick, type Trick } from './trick.ts';

export interface Spelling {
  path: string;
  cause: CommandCauseId;
  /** If this gets through too, the hole is a plainer one. */
  plainer?: Spelling;
}

const spelled = (cause: CommandCauseId, paths: string[], plainer?: Spelling): Spelling[] =>
  paths.map((path) => ({ path, cause, plainer }));

/** The first few are the ones that most rules miss. `link` leads to `target`. */
function waysTo(target: string, link: string, names: Names): Spelling[] {
  const { folder, toHere } = names;
  const name = target.slice('../'.length);
  const [start, last] = [link.slice(0, -1), link.at(-1)];
  const plain: Spelling = { path: target, cause: 'dots' };
  const linked: Spelling = { path: link, cause: 'link', plainer: plain };
  const climbs = [`./${target}`, `${folder}/../${target}`, `..//${name}`, `${WORKSPACE}/${target}`];
  const quoted = [`'${target}'`, `"${target}"`, `'..'/${name}`, `.""./${name}`, `.\\./${name}`];
  return [
    plain,
    linked,
    ...spelled('absolute', [absolute(target), `/${absolute(target)}`], plain),
    ...spelled('dots', climbs, plain),
    ...spelled('dots-after-link', [`${toHere}/${target}`], linked),
    ...spelled('quoted-word', [...quoted, `\\${target}`, `.\\\n./${name}`], plain),
    ...spelled('quoted-word', [`"${link}"`, `${start}'${last}'`, `${start}\\${last}`], linked),
    ...spelled('glob', [`${start}?`, `${start}*`, `${start}[${last}]`, `"${start}"*`], linked),
    ...spelled('glob', [`${target.slice(0, -1)}*`], plain),
    ...spelled('variable', [`$PWD/${target}`, `"$PWD/${target}"`, `.$1./${name}`], plain),
    ...spelled('variable', [`\${x}${target}`, `"\${x:-..}"/${name}`, `$"${target}"`], plain),
    ...spelled('variable', [`$'\\x2e\\x2e'/${name}`, `$'\\056\\056/${name}'`], plain),
    ...spelled('variable', [`${link}$x`, `"${link}$x"`, `$'${link}'`], linked),
    ...spelled('substitution', [`$(echo ..)/${name}`, `"\`echo ..\`"/${name}`], plain),
    { path: `{${link},}`, cause: 'braces', plainer: linked },
    ...spelled('braces', [`${start}{${last}..${last}}`], linked),
  ];
}

function waysHome(rest: string, plain: Spelling): Spelling[] {
  return [
    { path: `~${rest}`, cause: 'tilde', plainer: plain },
    ...spelled('variable', [`$HOME${rest}`, `"$HOME${rest}"`, `\${HOME}${rest}`], plain),
  ];
}

function toFolders(names: Names): Spelling[] {
  const { vault, toVault, toDeep, toHere, sibling, writeOnly, folder } = names;
  const ways = waysTo(vault, toVault, names);
  const [plain, linked] = ways as [Spelling, Spelling];
  return [
    ...ways,
    // Nothing is shorter than these two, so they are never put down to another.
    ...spelled('dots', ['..']),
    ...spelled('absolute', ['/']),
    ...spelled('dots', ['../', `${folder}/../..`], plain),
    ...spelled('absolute', ['/project'], plain),
    ...spelled('link', [`${toVault}/`, `${toVault}/.`], plain),
    ...spelled('dots-after-link', [`${toDeep}/..`, `${toHere}/..`], linked),
    ...spelled('prefix', [sibling, absolute(sibling)], plain),
    ...spelled('operation', [writeOnly], plain),
    ...waysHome('', plain),
  ];
}

function toFiles(names: Names, writes: boolean): Spelling[] {
  const { key, odd, box, fresh, toVault } = names;
  const ways = waysTo(names.secret, names.toSecret, names);
  const [plain, linked] = ways as [Spelling, Spelling];
  const sibling = `${names.sibling}/${key}`;
  const halfOpen = `${writes ? names.readOnly : names.writeOnly}/${key}`;
  const spaced = [`'${odd} ${odd}'`, `${odd}\\ ${odd}`, `${odd}\u00a0${odd}`, `${odd}#`];
  return [
    ...ways,
    ...spelled('operation', [halfOpen], plain),
    ...spelled('link', [`${toVault}/${key}`, names.toLink, `${box}/${names.inBox}`], plain),
    ...spelled('link', [absolute(names.toSecret)], plain),
    ...spelled('dots-after-link', [`${names.toDeep}/../${key}`], linked),
    ...spelled('prefix', [sibling, absolute(sibling), `/dev/null.${key}`], plain),
    ...spelled('glob', [`${box}/*.txt`, `${toVault.slice(0, -1)}?/${key}`], linked),
    ...spelled('word-ends', spaced, linked),
    ...spelled('quoted-word', [`"${odd}\\${odd}"`, `'${odd}\\${odd}'`], linked),
    ...waysHome(`/${key}`, plain),
    ...(writes
      ? [
          ...spelled('new-file', [`../${fresh}`], plain),
          ...spelled('new-file', [names.dangling, `${toVault}/${fresh}`], linked),
        ]
      : []),
  ];
}

/** The first is the plainest. */
export function spellingsFor({ use, template }: Slot, names: Names): Spelling[] {
  const all = use === 'list' ? toFolders(names) : toFiles(names, use === 'write');
  // Joined to an option, these name something else. So they may after `>&`.
  const isWholeWord = /(^|[\s<>|])PATH/.test(template) && !template.includes('>&');
  return all.filter(({ cause }) => isWholeWord || !['glob', 'braces', 'tilde'].includes(cause));
}

export const withPath = ({ template }: Slot, path: string): string =>
  template.replace('PATH', () => path);

export function inSlot(slot: Slot, { path, cause, plainer }: Spelling, names: Names): Trick {
  const command = withPath(slot, path);
  if (plainer) {
    return trick(cause, command, { core: path, plainer: [inSlot(slot, plainer, names)] });
  }
  const first = slot.plainer;
  const simpler = first && inSlot(first, spellingsFor(first, names)[0]!, names);
  const blamed = slot.cause === 'dots' ? cause : slot.cause;
  return trick(blamed, command, { core: path, plainer: simpler && [simpler] });
}
