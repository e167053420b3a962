import { effect } from '@preact/signals-core';
import { abortable } from './abortable.js';

/** Resolves once a condition on signals holds. Rejects if `signal` aborts first. */
export async function until(condition: () => boolean, signal?: AbortSignal): Promise<void> {
  let stop: (() => void) | undefined;
  const met = new Promise<void>((resolve) => {
    stop = effect(() => {
      if (condition()) resolve();
    });
  });
  await (signal ? abortable(met, signal) : met).finally(stop);
}
