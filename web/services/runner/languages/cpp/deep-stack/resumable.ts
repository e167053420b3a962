// Rewrites one recursive function. Above the depth limit it works as before. From that depth on it
// never waits on the engine's stack for a recursive call: it writes its locals to a frame on the
// stack in linear memory and returns, and the trampoline resumes it when the callee has finished.
import {
  type Assembly,
  type FunctionCode,
  type Instruction,
  parseInstructions,
  printInstructions,
} from './assembly.js';
import { flatten } from './control-flow.js';
import { traceOperands } from './operand-stack.js';
import { CALLEE, DEPTH, defineFunction, RESUMING, resultGlobal, TRAMPOLINE } from './runtime.js';

const STACK_ALIGNMENT = 16;

const each = <T>(items: T[], code: (item: T, index: number) => string) =>
  items.map(code).join('\n');

/** A frame holds the address of the function that resumes it, and then the locals. */
function layOutFrame(locals: string[]) {
  let end = 4;
  const slots = locals.map((type, local) => {
    const offset = end;
    end += type.endsWith('64') ? 8 : 4;
    return { type, local, offset };
  });
  return { slots, bytes: Math.ceil(end / STACK_ALIGNMENT) * STACK_ALIGNMENT };
}

export interface Resumable {
  /** Takes the place of the function's locals and body. */
  code: string;
  /** Defines the function by which the trampoline enters it. */
  resumer: string;
}

/** Undefined for a function that cannot be rewritten. */
export function makeResumable(
  original: FunctionCode,
  calls: Set<Instruction>,
  {
    assembly,
    depthLimit,
    resumerName,
  }: { assembly: Assembly; depthLimit: number; resumerName: string },
): Resumable | undefined {
  const { name, body } = original;
  const operands = traceOperands(original, assembly);
  if (!operands) return undefined;
  const { parameters, results } = assembly.signatureOf(name);

  const locals = [...original.locals];
  const addLocal = (type: string) => locals.push(type) - 1;
  const [depth, entry] = [addLocal('i32'), addLocal('i32')];
  // Operands that wait under a call, as `a` does in `a + f()`, move into locals.
  const spills = new Map<string, number>();
  const spillsAt = (index: number) =>
    (operands[index]?.kept ?? []).map((type, position) => {
      const local = spills.get(type + position) ?? addLocal(type);
      spills.set(type + position, local);
      return local;
    });
  const spilled = body.map((instruction, index) => (calls.has(instruction) ? spillsAt(index) : []));
  const { slots, bytes } = layOutFrame(locals);
  const [frame, pointer] = [addLocal('i32'), addLocal('i32')];

  const ifDeep = `local.get ${depth}
    i32.const ${depthLimit}
    i32.ge_u
    if`;
  const reserveFrame = `global.get __stack_pointer
    i32.const ${bytes}
    i32.sub
    local.tee ${frame}
    global.set __stack_pointer`;
  const frameEnd = `local.get ${frame}
    i32.const ${bytes}
    i32.add`;
  const putResults = (types: string[]) => each(types, (type) => `global.set ${resultGlobal(type)}`);
  const getResults = (types: string[]) => each(types, (type) => `global.get ${resultGlobal(type)}`);

  // A deep call only makes a frame for itself. The trampoline then enters again, to run it.
  const prologue = `global.get ${DEPTH}
    local.set ${depth}
    block $suspend
    ${ifDeep}
      global.get ${RESUMING}
      i32.eqz
      if
        ${reserveFrame}
        br $suspend
      end_if
      i32.const 0
      global.set ${RESUMING}
      global.get __stack_pointer
      local.set ${frame}
      ${each(slots, ({ type, local, offset }) => `local.get ${frame}\n ${type}.load ${offset}\n local.set ${local}`)}
      ${frameEnd}
      global.set __stack_pointer
    end_if`;

  // The caller's frame is reserved before the call, so that the callee's lies on top of it.
  function rewriteCall(index: number, next: number): [string, string] {
    const { name: call, operand } = body[index] as Instruction;
    const returned = operands?.[index]?.results ?? [];
    const waiting = spilled[index] ?? [];
    const isDirect = call === 'call';
    const before = `${isDirect ? '' : `local.tee ${pointer}`}
      local.get ${depth}
      i32.const 1
      i32.add
      global.set ${DEPTH}
      ${ifDeep}
        ${reserveFrame}
        ${isDirect ? `i32.const ${operand}` : `local.get ${pointer}`}
        global.set ${CALLEE}
      end_if
      ${call} ${operand}
      ${putResults(returned)}
      ${each([...waiting].reverse(), (local) => `local.set ${local}`)}
      ${ifDeep}
        i32.const ${next}
        local.set ${entry}
        br $suspend
      end_if`;
    const after = `local.get ${depth}
      global.set ${DEPTH}
      ${each(waiting, (local) => `local.get ${local}`)}
      ${getResults(returned)}`;
    return [before, after];
  }

  // The stack overflows in this code, which therefore gets the line of a recursive call.
  const callLine = body
    .slice(
      0,
      body.findIndex((instruction) => calls.has(instruction)),
    )
    .filter((instruction) => /^\.loc\s/.test(instruction.name))
    .at(-1);
  // A new call whose caller cannot suspend runs a trampoline of its own, and so has a true result.
  const suspension = `unreachable
    end_block
    ${callLine?.name ?? ''}
    local.get ${frame}
    i32.const ${resumerName}
    i32.store 0
    ${each(slots, ({ type, local, offset }) => `local.get ${frame}\n local.get ${local}\n ${type}.store ${offset}`)}
    local.get ${entry}
    i32.eqz
    global.get ${CALLEE}
    i32.const ${name}
    i32.ne
    i32.and
    if
      ${frameEnd}
      call ${TRAMPOLINE}
    end_if
    i32.const 0
    global.set ${CALLEE}
    ${getResults(results)}`;

  const last = operands.at(-1);
  const hasResults = last && last.kept.length + last.results.length === results.length;
  const ending = hasResults ? 'return' : 'unreachable';
  const instructions = [
    ...parseInstructions(prologue),
    ...flatten({ body, calls, entryLocal: entry, rewriteCall, ending }),
    ...parseInstructions(suspension),
  ];
  const resume = `${each(parameters, (type) => `${type}.const ${type.startsWith('f') ? '0.0' : '0'}`)}\n call ${name}\n ${putResults(results)}`;
  return {
    code: `\t.local ${locals.slice(parameters.length).join(', ')}\n${printInstructions(instructions)}`,
    resumer: defineFunction(resumerName, '', resume),
  };
}
