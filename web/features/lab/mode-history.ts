import type { LabMode } from '../../../wasm/lab-types.js';
import { History } from '../../lib/history.js';
import { type LabWork, partOf } from './work.js';

/** Undo and redo with separate steps for each mode. Those of the mode in view are the active ones. */
export class ModeHistory extends History<LabWork> {
  readonly #inactive = new Map<LabMode, History<LabWork>['state']>();
  /** Stands for the caller's group until the mode changes, so that no step spans two modes. */
  #group: { given: unknown } | undefined;

  override record(change: Partial<LabWork>, given?: unknown): void {
    if (given !== this.#group?.given) this.#group = given === undefined ? undefined : { given };
    super.record(change, this.#group);
  }

  switchTo(mode: LabMode): void {
    if (mode === this.state.present.mode) return;
    this.#inactive.set(this.state.present.mode, this.state);
    const work = { ...this.state.present, mode };
    const { past = [], present = work, future = [] } = this.#inactive.get(mode) ?? {};
    // A step brings back only what this mode edits.
    const rebase = (step: LabWork) => ({ ...work, ...partOf(step) });
    this.update({ past: past.map(rebase), present: rebase(present), future: future.map(rebase) });
    // The rules are common to all modes. If they were changed in another, that is a step here too.
    this.record(work);
  }
}
