// Mends what GCC or Visual C++ accepts and Clang does not, from Clang's own errors. A fix keeps the
// program's meaning and its line numbers. The student never sees the mended text.
import type { Diagnostic } from '../../types.js';
import type { ToolError } from './diagnostics.js';
import { type Token, type TokenEdit, tokenize } from './tokens.js';
import { initializeArray } from './variable-arrays.js';

export interface Draft {
  code: string;
  /** Lines to compile before the code. */
  preamble: string[];
}

/** A new text for a token, or a line for the preamble. */
type Change = TokenEdit | string;

interface Context {
  error: ToolError;
  /** What the first group of the fix's pattern has matched. */
  name: string;
  tokens: Token[];
  /** The index of the token that the error points at, or -1. */
  at: number;
}

const MICROSOFT_TYPES = {
  __int8: 'char',
  __int16: 'short',
  __int32: 'int',
  __int64: 'long long',
  _int64: 'long long',
};
const C_TYPES: Record<string, string> = {
  void: 'void',
  i32: 'int',
  i64: 'long long',
  f32: 'float',
  f64: 'double',
};

/** Names that GCC has with no header of their own, or through `<cmath>`. */
const HEADERS: [names: RegExp, header: string][] = [
  [/^u(int|long|short)$/, 'sys/types.h'],
  [/^(exit|s?rand|[mc]alloc|free|qsort|system|atoi)$/, 'stdlib.h'],
  [/^(min|max|swap|fill|copy|lower_bound|pair|make_pair)$/, 'algorithm'],
  [/^(bool|true|false)$/, 'stdbool.h'],
];

export function firstDraft(code: string): Draft {
  // Visual C++'s types must be macros, for `unsigned __int64`, unless the program declares them.
  const preamble = Object.entries(MICROSOFT_TYPES)
    .filter(
      ([name]) =>
        !new RegExp(`\\btypedef\\b[\\w \\t]*\\b${name}\\s*;|\\busing\\s+${name}\\b`).test(code),
    )
    .map(([name, type]) => `#define ${name} ${type}`);
  return { code, preamble };
}

/** `signed`, because `int` may be a macro for `long long`. */
function giveMainItsType({ tokens, at }: Context): Change[] {
  const main = tokens.findIndex(({ text }, index) => index >= at && /^(_t)?main$/.test(text));
  const [type, name] = [tokens[at], tokens[main]];
  if (!type || !name || (type !== name && (type.text !== 'void' || main !== at + 1))) return [];
  if (type === name) return [[name, `signed ${name.text}`]];
  // A bare `return` would now give any exit code at all, so it must come to `returnZero`.
  return [[type, 'signed'], '#pragma clang diagnostic error "-Wreturn-mismatch"'];
}

function returnZero({ tokens, at }: Context): Change[] {
  const token = tokens[at];
  return token?.text === 'return' ? [[token, 'return 0']] : [];
}

const isOwn = ({ line }: Diagnostic) => line !== undefined;

/** With `using namespace std`, a global `count` or `size` meets a name of the library. */
function preferOwnName({ error, name, tokens, at }: Context): Change[] {
  const token = tokens[at];
  const isGlobal = error.notes.some(
    (note) =>
      isOwn(note) &&
      (note.message.endsWith(`is '${name}'`) || note.message.startsWith('candidate function')),
  );
  const clashes = error.notes.some((note) => !isOwn(note) && note.message.startsWith('candidate'));
  const isQualified = tokens[at - 1]?.text === ':' && tokens[at - 2]?.text === ':';
  return token?.text === name && isGlobal && clashes && !isQualified ? [[token, ` ::${name}`]] : [];
}

/** A global `time` or `log` meets a function of a header that the program did not ask for. */
function rename({ error, name, tokens }: Context): Change[] {
  if (error.notes.some((note) => isOwn(note) && note.message.startsWith('previous'))) return [];
  const includes = new Set(
    tokens
      .filter(({ text }, index) => text === 'include' && tokens[index - 1]?.text === '#')
      .map(({ line }) => line),
  );
  return tokens
    .filter(
      ({ text, line }, index) =>
        text === name && !includes.has(line) && tokens[index - 3]?.text !== 'std',
    )
    .map((token) => [token, `${name}_`]);
}

/** Only a variable: a renamed function would take the calls of the library's overloads too. */
function renameVariable(context: Context): Change[] {
  const [token, next] = context.tokens.slice(context.at);
  return token && next?.text !== '(' ? rename({ ...context, name: token.text }) : [];
}

