import type * as v from 'valibot';
import { Store } from '../../lib/store.js';
import {
  entryNames,
  formatEntry,
  isNewerEntry,
  parseEntry,
  readEntry,
  removeEntry,
  watchLocal,
  writeEntry,
} from './local.js';

/** One kind of entry. Its name in localStorage is `kind:id`. */
export interface Table<Value> {
  kind:
    | 'draft'
    | 'program'
    | 'history'
    | 'game'
    | 'puzzle'
    | 'entry'
    | 'assignment'
    | 'student'
    | 'class';
  schema: v.GenericSchema<unknown, Value>;
}

interface Entry {
  /** Its text in localStorage, when this tab last looked. */
  stored: string | undefined;
  /** A newer text, which could not be stored. */
  unsaved?: string | undefined;
  /** The parsed text. */
  value?: unknown;
}

/** Combines this tab's new value with what another tab has stored since this one read `base`. */
export type Merge<Value> = (base: Value | undefined, theirs: Value) => Value;

const isHistory = (name: string) => name.startsWith('history:');

/**
 * The user's work in localStorage. What cannot be stored there stays in memory, so that it can still
 * be used and exported.
 */
export class WorkStorage extends Store<{
  /** Filled as entries are asked for. A change makes a new map. */
  entries: Map<string, Entry>;
}> {
  #remembersAll = false;
  #remembersDrafts = false;
  #watcher: AbortController | undefined;

  constructor() {
    super({ entries: new Map() });
  }

  /** Without this, everything stays in memory. */
  setRemember(remember: boolean): void {
    if (remember === this.#remembersAll) return;
    this.#remembersAll = remember;
    this.#watch();
  }

  /** The full page stores its drafts whatever `remember` says. */
  rememberDrafts(): void {
    this.#remembersDrafts = true;
    this.#watch();
  }

  get<Value>({ kind, schema }: Table<Value>, id: string): Value | undefined {
    const entry = this.#entry(`${kind}:${id}`);
    entry.value ??= parseEntry(entry.unsaved ?? entry.stored, schema);
    return entry.value as Value | undefined;
  }

  /** As `get`, but it does not wait for the browser to report another tab's change. */
  getFresh<Value>(table: Table<Value>, id: string): Value | undefined {
    this.#refresh(`${table.kind}:${id}`);
    return this.get(table, id);
  }

  ids(table: Pick<Table<unknown>, 'kind'>): string[] {
    const stored = entryNames().filter((name) => this.#remembers(name));
    return idsIn(table, [...new Set([...stored, ...this.#unsavedNames])]);
  }

  /** Those that are in memory alone. */
  unsavedIds(table: Table<unknown>): string[] {
    return idsIn(table, this.#unsavedNames);
  }

  set<Value extends object>(table: Table<Value>, id: string, ours: Value, merge?: Merge<Value>) {
    const name = `${table.kind}:${id}`;
    const base = this.#entry(name).stored;
    const stored = this.#read(name);
    const theirs = stored === base ? undefined : parseEntry(stored, table.schema);
    const value = theirs && merge ? merge(parseEntry(base, table.schema), theirs) : ours;
    const text = formatEntry(value);
    const growth = text.length - (stored?.length ?? -name.length);
    // An entry that a later release wrote cannot be merged, and so must not be overwritten.
    const isWritable = this.#remembers(name) && !isNewerEntry(stored);
    const isSaved = isWritable && (writeEntry(name, text) || this.#writeOver(name, text, growth));
    this.#put(name, isSaved ? { stored: text, value } : { stored, unsaved: text, value });
    if (isSaved && growth < 0) this.#retryHistory();
  }

  remove({ kind }: Table<unknown>, id: string): void {
    const name = `${kind}:${id}`;
    if (this.#remembers(name)) removeEntry(name);
    this.#put(name, { stored: undefined });
  }

  get #unsavedNames(): string[] {
    return [...this.state.entries].flatMap(([name, { unsaved }]) => (unsaved ? [name] : []));
  }

  #remembers(name: string): boolean {
    return this.#remembersAll || (this.#remembersDrafts && name.startsWith('draft:'));
  }

  #read(name: string): string | undefined {
    return this.#remembers(name) ? readEntry(name) : undefined;
  }

  #entry(name: string): Entry {
    const { entries } = this.state;
    const entry = entries.get(name) ?? { stored: this.#read(name) };
    entries.set(name, entry);
    return entry;
  }

  #put(name: string, entry: Entry): void {
    this.update({ entries: new Map(this.state.entries).set(name, entry) });
  }

  /** Unsaved work stays as it is, and is merged when it is next written. */
  #refresh(name: string): void {
    const known = this.state.entries.get(name);
    const stored = this.#read(name);
    if (!known?.unsaved && stored !== known?.stored) this.#put(name, { stored });
  }

  #watch(): void {
    this.#watcher?.abort();
    if (!this.#remembersAll && !this.#remembersDrafts) return;
    this.#watcher = new AbortController();
    watchLocal((name) => this.#refresh(name), { signal: this.#watcher.signal });
    this.update({ entries: new Map([...this.state.entries].filter(([, each]) => each.unsaved)) });
  }

  /** Present work comes before the history, whose largest entries move to memory to make room. */
  #writeOver(name: string, text: string, needed: number): boolean {
    const history = isHistory(name) ? [] : entryNames().filter(isHistory);
    const largestFirst = history
      .map((each) => [each, this.#read(each) ?? ''] as const)
      .sort(([, a], [, b]) => b.length - a.length);
    if (largestFirst.reduce((sum, [, each]) => sum + each.length, 0) < needed) return false;
    for (const [evicted, unsaved] of largestFirst) {
      removeEntry(evicted);
      this.#put(evicted, { stored: undefined, unsaved });
      if (writeEntry(name, text)) return true;
    }
    this.#retryHistory();
    return false;
  }

  #retryHistory(): void {
    for (const [name, { unsaved, value }] of this.state.entries) {
      if (unsaved && isHistory(name) && this.#remembers(name) && writeEntry(name, unsaved))
        this.#put(name, { stored: unsaved, value });
    }
  }
}

function idsIn({ kind }: Pick<Table<unknown>, 'kind'>, names: string[]): string[] {
  return names
    .filter((name) => name.startsWith(`${kind}:`))
    .map((name) => name.slice(kind.length + 1));
}
