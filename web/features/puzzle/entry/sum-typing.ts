// Typing the sums one after another. They are numbered in that order: the rows', then the columns'.

export interface SumList {
  set(slot: number, sum: number | undefined): void;
  /** A slot past the last one leaves the sums. */
  focus(slot: number): void;
  /** The largest sum that is likely in this slot, or -1 past the last one. */
  largest(slot: number): number;
}

/** The most cells that these ships, longest first, fill in one line, with water between them. */
export function fullestLine(lengths: readonly number[], width: number): number {
  let cells = 0;
  for (const [gaps, length] of lengths.entries())
    cells = Math.max(cells, Math.min(cells + length, width - gaps));
  return cells;
}

/** Moves on as soon as no further digit can belong to a sum. */
export class SumTyping {
  /** A digit that may be the first of two. */
  #open: { slot: number; digit: number } | undefined;
  /** The slot that the focus has just reached by itself. */
  #reached: number | undefined;

  constructor(private readonly sums: SumList) {}

  /** Takes a key's text, or a pasted list of numbers. Any other text changes nothing. */
  type(slot: number, text: string): void {
    if (!/^[\d\s,;]+$/.test(text)) return;
    const numbers = (text.match(/\d+/g) ?? []).map(Number);
    if (numbers.length === 0) this.moveOn(slot);
    else if (text.length === 1) this.#typeDigit(slot, Number(text));
    else if (numbers.every((sum) => sum < 100)) this.#finish(slot, numbers);
  }

  /** For a space or Enter, which people type after a sum even when the focus has moved on. */
  moveOn(slot: number): void {
    const isThere = this.#reached === slot;
    this.reset();
    if (!isThere) this.sums.focus(slot + 1);
  }

  reset(): void {
    this.#open = undefined;
    this.#reached = undefined;
  }

  #typeDigit(slot: number, digit: number): void {
    const open = this.#open?.slot === slot ? this.#open : undefined;
    const largest = this.sums.largest(slot);
    if (open && open.digit * 10 + digit > largest) {
      this.#finish(slot, [open.digit]);
      this.#typeDigit(slot + 1, digit);
    } else if (open) {
      this.#finish(slot, [open.digit * 10 + digit]);
    } else if (digit > 0 && digit * 10 <= largest) {
      this.sums.set(slot, digit);
      this.reset();
      this.#open = { slot, digit };
    } else {
      this.#finish(slot, [digit]);
    }
  }

  #finish(first: number, sums: number[]): void {
    let slot = first;
    for (const sum of sums) if (this.sums.largest(slot) >= 0) this.sums.set(slot++, sum);
    this.sums.focus(slot);
    this.reset();
    this.#reached = slot;
  }
}
