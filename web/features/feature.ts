import type { Workbench } from '../services/state/app-state.js';
import type { Snapshot } from '../services/storage/snapshot.js';

export interface Offline {
  /** Whether all of the app is on this device. */
  ready: boolean;
  /** Present while the browser offers to install the app. */
  install: (() => void) | undefined;
  /** Whether this is the app in one file, with no site around it. */
  singleFile: boolean;
}

/** What the full page adds to the element. */
export interface Shell {
  readonly offline: Offline;
  /** Opens a problem, once the core is up. */
  start(bench: Workbench): Promise<void>;
  /** The work, the language or the theme has changed. */
  changed(): void;
  /** The stored inputs, by problem. */
  drafts(): Record<string, Snapshot>;
  replaceDraft(draft: Snapshot): void;
  /** Erases all stored work, and loads the page again. The language and the theme stay. */
  startAfresh(): void;
}
