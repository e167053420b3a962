// Rewrites a Python, C or C++ program as a student who hides a copy might. It shares no code and
// no list of words with the core.

export function seededRandom(seed) {
  let state = seed;
  const below = (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
  return { below, pick: (items) => items[below(items.length)] };
}

const PIECES = {
  python: /#.*|f?"(?:\\.|[^"\\])*"|\w+|[-+*/%&|^<>=!:]+|\n *| +|./g,
  c: /\/\/.*|#include.*|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\d[\w.']*|\w+|[-+*/%&|^<>=!:]+|\n *| +|./g,
};

/** Where the models declare a name. Enough of them are found for the tests to count. */
const DECLARATIONS = {
  python: /(?:\bdef |\bfor |^ *)(\w+(?:, \w+)*)(?= = | in |(?<=def \w+)\()|[(,] ?([a-z]\w*): /gm,
  c: /(?<=(?:\b(?:int|bool|char|void|long|auto|double|string|struct|define)|\w>)[&*]* )(\w+(?:, \w+(?=[,;]))*)/g,
};
const NOT_NAMES = new Set(['main', 'long', 'int', 'const', 'if', 'return']);
/** Students do give these to their variables. */
const LIBRARY_NAMES = ['count', 'sum', 'max', 'size', 'list', 'len', 'index', 'queue', 'map'];
const COMMENTS = ['it\'s "mine', 'for x in y: {', 'өзім жаздым', ') ; ['];

function newNames(pieces, syntax, random) {
  const unused = LIBRARY_NAMES.filter((name) => !pieces.includes(name));
  const declared = [...pieces.join('').matchAll(DECLARATIONS[syntax])]
    .flatMap(([, names, parameter]) => (names ?? parameter).split(', '))
    .filter((name) => !NOT_NAMES.has(name));
  const fresh = (i) =>
    (random.below(4) === 0 && unused.pop()) || `${random.pick(['v', 'Q_', 'имя'])}${i}`;
  return new Map([...new Set(declared)].map((name, i) => [name, fresh(i)]));
}

/** Returns the new `code`, and how many names were `renamed`. */
export function disguise(code, isPython, random) {
  const syntax = isPython ? 'python' : 'c';
  const mark = isPython ? '#' : '//';
  const pieces = code.match(PIECES[syntax]).filter((piece) => !piece.startsWith(mark));
  const names = newNames(pieces, syntax, random);
  const fields =
    pieces
      .join('')
      .match(/struct[^;{]*\{[^}]*\}/g)
      ?.join() ?? '';
  const indent = random.pick(['\t', ' ', '  ', '        ']);
  const lineBreak = random.pick(['\n', '\r\n']);
  let isDirective = false;

  function respace(piece) {
    if (piece.startsWith('\n')) {
      isDirective = false;
      const remark = `  ${mark} ${random.pick(COMMENTS)}`;
      const end = random.pick(['', '', remark, lineBreak, lineBreak + remark]);
      return end + lineBreak + indent.repeat(Math.ceil((piece.length - 1) / 4));
    }
    if (isPython || isDirective) return random.pick([' ', '   ']);
    return random.pick([' ', '\t', lineBreak, ` /* ${random.pick(COMMENTS)} */ `]);
  }

  function rewrite(piece, i) {
    if (/^\s/.test(piece)) return respace(piece);
    if (piece === '#') isDirective = true;
    if (/^[,;([]$/.test(piece)) return piece + random.pick(['', ' ']);
    if (piece.startsWith('f"'))
      return piece.replace(/\{.*?\}/g, (part) => part.replace(/\w+/g, (n) => names.get(n) ?? n));
    const isMember = /^(\.|->|::)$/.test(pieces[i - 1] ?? '');
    const isOwnField =
      pieces[i + 1] !== '(' && new RegExp(`\\b${piece.replace(/\W/g, '')}\\b`).test(fields);
    return ((!isMember || isOwnField) && names.get(piece)) || piece;
  }

  const docstring = isPython ? `'''Mine.${lineBreak}  # "Really"'''${lineBreak}` : '';
  return { code: docstring + pieces.map(rewrite).join(''), renamed: names.size };
}
