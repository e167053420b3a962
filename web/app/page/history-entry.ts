// What the full page keeps in `history.state`.
import * as v from 'valibot';
import { tryParse } from '../../lib/schemas.js';

const entrySchema = v.object({
  /** Tells this entry from every other. */
  key: v.number(),
  problem: v.string(),
  tab: v.string(),
  /** The same in all the entries that show one board's work. Opening a link starts a new one. */
  visit: v.number(),
  /** Whether the address holds the saved draft. A reload keeps this, and a bookmark does not. */
  isOwnDraft: v.boolean(),
});

export type HistoryEntry = v.InferOutput<typeof entrySchema>;

/** Undefined for an address that the user has typed or followed. */
export const currentEntry = () => tryParse(entrySchema, history.state);

/** The first release kept only this mark, which is still there after an update's reload. */
export const isOwnDraftEntry = () =>
  currentEntry()?.isOwnDraft ?? history.state === 'seabattle:own';

/** With no `url`, the address stays. */
export function writeEntry(
  method: 'pushState' | 'replaceState',
  entry: HistoryEntry | undefined,
  url?: string,
): void {
  try {
    history[method](entry ?? null, '', url);
  } catch {
    // Safari refuses more than 100 writes in a short time. The page works on without this one.
  }
}
