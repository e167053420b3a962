// localStorage, which may be blocked or full. Each entry is JSON with its format's version.
import { FORMAT_VERSION, isRecord } from './snapshot.js';

const PREFIX = 'seabattle:';

export function readLocal(name: string): Record<string, unknown> | undefined {
  try {
    const stored: unknown = JSON.parse(localStorage.getItem(PREFIX + name) ?? '');
    return isRecord(stored) && stored.version === FORMAT_VERSION ? stored : undefined;
  } catch {
    return undefined;
  }
}

/** Says whether it could. */
export function writeLocal(name: string, value: object): boolean {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify({ version: FORMAT_VERSION, ...value }));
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

/** Tells of each entry `kind:problem` that another tab stores or removes. */
export function watchLocal(
  kind: string,
  changed: (problem: string) => void,
  options: AddEventListenerOptions = {},
): void {
  const start = `${PREFIX}${kind}:`;
  const hear = ({ key }: StorageEvent) =>
    key?.startsWith(start) && changed(key.slice(start.length));
  addEventListener('storage', hear, options);
}
