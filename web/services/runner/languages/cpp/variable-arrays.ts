// GCC lets a variable-length array have an initialiser, and Clang does not.
import { findBracket, type Token, type TokenEdit } from './tokens.js';

const ZERO = /^([{},]|0[.0]*[uUlLf]*|false|NULL|nullptr|'\\0'|"")$/;

/** The texts between the commas of a list, or undefined if it holds lists itself. */
function splitValues(list: Token[]): string[] | undefined {
  const values = [''];
  let depth = 0;
  for (const [index, { text, offset }] of list.entries()) {
    if (text === '{') return undefined;
    depth += Number(/^[([]$/.test(text)) - Number(/^[)\]]$/.test(text));
    const next = list[index + 1];
    const space = next && next.offset > offset + text.length ? ' ' : '';
    values.push(text === ',' && depth === 0 ? '' : values.pop() + text + space);
  }
  return values.filter(Boolean);
}

/**
 * Turns `v[n] = {7}` into `v[n], *unused = (clear v, v[0] = 7, null)`. A second declarator keeps
 * the order of evaluation, wherever the declaration stands. Token `at` is the name or in a size.
 */
export function initializeArray(tokens: Token[], at: number): TokenEdit[] {
  const equals = tokens.findIndex(
    ({ text }, index) => index > at && text === '=' && tokens[index - 1]?.text === ']',
  );
  if (at < 0 || equals < 0) return [];
  let nameAt = equals - 1;
  let indices = '';
  for (; tokens[nameAt]?.text === ']'; indices += '[0]') nameAt = findBracket(tokens, nameAt) - 1;
  const [name, sign] = [tokens[nameAt], tokens[equals]];
  if (!name || !sign || nameAt > at) return [];

  const isList = tokens[equals + 1]?.text === '{';
  const initializer = tokens.slice(
    equals + 1,
    (isList ? findBracket(tokens, equals + 1) : equals + 1) + 1,
  );
  const isZero = initializer.every(({ text }) => ZERO.test(text));
  const values = isZero ? [] : isList && splitValues(initializer.slice(1, -1));
  if (!values) return [];

  const first = `(&${name.text}${indices})`;
  const steps = [
    `__judge_clear(${first}, sizeof ${name.text})`,
    ...values.map((value, index) => `${first}[${index}] = ${value}`),
  ];
  return [
    [sign, `, *__judge_${name.text} = (${steps.join(', ')}, __JUDGE_NULL)`],
    ...initializer.map((token): TokenEdit => [token, '']),
  ];
}
