import { randomSeed } from '../../lib/random.js';
import type { SnapshotFormat } from '../storage/snapshot.js';
import type { Table, WorkStorage } from '../storage/work-storage.js';
import { isSameWork, type Version, versionSchema, type Work } from './versions.js';

/** For each problem and group. */
export const VERSIONS_KEPT = 20;

/** Each group has its own limit, so that many submissions do not push out a replaced program. */
const groupOf = (work: Work) =>
  work.kind === 'program' && work.verdict ? 'submission' : work.kind;

const isBlank = (work: Work) =>
  work.kind !== 'draft' && !(work.kind === 'program' ? work.code : work.output).trim();

/**
 * The drafts, programs and outputs that something else has replaced. Each version is an entry of its
 * own, so two tabs never write the same one.
 */
export class WorkHistory {
  readonly #table: Table<Version>;

  constructor(
    private readonly storage: WorkStorage,
    private readonly snapshots: SnapshotFormat,
  ) {
    this.#table = { kind: 'history', schema: versionSchema(snapshots) };
  }

  /** The newest first. */
  get all(): Version[] {
    return this.#entries.map(([, version]) => version);
  }

  get isUnsaved(): boolean {
    return this.storage.unsavedIds(this.#table).length > 0;
  }

  of(problem: string): Version[] {
    return this.all.filter((version) => version.problem === problem);
  }

  get(id: string): Version | undefined {
    return this.storage.get(this.#table, id);
  }

  /** Call before `work` is replaced. Returns the id of its version, unless it is blank. */
  keep(work: Work): string | undefined {
    if (isBlank(work)) return undefined;
    // It must come first even if the clock has been set back.
    const time = Math.max(Date.now(), (this.of(work.problem)[0]?.time ?? 0) + 1);
    return this.add({ ...work, time });
  }

  /** The same work is listed once, at its latest time. */
  add(version: Version): string {
    const group = this.#entries.filter(
      ([, each]) => each.problem === version.problem && groupOf(each) === groupOf(version),
    );
    const same = group.find(([, each]) => isSameWork(each, version, this.snapshots));
    const id = same?.[0] ?? `${version.time.toString(36)}-${randomSeed().toString(36)}`;
    if (same && same[1].time >= version.time) return id;
    this.storage.set(this.#table, id, version);
    const kept = newestFirst([[id, version], ...group.filter((entry) => entry !== same)]);
    for (const [oldest] of kept.slice(VERSIONS_KEPT)) this.storage.remove(this.#table, oldest);
    return id;
  }

  get #entries(): Entry[] {
    return newestFirst(
      this.storage.ids(this.#table).flatMap((id): Entry[] => {
        const version = this.get(id);
        return version ? [[id, version]] : [];
      }),
    );
  }
}

type Entry = [id: string, version: Version];

const newestFirst = (entries: Entry[]) => entries.sort(([, a], [, b]) => b.time - a.time);
