import { isShallowEqual } from '../../lib/objects.js';
import { isRewrite } from '../../lib/rewrite.js';
import type { BoardState } from '../../services/state/board-state.js';
import type { Snapshot } from '../../services/storage/snapshot.js';
import { SNAPSHOT_FORMAT } from '../features.js';

const { isSameWork } = SNAPSHOT_FORMAT;

/** The edits that put the core's own field in place of the user's. */
const GENERATING_EDITS: readonly string[] = ['random', 'preset', 'clear'];
const REPLACING_EDITS = [...GENERATING_EDITS, 'resize', 'remove-part'];

/** Undo can step back through generated fields, so more than the last are remembered. */
const GENERATED_REMEMBERED = 50;

/** A board's work in this tab, and the work that it started from. */
export class WorkingCopy {
  /** As it was opened, or last saved. */
  base: Snapshot;
  latest: Snapshot;
  /** Whether it was opened on other work than the draft, and has not been saved since. */
  isLink: boolean;
  /** Whether anything has changed since the last save, if only the tab in view. */
  isChanged = false;
  #input: string;
  /** Works that are not worth keeping, as one press makes another. */
  #generated: Snapshot[] = [];

  constructor(
    readonly board: BoardState,
    opened: Snapshot,
    draft: Snapshot | undefined,
  ) {
    this.base = opened;
    this.latest = opened;
    this.isLink = !draft || !isSameWork(draft, opened);
    this.#input = board.input;
  }

  get isEdited(): boolean {
    return !isSameWork(this.base, this.latest);
  }

  markSaved(): void {
    this.base = this.latest;
    this.isLink = false;
  }

  /** Takes the board's new state. Returns the last one, if this change replaced it as a whole. */
  update(snapshot: Snapshot): Snapshot | undefined {
    const [before, inputBefore] = [this.latest, this.#input];
    const { input, lastEdit } = this.board;
    this.latest = snapshot;
    this.#input = input;
    this.isChanged ||= !isShallowEqual(before, snapshot);
    if (isSameWork(before, snapshot)) return undefined;
    const isReplaced = lastEdit
      ? REPLACING_EDITS.includes(lastEdit.kind)
      : isRewrite(inputBefore, input) || isRewrite(before.attempt, snapshot.attempt);
    const isWorthKeeping = isReplaced && !this.#generated.some((each) => isSameWork(each, before));
    if (lastEdit && GENERATING_EDITS.includes(lastEdit.kind))
      this.#generated = [...this.#generated.slice(-GENERATED_REMEMBERED), snapshot];
    return isWorthKeeping ? before : undefined;
  }
}
