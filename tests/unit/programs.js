// Programs as functions from an input to an output, in place of a language's sandbox.
import { realCore } from './support.js';

export const PROGRAMS = {
  right: async (input, problem) => (await realCore.call('solve', [problem, input, 0])).output,
  zero: () => '0\n',
};

/** Compiles a name in PROGRAMS. Any other code is a compile error. */
export const compilerFor =
  (problem) =>
  async ({ code }) => {
    if (!PROGRAMS[code]) return { errors: [{ line: 1, message: 'no such program' }], log: '' };
    const run = async (input, _limits, signal) => {
      signal.throwIfAborted();
      return {
        end: 'finished',
        output: await PROGRAMS[code](input, problem),
        log: '',
        milliseconds: 1,
      };
    };
    return { program: { run } };
  };
