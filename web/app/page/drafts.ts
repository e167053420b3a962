import { effect, untracked } from '@preact/signals-core';
import * as v from 'valibot';
import type { Drafts } from '../../features/feature.js';
import { lenient } from '../../lib/schemas.js';
import type { AppState } from '../../services/state/app-state.js';
import type { Notice } from '../../services/state/notices.js';
import type { Snapshot } from '../../services/storage/snapshot.js';
import type { Table } from '../../services/storage/work-storage.js';
import { SNAPSHOT_FORMAT } from '../features.js';
import { saveSettings } from './settings.js';
import { WorkingCopy } from './working-copy.js';

type StoredDraft = Snapshot & {
  /** On edited work from a link: the id, in the history, of the draft that it replaced. */
  ownDraft?: string | undefined;
};

const TABLE: Table<StoredDraft> = {
  kind: 'draft',
  schema: v.intersect([SNAPSHOT_FORMAT.schema, v.object({ ownDraft: lenient(v.string()) })]),
};

const UNSAVED: Notice = { text: { key: 'draft.unsaved' }, permanent: true };

const { isSameWork } = SNAPSHOT_FORMAT;

const toSnapshot = ({ ownDraft: _, ...snapshot }: StoredDraft): Snapshot => snapshot;

/**
 * Saves each board's work as its draft. A board may show other work than the draft: from a link, or
 * from before another tab's change. That is saved only once it is edited, and the draft that it then
 * replaces goes to the history.
 */
export class DraftStore implements Drafts {
  readonly #copies = new Map<string, WorkingCopy>();
  #open: WorkingCopy | undefined;
  readonly stop: () => void;

  /** An exercise is set on the teacher's input, so its board neither reads nor writes a draft. */
  constructor(
    private readonly app: AppState,
    private readonly isExercise: boolean,
  ) {
    app.storage.rememberDrafts();
    if (!isExercise) app.useDrafts((id) => app.storage.getFresh(TABLE, id));
    const dispose = effect(() => {
      const [{ board }, snapshot] = [app.state, app.snapshot, app.storage.state];
      if (!board || !snapshot || isExercise) return;
      untracked(() => {
        this.#follow(board, snapshot);
        this.#forgetOutdated();
        this.#showNotices();
      });
    });
    this.stop = () => {
      dispose();
      this.#open = undefined;
    };
  }

