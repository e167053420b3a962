import type { Drafts } from '../../features/feature.js';
import { Store } from '../../lib/store.js';
import type { Key } from '../../lib/translator.js';
import type { AppState } from '../../services/state/app-state.js';
import { readLocal, writeLocal } from '../../services/storage/local.js';
import type { Snapshot } from '../../services/storage/snapshot.js';
import { SNAPSHOT_FORMAT } from '../features.js';
import { saveSettings } from './settings.js';

export const loadDraft = (id: string) => readLocal(`draft:${id}`, SNAPSHOT_FORMAT.schema);

const saveDraft = (snapshot: Snapshot) => writeLocal(`draft:${snapshot.problem}`, snapshot);

/** Saves each board's work as its draft, and keeps other work from overwriting a draft unasked. */
export class DraftStore
  extends Store<{
    /** The board whose work must not be saved: it came in a link, or another tab has newer work. */
    protectedId: string | undefined;
    /** Whether the last save lost work. */
    hasFailed: boolean;
  }>
  implements Drafts
{
  #unsaved: Snapshot | undefined;

  /** An exercise is set on the teacher's input, so it neither reads nor writes drafts. */
  constructor(
    private readonly app: AppState,
    private readonly isExercise: boolean,
  ) {
    super({ protectedId: undefined, hasFailed: false });
    if (!isExercise) app.useDrafts(loadDraft);
  }

  /** Whether this board's work is the student's own draft. */
  isOwn(id: string): boolean {
    return id !== this.state.protectedId && !this.isExercise;
  }

  /** Notes the work for the next `save`. If undefined, drops what was noted. */
  setUnsaved(snapshot: Snapshot | undefined): void {
    if (snapshot && this.#unsaved?.problem !== snapshot.problem) this.save();
    this.#unsaved = snapshot;
  }

  save(): void {
    const snapshot = this.#unsaved;
    this.#unsaved = undefined;
    if (!snapshot || !this.isOwn(snapshot.problem)) return;
    saveSettings({ problem: snapshot.problem });
    const hasFailed = !saveDraft(snapshot) && !this.#isUntouched(snapshot);
    this.update({ hasFailed });
    this.app.notices.set('unsaved', hasFailed ? { text: { key: 'draft.unsaved' } } : undefined);
  }

  all(): Record<string, Snapshot> {
    this.save();
    const drafts = this.app.boardIds.flatMap((id) => loadDraft(id) ?? []);
    const changed = drafts.filter((draft) => !this.#isUntouched(draft));
    return Object.fromEntries(changed.map((draft) => [draft.problem, draft]));
  }

  replace(draft: Snapshot): void {
    const { board, tab } = this.app.state;
    this.save();
    saveDraft(draft);
    if (!this.isOwn(draft.problem)) return;
    if (draft.problem === board?.id) void this.app.restore({ ...draft, tab });
    else this.app.forget(draft.problem);
  }

  /** Call before `work` from a link is opened. If it would overwrite a draft, the student is asked. */
  protect(id: string, work: Partial<Snapshot>, reason: Key = 'link.visiting'): void {
    const draft = loadDraft(id);
    const isSafe = !draft || this.#isUntouched(draft) || SNAPSHOT_FORMAT.isSameWork(draft, work);
    if (isSafe || this.isExercise) return;
    this.update({ protectedId: id });
    this.app.notices.set('draft', {
      text: { key: reason },
      actions: [
        { label: 'link.back', run: () => this.restoreProtected() },
        { label: 'link.keep', run: () => this.#overwrite(id) },
      ],
      permanent: true,
    });
  }

  /** Drops the work that hides the protected draft, and opens that draft. */
  async restoreProtected(): Promise<void> {
    const { protectedId: id } = this.state;
    if (!id) return;
    this.save();
    // The protection ends last, so that the hiding work is never taken for the draft.
    if (await this.app.restore({ ...loadDraft(id), problem: id })) this.#unprotect();
  }

  /** Another tab has stored this draft, which this tab's older work must not overwrite. */
  noteChangeElsewhere(id: string): void {
    const { snapshot } = this.app;
    if (!snapshot || !this.isOwn(id)) return;
    if (id !== snapshot.problem) this.app.forget(id);
    else if (!this.state.protectedId) this.protect(id, snapshot, 'draft.elsewhere');
  }

  async #overwrite(id: string): Promise<void> {
    if (await this.app.open(id)) this.#unprotect();
  }

  #unprotect(): void {
    this.update({ protectedId: undefined });
    this.app.notices.dismiss('draft');
    this.setUnsaved(this.app.snapshot);
  }

  #isUntouched(draft: Snapshot): boolean {
    const info = this.app.state.problems.find(({ id }) => id === draft.problem);
    return SNAPSHOT_FORMAT.isSameWork(draft, { input: info?.opening ?? '' });
  }
}
