// How much of its linear memory a compiled program has used. The stack comes first in it, and grows
// down towards address 0. Then come the static data and the heap.

/** A stack has zeros between its frames, but a gap this long is taken for its untouched rest. */
const GAP_BYTES = 2 ** 20;

export class MemoryGauge {
  readonly #memory: WebAssembly.Memory | undefined;
  readonly #stackPointer: WebAssembly.Global | undefined;
  #lowest = Number.POSITIVE_INFINITY;

  constructor({ memory, __stack_pointer: stackPointer }: WebAssembly.Exports) {
    if (memory instanceof WebAssembly.Memory) this.#memory = memory;
    if (stackPointer instanceof WebAssembly.Global) this.#stackPointer = stackPointer;
    this.sample();
  }

  /** Notes how deep the stack is now, which finds a large local array that is still all zeros. */
  sample(): void {
    this.#lowest = Math.min(this.#lowest, Math.max(this.#stackPointer?.value ?? 0, 0));
  }

  /** All of the static data and the heap, which never shrinks, and the touched part of the stack. */
  peakBytes(): number | undefined {
    if (!this.#memory || !this.#stackPointer) return undefined;
    this.sample();
    const words = new Int32Array(this.#memory.buffer);
    const gap = GAP_BYTES / words.BYTES_PER_ELEMENT;
    let lowest = Math.min(Math.floor(this.#lowest / words.BYTES_PER_ELEMENT), words.length);
    for (let index = lowest - 1; index >= 0 && lowest - index < gap; index--) {
      if (words[index] !== 0) lowest = index;
    }
    return (words.length - lowest) * words.BYTES_PER_ELEMENT;
  }
}
