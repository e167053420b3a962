// A SCORM zip holds only the runtimes that its teacher ticked.
import { CODINGS, type Coding, LANGUAGES, RUNTIME_IDS } from './languages/index.js';

let runtimes: readonly string[] = RUNTIME_IDS;

/** For the whole page. Call it before any element starts. */
export function limitRuntimes(ids: readonly string[]): void {
  runtimes = ids;
}

export const isOffered = (coding: Coding) =>
  coding === 'other' || runtimes.includes(LANGUAGES[coding].runtime);

export const offeredCodings = (): Coding[] => CODINGS.filter(isOffered);
