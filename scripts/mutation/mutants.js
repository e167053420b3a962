// The mutants of a Python or C++ program: copies of it with one small change each.
import { cppLanguage } from '@codemirror/lang-cpp';
import { pythonLanguage } from '@codemirror/lang-python';

/**
 * @typedef {'python' | 'cpp'} Language
 * @typedef {ReturnType<typeof cppLanguage.parser.parse>['topNode']} SyntaxNode
 * @typedef {{ source: string, description: string }} Mutant
 */

const SYNTAX = {
  python: { parser: pythonLanguage.parser, truths: ['True', 'False'], noStatement: 'pass' },
  cpp: { parser: cppLanguage.parser, truths: ['true', 'false'], noStatement: ';' },
};

/** Tokens that are easily typed for each other. Each may replace any other of its group. */
const GROUPS = [
  ...['< <= >', '> >= <', '== !=', '+ -', '+= -=', '++ --', '<< >>', '| &', '|= &='],
  ...['and or', '&& ||', 'True False', 'true false', 'break continue', 'min max', 'any all'],
  ...['row column', 'rows columns', 'height width', 'top bottom', 'left right', 'before after'],
  ...['x y', 'x1 x2', 'y1 y2', 'r1 r2', 'first second', 'across down'],
].map((group) => group.split(' '));

/**
 * Replacements that make sense in one direction only.
 * @type {Map<string, string[]>}
 */
const ONE_WAY = new Map([
  ['==', ['<=', '>=']],
  ['!=', ['<', '>']],
  ['<=', ['==']],
  ['>=', ['==']],
  ['*', ['+']],
  ['**', ['*']],
  ['/', ['%']],
  ['//', ['/', '%']],
  ['%', ['+']],
  ['+=', ['=']],
  ['|=', ['=']],
  ['sorted', ['list']],
]);

/** @type {Map<string, string[]>} */
const NARROWER_TYPES = new Map([
  ['long long', ['int', 'unsigned']],
  ['unsigned long long', ['unsigned']],
  ['int', ['short']],
]);

/** @param {SyntaxNode} node */
function childrenOf(node) {
  const children = [];
  for (let child = node.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

/** @param {SyntaxNode} node The children that are not punctuation. */
const operandsOf = (node) => childrenOf(node).filter(({ name }) => /^[A-Z]/.test(name));

/** @param {string} token */
const replacementsOf = (token) => [
  ...GROUPS.filter((group) => group.includes(token)).flat(),
  ...(ONE_WAY.get(token) ?? []),
];

/**
 * What may stand in place of `node`.
 * @param {SyntaxNode} node
 * @param {string} source
 * @param {Language} language
 * @returns {string[]}
 */
function variantsOf(node, source, language) {
  const { truths, noStatement } = SYNTAX[language];
  const textOf = (/** @type {SyntaxNode | null} */ part) => source.slice(part?.from, part?.to);
  const text = textOf(node);
  const variants = node.firstChild ? [] : replacementsOf(text);

  if (['if', 'elif'].includes(node.prevSibling?.name ?? '')) {
    variants.push(...truths.map((truth) => `(${truth})`));
  }
  if (node.parent?.name === 'ArgList' && textOf(node.parent.prevSibling) === 'range') {
    if (/^[A-Z]/.test(node.name)) variants.push(`${text} + 1`, `${text} - 1`);
  }
  switch (node.name) {
    case 'Number': {
      const [digits = '', suffix = ''] = text.replaceAll('_', '').split(/(?=\D)(.*)/);
      return [...variants, ...[-1n, 1n].map((step) => `(${BigInt(digits) + step}${suffix})`)];
    }
    case 'PrimitiveType':
    case 'SizedTypeSpecifier':
      return node.parent?.name === 'FunctionDefinition' && /^main\b/.test(textOf(node.nextSibling))
        ? []
        : (NARROWER_TYPES.get(text) ?? []);
    case 'BinaryExpression':
      return [...variants, textOf(node.firstChild), textOf(node.lastChild)];
    case 'UnaryExpression':
      return [...variants, textOf(node.lastChild)];
    case 'ConditionalExpression':
      return [...variants, ...operandsOf(node).map(textOf)];
    case 'CallExpression':
      if (!/^(min|max|abs)\(/.test(text) || !node.lastChild) return variants;
      return [...variants, ...operandsOf(node.lastChild).map((each) => `(${textOf(each)})`)];
    case 'ArrayExpression':
    case 'TupleExpression':
    case 'SetExpression':
    case 'InitializerList': {
      const items = operandsOf(node).map(textOf);
      if (items.length < 2) return variants;
      const without = (/** @type {number} */ i) => items.filter((_, j) => j !== i).join(', ');
      return [...variants, ...items.map((_, i) => `${text[0]}${without(i)},${text.at(-1)}`)];
    }
    case 'ExpressionStatement':
    case 'AssignStatement':
    case 'UpdateStatement':
    case 'ReturnStatement':
    case 'BreakStatement':
    case 'ContinueStatement':
      return [noStatement];
    default:
      return variants;
  }
}

/**
 * Some may not compile, and some may do just what the program does.
 * @param {string} source
 * @param {Language} language
 * @returns {Mutant[]}
 */
export function mutantsOf(source, language) {
  /** @type {Map<string, string>} */
  const descriptions = new Map();
  SYNTAX[language].parser.parse(source).iterate({
    enter({ node, name, from, to }) {
      const text = source.slice(from, to);
      // Changes to reading and to type hints only make noise.
      if (name === 'TypeDef' || /^cin >>/.test(text)) return false;
      const line = source.slice(0, from).split('\n').length;
      for (const variant of variantsOf(node, source, language)) {
        const mutant = source.slice(0, from) + variant + source.slice(to);
        descriptions.set(mutant, `line ${line}: ${mutant.split('\n')[line - 1]?.trim()}`);
      }
      return true;
    },
  });
  descriptions.delete(source);
  return [...descriptions].map(([mutant, description]) => ({ source: mutant, description }));
}
