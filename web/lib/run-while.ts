import { effect, type ReadonlySignal, untracked } from '@preact/signals-core';

/** Keeps whatever the signal holds at work, and suspends it when the signal moves on. */
export function runWhile(
  held: ReadonlySignal<{ resume(): unknown; suspend(): void } | undefined>,
): void {
  effect(() => {
    const worker = held.value;
    untracked(() => worker?.resume());
    return () => worker?.suspend();
  });
}
