// localStorage, which may be blocked or full. Each entry is JSON with its format's version.
import * as v from 'valibot';
import { tryParse } from '../../lib/schemas.js';

const PREFIX = 'seabattle:';
const VERSION = 1;

const entrySchema = v.looseObject({ version: v.literal(VERSION) });

/** Undefined for an entry that is missing, malformed or of another version. */
export function readLocal<Schema extends v.GenericSchema>(name: string, schema: Schema) {
  try {
    return tryParse(
      schema,
      v.parse(entrySchema, JSON.parse(localStorage.getItem(PREFIX + name) ?? '')),
    );
  } catch {
    return undefined;
  }
}

/** Returns whether it was stored. */
export function writeLocal(name: string, value: object): boolean {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify({ version: VERSION, ...value }));
    return true;
  } catch {
    return false;
  }
}

/** Removes our entries, and no other app's. */
export function eraseLocal(): void {
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(PREFIX)) localStorage.removeItem(key);
  } catch {
    // Blocked storage holds nothing.
  }
}

/** Reports each entry `kind:name` that another tab stores or removes. */
export function watchLocal(
  kind: string,
  onChange: (name: string) => void,
  options: AddEventListenerOptions = {},
): void {
  const start = `${PREFIX}${kind}:`;
  const listener = ({ key }: StorageEvent) =>
    key?.startsWith(start) && onChange(key.slice(start.length));
  addEventListener('storage', listener, options);
}
