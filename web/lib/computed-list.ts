import { computed, type ReadonlySignal } from '@preact/signals-core';

/** As `computed`, but a new list of the same items is no change. */
export function computedList<Item>(compute: () => Item[]): ReadonlySignal<Item[]> {
  let last: Item[] = [];
  return computed(() => {
    const list = compute();
    if (list.length !== last.length || list.some((item, i) => item !== last[i])) last = list;
    return last;
  });
}