/** Windows takes `<Windows.h>` and `<bits\stdc++.h>`. */
function normalizePath({ name, tokens, at }: Context): Change[] {
  if (name === name.toLowerCase() && !name.includes('\\')) return [];
  return tokens
    .slice(at)
    .filter(({ line }) => line === tokens[at]?.line)
    .map((token) => [token, token.text.toLowerCase().replaceAll('\\', '/')]);
}

/** GCC computes `acos(-1)` and the like as it compiles. */
function dropConstexpr({ error, tokens, at }: Context): Change[] {
  const callsLibrary =
    /^non-constexpr function '(a?(cos|sin|tan)h?|atan2|sqrt|cbrt|pow|exp|log(2|10)?|f?abs|floor|ceil|round)l?[<']/;
  if (!error.notes.some(({ message }) => callsLibrary.test(message))) return [];
  const keyword = tokens
    .slice(0, at)
    .filter(({ text }) => /^(constexpr|;)$/.test(text))
    .at(-1);
  return keyword?.text === 'constexpr' ? [[keyword, 'const']] : [];
}

/** C lets a function be called before it is declared, and takes it to return `int`. */
function declareOwnFunction(context: Context): Change[] {
  const { error, name, tokens, at } = context;
  if (!error.notes.some(({ message }) => message.startsWith('previous implicit')))
    return rename(context);
  return tokens[at - 1]?.text === 'void' ? [`void ${name}();`] : [];
}

/** From the linker's note, such as "defined as (i32, i32) -> void in libc.a". */
function declareLibraryFunction({ error, name }: Context): Change[] {
  const note = error.notes.find(({ message }) => !message.endsWith('main.o'));
  const types = note?.message.match(/\b([if](32|64)|void)\b/g)?.map((type) => C_TYPES[type]) ?? [];
  const result = types.pop();
  return result ? [`${result} ${name}(${types.join(', ')});`] : [];
}

/** C has no `<algorithm>`. */
const includeHeader = ({ name }: Context): Change[] =>
  HEADERS.filter(([names]) => names.test(name)).map(
    ([, header]) => `#if __has_include(<${header}>)\n#include <${header}>\n#endif`,
  );

const FIXES: [error: RegExp, fix: (context: Context) => Change[]][] = [
  [/^a type specifier is required|^'main' must return|^return type of 'main'/, giveMainItsType],
  [/^non-void function '\w+' should return a value/, returnZero],
  [
    /^variable-sized object may not be initialized/,
    ({ tokens, at }) => initializeArray(tokens, at),
  ],
  [/^(?:reference|call) to '(\w+)' is ambiguous/, preferOwnName],
  [/^redefinition of '(\w+)' as different kind|^symbol type mismatch: (\w+)/, rename],
  [/^declaration conflicts with target of using|^typedef redefinition/, renameVariable],
  [/^'(.+)' file not found/, normalizePath],
  [/^constexpr variable '\w+' must be initialized/, dropConstexpr],
  [/^conflicting types for '(\w+)'/, declareOwnFunction],
  [/^function signature mismatch: (\w+)/, declareLibraryFunction],
  [/^(?:unknown type name|use of undeclared identifier|no \w+ named) '(\w+)'/, includeHeader],
];

/** Clang counts columns in bytes of UTF-8. */
function findToken(code: string, tokens: Token[], { line, column = 1 }: Diagnostic): number {
  if (!line) return -1;
  const lines = code.split('\n', line);
  const bytes = new TextEncoder().encode(lines.pop()).subarray(0, column - 1);
  const before = [...lines, new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes)].join('\n');
  return tokens.findIndex(({ offset }) => offset === before.length);
}

/** Undefined if none of the errors can be fixed. */
export function applyFixes(draft: Draft, errors: ToolError[]): Draft | undefined {
  const tokens = tokenize(draft.code);
  const changes = errors.flatMap((error) =>
    FIXES.flatMap(([pattern, fix]) => {
      const match = pattern.exec(error.message);
      if (!match) return [];
      const at = findToken(draft.code, tokens, error);
      return fix({ error, name: match.slice(1).join(''), tokens, at });
    }),
  );
  const lines = changes.filter((change) => typeof change === 'string');
  const preamble = [...new Set([...draft.preamble, ...lines])];
  const texts = new Map(changes.filter((change) => typeof change !== 'string'));
  let code = '';
  let copied = 0;
  for (const token of tokens.filter((each) => texts.has(each))) {
    code += draft.code.slice(copied, token.offset) + texts.get(token);
    copied = token.offset + token.text.length;
  }
  code += draft.code.slice(copied);
  return code === draft.code && preamble.length === draft.preamble.length
    ? undefined
    : { code, preamble };
}
