// A browser's own call stack holds some thousands of calls, and a page cannot enlarge it. So the
// recursive functions of a program are rewritten to keep their deep frames in linear memory.
import { parseAssembly, withAsciiNames } from './assembly.js';
import { findRecursiveCalls } from './call-graph.js';
import { makeResumable } from './resumable.js';
import { RUNTIME } from './runtime.js';

/** How much of the engine's stack a recursion may take. A worker in Chromium has about 500 KB. */
const ENGINE_STACK_BYTES = 150_000;

/** An upper estimate: an engine's baseline compiler gives every local a slot. */
const engineFrameBytes = (locals: string[]) => 128 + 8 * locals.length;

/** Takes and returns the assembly of a whole program. */
export function deepenStack(printed: string): string {
  const text = withAsciiNames(printed);
  const assembly = parseAssembly(text);
  const recursive = findRecursiveCalls(assembly);
  if (recursive.size === 0) return text;
  const frames = Array.from(recursive.keys(), ({ locals }) => engineFrameBytes(locals));
  const depthLimit = Math.ceil(ENGINE_STACK_BYTES / Math.max(...frames));

  const declarations = [RUNTIME];
  const pieces: string[] = [];
  const resumers: string[] = [];
  let copied = 0;
  for (const [original, calls] of recursive) {
    const resumerName = `__judge_resume${resumers.length}`;
    const resumable = makeResumable(original, calls, { assembly, depthLimit, resumerName });
    if (!resumable) continue;
    declarations.push(`.functype ${resumerName} () -> ()\n`);
    pieces.push(text.slice(copied, original.start), resumable.code);
    resumers.push(resumable.resumer);
    copied = original.end;
  }
  return `${[...declarations, ...pieces, text.slice(copied), ...resumers].join('')}\n`;
}
