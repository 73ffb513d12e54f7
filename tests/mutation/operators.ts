/** Small slips that a person might make. Each gives replacements for one node of a syntax tree. */
import ts from 'typescript';

const OPERATORS = {
  '===': ['!=='],
  '!==': ['==='],
  '<': ['<=', '>='],
  '<=': ['<', '>'],
  '>': ['>=', '<='],
  '>=': ['>', '<'],
  '+': ['-'],
  '-': ['+'],
  '*': ['/'],
  '/': ['*'],
  '+=': ['='],
  '??': ['||'],
};

const METHODS = {
  startsWith: ['includes'],
  endsWith: ['includes'],
  includes: ['startsWith'],
  some: ['every'],
  every: ['some'],
  find: ['findLast'],
  findLast: ['find'],
  indexOf: ['lastIndexOf'],
  lastIndexOf: ['indexOf'],
  replaceAll: ['replace'],
  min: ['max'],
  max: ['min'],
  push: ['unshift'],
  unshift: ['push'],
  shift: ['pop'],
  lstatSync: ['statSync'],
  statSync: ['lstatSync'],
  writeFileSync: ['appendFileSync'],
  resolve: ['join'],
  join: ['resolve'],
};

const NAMES = { checkRead: 'checkWrite', checkWrite: 'checkRead', Denied: 'Error' };
const DROPPABLE =
  /^(trim\w*|to(Lower|Upper)Case|sort|toSorted|reverse|slice|filter|replace\w*|normalize)$/;

const among = (table, key) => (Object.hasOwn(table, key) ? table[key] : []);

function binary(node) {
  const [left, operator, right] = [node.left, node.operatorToken, node.right].map((part) =>
    part.getText(),
  );
  const made = among(OPERATORS, operator).map((other) =>
    operator === '??' ? `(${left}) || (${right})` : `${left} ${other} ${right}`,
  );
  if (['&&', '||', '??'].includes(operator)) made.push(left);
  if (['&&', '||'].includes(operator)) made.push(right);
  const isNamed = (side) => ts.isIdentifier(side) || ts.isPropertyAccessExpression(side);
  if (operator === '===' && isNamed(node.left) && isNamed(node.right) && right !== 'undefined')
    made.push(`${left}.includes(${right})`);
  return made;
}

function call(node) {
  const callee = node.expression;
  const args = `(${(node.arguments ?? []).map((argument) => argument.getText()).join(', ')})`;
  if (ts.isIdentifier(callee)) {
    const other = among(NAMES, callee.text);
    const prefix = ts.isNewExpression(node) ? 'new ' : '';
    if (callee.text === 'structuredClone') return [args];
    return other.length > 0 ? [prefix + other + args] : [];
  }
  if (!ts.isPropertyAccessExpression(callee)) return [];
  const [owner, name] = [callee.expression.getText(), callee.name.text];
  if (name === 'freeze') return [args];
  const swapped = among(METHODS, name).map((other) => `${owner}.${other}${args}`);
  return DROPPABLE.test(name) ? [...swapped, owner] : swapped;
}

function pattern(text) {
  const [, body, flags] = /^\/(.*)\/(\w*)$/s.exec(text);
  const bodies = [body.replace(/^\^/, ''), body.replace(/(?<!\\)\$$/, '')];
  return [
    ...[...flags].map((flag) => `/${body}/${flags.replace(flag, '')}`),
    ...bodies.filter(Boolean).map((other) => `/${other}/${flags}`),
  ];
}

const isCondition = (node) =>
  (ts.isIfStatement(node.parent) && node.parent.expression === node) ||
  (ts.isConditionalExpression(node.parent) && node.parent.condition === node);

function ofKind(node) {
  const text = node.getText();
  if (ts.isBinaryExpression(node)) return binary(node);
  if (ts.isCallExpression(node) || ts.isNewExpression(node)) return call(node);
  if (ts.isAwaitExpression(node)) return [node.expression.getText()];
  if (ts.isPrefixUnaryExpression(node) && text[0] === '!') return [node.operand.getText()];
  if (text === 'true' || text === 'false') return [String(text === 'false')];
  if (ts.isNumericLiteral(node)) return [1, -1].map((step) => `(${Number(node.text) + step})`);
  if (ts.isRegularExpressionLiteral(node)) return pattern(text);
  if (ts.isStringLiteralLike(node)) return [node.text === '' ? `'x'` : `''`];
  if (ts.isTemplateExpression(node))
    return node.templateSpans.map(({ expression }) =>
      text.replace(`\${${expression.getText()}}`, ''),
    );
  if (ts.isExpressionStatement(node) || ts.isThrowStatement(node)) return [';'];
  if (ts.isContinueStatement(node)) return ['break;'];
  if (ts.isBreakStatement(node)) return [';'];
  // An empty spread takes a field's place, whatever commas lie around it.
  return ts.isObjectLiteralExpression(node.parent) ? ['...{}'] : [];
}

export function replacementsFor(node) {
  const made = [...(isCondition(node) ? ['true', 'false'] : []), ...ofKind(node)];
  return [...new Set(made)].filter((text) => text !== node.getText());
}
