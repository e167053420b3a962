// Bundled by runner.js as a classic script: the runner with no page around it.
import { Runner } from '../../../web/services/runner/runner.js';
import * as runtimes from '../../../web/services/runner/runtime-files.js';

const site = document.currentScript.src;
const root = document.body
  .appendChild(document.createElement('div'))
  .attachShadow({ mode: 'open' });
const runner = new Runner(site, root);
const never = new AbortController().signal;

/** Runs a source on each input. Resolves to the executions, or to why it did not compile. */
async function judge(runtime, source, inputs, limits) {
  const { program, ...compileError } = await runner.compile(runtime, source, never);
  if (!program) return compileError;
  const executions = [];
  for (const input of inputs) {
    executions.push(await program.run(input, { seconds: 30, outputBytes: 1e6, ...limits }, never));
  }
  return executions;
}

window.harness = { ...runtimes, site, root, runner, never, judge };
