/** A function that calls no other may use this much below the stack pointer without moving it. */
const RED_ZONE_BYTES = 128;

const read = (exported: unknown): number | undefined =>
  exported instanceof WebAssembly.Global ? Number(exported.value) : undefined;

/**
 * For a program that has trapped: the depth of its recursion, if it ran out of its stack in linear
 * memory. That stack grows down to address 0.
 */
export function overflowDepth(exports: WebAssembly.Exports): number | undefined {
  const bytesLeft = read(exports.__stack_pointer) ?? Number.POSITIVE_INFINITY;
  return bytesLeft < RED_ZONE_BYTES ? (read(exports.__judge_depth) ?? 0) : undefined;
}
