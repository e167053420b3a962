// Follows the types on WebAssembly's operand stack through a function.
import { type Assembly, type FunctionCode, type Instruction, parseSignature } from './assembly.js';

type Effect = [pops: number, pushes: string[]];

/** For `i32.add` and the like. `T` is the type before the dot. */
const NUMERIC: [operation: RegExp, ...Effect][] = [
  [/^const$/, 0, ['T']],
  [/^eqz$/, 1, ['i32']],
  [/^(eq|ne|[lg][te](_[su])?)$/, 2, ['i32']],
  [/^(add|sub|mul|and|x?or|shl|rot[lr]|min|max|copysign|(div|rem|shr)(_[su])?)$/, 2, ['T']],
  [/^(c[lt]z|popcnt|abs|neg|sqrt|ceil|floor|nearest)$/, 1, ['T']],
  [/^(load|wrap|extend|trunc|convert|demote|promote|reinterpret)/, 1, ['T']],
  [/^store/, 2, []],
  [/^select$/, 3, ['T']],
];

const OTHER: Record<string, Effect> = {
  drop: [1, []],
  br_if: [1, []],
  'local.set': [1, []],
  'local.tee': [0, []],
  // Clang's only globals are addresses.
  'global.get': [0, ['i32']],
  'global.set': [1, []],
  'memory.copy': [3, []],
  'memory.fill': [3, []],
};

function effectOf({ name, operand }: Instruction, locals: string[], assembly: Assembly) {
  if (name.startsWith('.')) return [0, []] satisfies Effect;
  if (name === 'local.get') return [0, [locals[Number(operand)] ?? '']] satisfies Effect;
  if (name === 'call' || name === 'call_indirect') {
    const isDirect = name === 'call';
    const { parameters, results } = isDirect
      ? assembly.signatureOf(operand)
      : parseSignature(operand);
    return [parameters.length + (isDirect ? 0 : 1), results] satisfies Effect;
  }
  const [, type = '', operation = ''] = /^([if](?:32|64))\.(.*)/.exec(name) ?? [];
  const [, pops, pushes] = NUMERIC.find(([pattern]) => pattern.test(operation)) ?? [];
  if (pops === undefined || !pushes) return OTHER[name];
  return [pops, pushes.map((each) => each.replace('T', type))] satisfies Effect;
}

/** The operand stack after an instruction: what it has left alone, and above that its results. */
export interface Operands {
  kept: string[];
  results: string[];
}

/** One entry for each instruction. Undefined for code that is not understood, such as `try`. */
export function traceOperands(
  { body, locals }: FunctionCode,
  assembly: Assembly,
): Operands[] | undefined {
  const trace: Operands[] = [];
  let stack: string[] = [];
  for (const instruction of body) {
    let effect: Effect | undefined;
    if (/^(br|br_table|return|unreachable)$/.test(instruction.name)) effect = [stack.length, []];
    // Clang keeps no operand across the edge of a block.
    else if (/^(end_)?(block|loop)$/.test(instruction.name))
      effect = stack.length > 0 ? undefined : [0, []];
    else effect = effectOf(instruction, locals, assembly);
    if (!effect) return undefined;
    const [pops, results] = effect;
    const kept = stack.slice(0, stack.length - pops);
    trace.push({ kept, results });
    stack = [...kept, ...results];
  }
  return trace;
}