  /**
   * What the open board shows: the draft, stored or not; the draft as it was before another tab
   * changed it; or work that came in the address and is not a draft.
   */
  get status(): 'saved' | 'unsaved' | 'outdated' | 'linked' {
    const unsavedIds = this.app.storage.unsavedIds(TABLE);
    const copy = this.#open;
    if (!copy) return 'linked';
    if (this.#hiddenBy(copy)) return copy.isLink ? 'linked' : 'outdated';
    return unsavedIds.includes(copy.board.id) ? 'unsaved' : 'saved';
  }

  get isUnsaved(): boolean {
    const { storage } = this.app;
    const drafts = storage.unsavedIds(TABLE).flatMap((id) => storage.get(TABLE, id) ?? []);
    return drafts.some((draft) => !this.isUntouched(draft));
  }

  save(): void {
    const copy = this.#open;
    if (!copy?.isChanged) return;
    copy.isChanged = false;
    const { problem } = copy.latest;
    // The plain site opens where it was left.
    if (!this.app.assignment.isSet) saveSettings({ problem });
    const stored = this.app.storage.getFresh(TABLE, problem);
    const hidden = this.#hiddenBy(copy);
    if (hidden && !copy.isEdited) return;
    const replaced = hidden && this.#keep(hidden);
    const ownDraft = stored?.ownDraft ?? (copy.isLink ? replaced : undefined);
    copy.markSaved();
    this.#write({ ...copy.latest, ownDraft });
  }

  all(): Record<string, Snapshot> {
    this.save();
    const drafts = this.app.boardIds.flatMap((id) => this.app.storage.getFresh(TABLE, id) ?? []);
    const changed = drafts.filter((draft) => !this.isUntouched(draft));
    return Object.fromEntries(changed.map((draft) => [draft.problem, toSnapshot(draft)]));
  }

  replace(draft: Snapshot): void {
    this.save();
    const stored = this.app.storage.getFresh(TABLE, draft.problem);
    if (stored && !isSameWork(stored, draft)) this.#keep(stored);
    this.#write(draft);
    if (!this.isExercise) this.#reopen(draft);
  }

  /** If the board shows a link that is not yet edited, makes it open on the draft again. */
  closeLink(id: string): void {
    this.save();
    const copy = this.#copies.get(id);
    if (copy?.isLink && this.#hiddenBy(copy)) this.app.forget(id);
  }

  /** Whether it is the work that a board starts with. */
  isUntouched(draft: Snapshot): boolean {
    return isSameWork(draft, { input: this.#infoOf(draft)?.opening ?? '' });
  }

  #infoOf({ problem }: Snapshot) {
    return this.app.problems.find(problem);
  }

  #follow(board: WorkingCopy['board'], snapshot: Snapshot): void {
    if (board !== this.#open?.board) {
      this.save();
      this.app.notices.dismiss('bookmark');
      const known = this.#copies.get(board.id);
      const stored = this.app.storage.getFresh(TABLE, board.id);
      this.#open = known?.board === board ? known : new WorkingCopy(board, snapshot, stored);
      this.#open.isChanged = true;
      this.#copies.set(board.id, this.#open);
    }
    const replaced = this.#open.update(snapshot);
    if (replaced) this.#keep(replaced);
  }

  /** The stored draft, if it holds work that this board does not show and has not changed. */
  #hiddenBy({ base, latest }: WorkingCopy): StoredDraft | undefined {
    const stored = this.app.storage.get(TABLE, latest.problem);
    if (!stored || this.isUntouched(stored)) return undefined;
    return isSameWork(stored, base) || isSameWork(stored, latest) ? undefined : stored;
  }

  /** A board that is out of view will open on what another tab has stored. */
  #forgetOutdated(): void {
    for (const [id, copy] of this.#copies) {
      if (copy === this.#open || copy.isLink || !this.#hiddenBy(copy)) continue;
      this.#copies.delete(id);
      this.app.forget(id);
    }
  }

  #keep(draft: StoredDraft): string | undefined {
    const isSample = this.#infoOf(draft)?.samples.some(({ input }) => isSameWork(draft, { input }));
    if (isSample || this.isUntouched(draft)) return undefined;
    return this.app.history.keep({
      problem: draft.problem,
      kind: 'draft',
      draft: toSnapshot(draft),
    });
  }

  #write(draft: StoredDraft): void {
    this.app.storage.set(TABLE, draft.problem, draft, (base, theirs) => {
      if (!base || !isSameWork(base, theirs)) this.#keep(theirs);
      return draft;
    });
  }

  #reopen(draft: Snapshot): void {
    const { board, tab } = this.app.state;
    if (draft.problem === board?.id) void this.app.restore({ ...draft, tab });
    else this.app.forget(draft.problem);
  }

  #showNotices(): void {
    const { history, notices } = this.app;
    notices.set('unsaved', this.isUnsaved || history.isUnsaved ? UNSAVED : undefined);
    notices.set('draft', this.#open && this.#choiceFor(this.#open));
  }

  /** The question of which work is to be the draft, while there are two. */
  #choiceFor(copy: WorkingCopy): Notice | undefined {
    const hidden = this.#hiddenBy(copy);
    const { ownDraft } = this.app.storage.get(TABLE, copy.board.id) ?? {};
    const version = ownDraft ? this.app.history.get(ownDraft) : undefined;
    const own = version?.kind === 'draft' ? version.draft : undefined;
    const other = hidden ?? own;
    if (!other) return undefined;
    const isOutdated = hidden && !copy.isLink;
    const back = () => {
      if (isOutdated) this.#keep(copy.latest);
      if (hidden) this.#reopen(hidden);
      else this.replace(other);
    };
    return {
      text: { key: isOutdated ? 'draft.elsewhere' : 'link.visiting' },
      actions: [
        { label: isOutdated ? 'draft.newer' : 'link.back', run: back },
        { label: 'link.keep', run: () => this.#adopt(copy) },
      ],
      permanent: true,
    };
  }

  #adopt(copy: WorkingCopy): void {
    this.app.storage.getFresh(TABLE, copy.board.id);
    const hidden = this.#hiddenBy(copy);
    if (hidden) this.#keep(hidden);
    copy.markSaved();
    this.#write(copy.latest);
  }
}
