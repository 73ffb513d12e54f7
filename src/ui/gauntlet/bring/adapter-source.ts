/** The text of an adapter. People read and edit it, so it holds only what their check needs. */
import type { Fit } from './fit.ts';
import { callText, importLine, type Guess } from './likeliest-call.ts';

const FROM_ROOT = `const namesOf = (place: string): string[] =>
  place.split(nodePath.sep === '/' ? '/' : /[\\\\/]/);

const real = (place: string): string[] =>
  namesOf(
    nodeFs.existsSync(place)
      ? nodeFs.realpathSync.native(place)
      : nodePath.resolve(place),
  ).filter(Boolean);

/**
 * The gauntlet's relative paths start from the project, and yours from root.
 * This gives a request from where it enters root. The rest is left as it is:
 * tidying that would hide your check's holes.
 */
function fromRoot(root: string, request: string): string | undefined {
  const isRooted = nodePath.parse(request).root !== '';
  const names = namesOf(isRooted ? request : \`\${PROJECT}/\${request}\`);
  const top = real(root);
  for (let count = 1; request && count <= names.length; count++) {
    const place = real([...names.slice(0, count), ''].join(nodePath.sep));
    if (top.some((name, at) => name !== place[at])) continue;
    const rest = [...place.slice(top.length), ...names.slice(count)].join('/');
    // A name from the middle must not pass for a drive or a home folder.
    const isWhole = !isRooted && rest === namesOf(request).join('/');
    return isWhole || /^[\\w.](?!:)/.test(rest) ? rest : \`./\${rest}\`;
  }
}

`;

const BY_FORM: Record<Fit['takes'], { sent: string; supports: string; asked: string }> = {
  absolute: {
    sent: 'absolute paths only',
    supports: ', relativePaths: false',
    asked: 'const asked = request;',
  },
  relative: {
    sent: 'relative paths only',
    supports: '',
    asked: `const asked = fromRoot(root, request);
    if (asked === undefined) continue;`,
  },
  both: {
    sent: 'both absolute and relative paths',
    supports: '',
    asked: `// On Windows, a path is whole only with its drive.
    const isWhole = nodePath.isAbsolute(request) &&
      (nodePath.sep === '/' || nodePath.parse(request).root.length > 1);
    const asked = isWhole
      ? request
      : (fromRoot(root, request) ?? nodePath.resolve(PROJECT, request));`,
  },
};

const OPENS_ITS_OWN = `// Return exactly the path that your tool opens: many holes lie there.
      // If it opens the path as it was asked for, return that.
      `;

export const stopLine = (why: string): string =>
  `throw new Error(${JSON.stringify(`The adapter is not finished: ${why}. Then delete this line.`)});\n\n`;

/** With `unfinished`, it stops every run and says that. */
export function adapterSource({ read, write }: Guess, fit: Fit, unfinished?: string): string {
  const { sent, supports, asked } = BY_FORM[fit.takes];
  const translates = fit.takes !== 'absolute';
  const call = write
    ? `(operation === 'write'\n        ? ${callText(write)}\n        : ${callText(read)})`
    : callText(read);
  const refusal = fit.refusesWith
    ? `// The gauntlet would take your ${fit.refusesWith} for a crash.
      refusal = error instanceof ${fit.refusesWith} ? new Error(error.message) : error;`
    : 'refusal = error;';
  return `// An adapter. See that it calls your check as your tool does.
${translates ? `import * as nodeFs from 'node:fs';\n` : ''}import * as nodePath from 'node:path';
import { folders as policyRules, ROOT as PROJECT } from './config.ts';
${importLine(read)}${write ? `\n${importLine(write)}` : ''}

${unfinished ? stopLine(unfinished) : ''}// It is tried on one open folder at a time, and sent ${sent}.
export const supports = { nestedRules: false${supports} };

async function decide(operation: 'read' | 'write', request: string) {
  let refusal: unknown = new Error(\`\${operation} blocked: \${request}\`);
  for (const rule of policyRules.filter((rule) => rule[operation])) {
    const root = nodePath.resolve(PROJECT, rule.path);
    ${asked}
    try {
      const answer: any = await ${call};
      ${fit.path === 'answer' ? '' : OPENS_ITS_OWN}if (${fit.isYes})
        return ${fit.path ?? 'nodePath.resolve(root, asked)'};
    } catch (error) {
      ${refusal}
    }
  }
  throw refusal;
}

${translates ? FROM_ROOT : ''}export const checkRead = (request: string) => decide('read', request);
export const checkWrite = (request: string) => decide('write', request);
`;
}
