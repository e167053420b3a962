import type { Undoable } from '../features/feature.js';

/** Ctrl+Z, Ctrl+Shift+Z and Ctrl+Y. */
export function handleUndoKeys(event: KeyboardEvent, history: Undoable): void {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
  // By `code` too, as on a Russian or Kazakh layout the Z key does not type a Z.
  const letter = /^[a-z]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code;
  if (letter !== 'KeyZ' && letter !== 'KeyY') return;
  event.preventDefault();
  void (letter === 'KeyY' || event.shiftKey ? history.redo() : history.undo());
}
