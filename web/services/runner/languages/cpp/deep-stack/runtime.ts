// The assembly that all the resumable functions of a program share.

/** The calls of recursive functions that are now open. */
export const DEPTH = '__judge_depth';
/** 1 while the trampoline enters a function, which must then take its frame from the stack. */
export const RESUMING = '__judge_resuming';
/** The function that is being called by a caller which is about to suspend itself. */
export const CALLEE = '__judge_callee';
export const TRAMPOLINE = '__judge_trampoline';
/** Holds the last result of its type, on its way to the caller. */
export const resultGlobal = (type: string) => `__judge_result_${type}`;

export const defineFunction = (name: string, parameters: string, code: string) => `
  .section .text.${name},"",@
  .type ${name},@function
${name}:
  .functype ${name} (${parameters}) -> ()
  ${code}
  end_function`;

const defineGlobal = (name: string, type: string) => `.globaltype ${name}, ${type}\n${name}:`;

export const RUNTIME = `
  .tabletype __indirect_function_table, funcref
  .globaltype __stack_pointer, i32
  .section .data.__judge_globals,"",@
  .globl ${DEPTH}
  ${[DEPTH, RESUMING, CALLEE].map((name) => defineGlobal(name, 'i32')).join('\n')}
  ${['i32', 'i64', 'f32', 'f64'].map((type) => defineGlobal(resultGlobal(type), type)).join('\n')}
  ${defineFunction(
    TRAMPOLINE,
    'i32',
    // Resumes the top frame, whose first word says how, until the stack is back at the argument.
    `loop
      i32.const 1
      global.set ${RESUMING}
      global.get __stack_pointer
      i32.load 0
      call_indirect __indirect_function_table, () -> ()
      global.get __stack_pointer
      local.get 0
      i32.ne
      br_if 0
    end_loop`,
  )}
`;
