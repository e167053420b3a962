// localStorage, which may be blocked or full. Each entry is JSON with its format's version.
import * as v from 'valibot';
import { tryParse } from '../../lib/schemas.js';

const VERSION = 1;

let prefix = 'seabattle:';

/**
 * Gives this page entries of its own, which no other scope sees. Call it before anything is read.
 * In an LMS, all the students who use a computer share one localStorage.
 */
export function scopeLocal(scope: string): void {
  prefix = `seabattle-scorm:${scope}:`;
}

const entrySchema = v.pipe(v.string(), v.parseJson(), v.looseObject({ version: v.number() }));

/** Undefined where storage is blocked, or has no room. */
function attempt<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export const formatEntry = (value: object) => JSON.stringify({ version: VERSION, ...value });

/** Undefined for an entry that is missing, malformed or of another version. */
export function parseEntry<Schema extends v.GenericSchema>(
  text: string | undefined,
  schema: Schema,
) {
  const entry = tryParse(entrySchema, text);
  return entry?.version === VERSION ? tryParse(schema, entry) : undefined;
}

export const isNewerEntry = (text: string | undefined) =>
  (tryParse(entrySchema, text)?.version ?? 0) > VERSION;

export const readEntry = (name: string) =>
  attempt((storage) => storage.getItem(prefix + name)) ?? undefined;

/** Returns whether it was stored. */
export const writeEntry = (name: string, text: string) =>
  attempt((storage) => {
    storage.setItem(prefix + name, text);
    return true;
  }) ?? false;

export const removeEntry = (name: string) =>
  attempt((storage) => storage.removeItem(prefix + name));

/** The names of our entries, and no other app's. */
export const entryNames = () =>
  (attempt(Object.keys) ?? [])
    .filter((key) => key.startsWith(prefix))
    .map((key) => key.slice(prefix.length));

export const readLocal = <Schema extends v.GenericSchema>(name: string, schema: Schema) =>
  parseEntry(readEntry(name), schema);

export const writeLocal = (name: string, value: object) => writeEntry(name, formatEntry(value));

export function eraseLocal(): void {
  for (const name of entryNames()) removeEntry(name);
}

/** Reports each entry that another tab stores or removes. */
export function watchLocal(
  onChange: (name: string) => void,
  options: AddEventListenerOptions = {},
): void {
  const listener = ({ key }: StorageEvent) =>
    key?.startsWith(prefix) && onChange(key.slice(prefix.length));
  addEventListener('storage', listener, options);
}
