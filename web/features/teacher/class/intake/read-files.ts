// Everything that a teacher drops on the class table becomes works, or faults that name a file.
import { nextTask } from '../../../../lib/next-task.js';
import type { StudentWork } from '../student-work.js';
import { type Fault, FileError, pathText } from './fault.js';
import { isExecutable, isLitter, isZip } from './file-kinds.js';
import { groupWorks } from './group-works.js';
import { ownerOf } from './owners.js';
import { type Content, type Readers, readContent } from './read-content.js';
import './texts.js';
import { Unpacker, type ZipEntry } from './unpack.js';

/** The teacher's zip of Moodle's zip of a student's zip. */
const DEEPEST_ZIP = 3;

const UNREADABLE = { key: 'intake.unreadable', remark: undefined } as const;

export interface IntakeServices extends Readers {
  /** The assignment's, if it is known. */
  problemIds?: readonly string[] | undefined;
  /** From 0 to 1. */
  onProgress?: ((done: number) => void) | undefined;
}

/** One pass over dropped files and the zips among them. */
class Intake {
  readonly files: { path: string[]; content: Content }[] = [];
  readonly executables: string[][] = [];
  readonly faults: Fault[] = [];
  readonly #unpacker = new Unpacker();
  #done = 0;

  constructor(private readonly services: IntakeServices) {}

  /** `share` is the part of all the work that these entries are. */
  async readAll(entries: ZipEntry[], depth: number, share: number): Promise<void> {
    const { signal, onProgress } = this.services;
    for (const entry of entries) {
      const doneAfter = this.#done + share / entries.length;
      try {
        await this.#read(entry, depth, share / entries.length);
      } catch (error) {
        signal?.throwIfAborted();
        const { key, remark } = error instanceof FileError ? error : UNREADABLE;
        this.faults.push({ key, name: pathText(entry.path), remark });
      }
      this.#done = doneAfter;
      onProgress?.(Math.min(doneAfter, 1));
      await nextTask();
      signal?.throwIfAborted();
    }
  }

  async #read({ path, read }: ZipEntry, depth: number, share: number): Promise<void> {
    const name = path.at(-1) ?? '';
    if (isExecutable(name)) {
      this.executables.push(path);
    } else if (isZip(name)) {
      if (depth === DEEPEST_ZIP) throw new FileError('intake.nested');
      const entries = (await this.#unpacker.open(await read()))
        .filter((entry) => !isLitter(entry.path))
        .map((entry) => ({ ...entry, path: [...path, ...entry.path] }));
      if (entries.length === 0) throw new FileError('intake.empty-zip');
      await this.readAll(entries, depth + 1, share);
    } else {
      const content = await readContent(path, await read(), this.services);
      if (content) this.files.push({ path, content });
    }
  }
}

/** Rejects only if `signal` aborts. */
export async function readClassFiles(
  files: readonly File[],
  services: IntakeServices,
): Promise<{ works: StudentWork[]; faults: Fault[] }> {
  const intake = new Intake(services);
  const entries = files.map((file) => ({ path: [file.name.normalize()], read: async () => file }));
  await intake.readAll(entries, 0, 1);

  const paths = intake.files.map(({ path }) => path);
  const count = services.problemIds?.length;
  const owned = intake.files.map((file) => ({ ...file, owner: ownerOf(file.path, paths, count) }));
  // A compiled program is litter, unless it is all that a student sent.
  const keys = new Set(owned.map(({ owner }) => owner.key));
  const alone = intake.executables
    .filter((path) => !keys.has(ownerOf(path, paths, count).key))
    .map((path): Fault => ({ key: 'intake.executable', name: pathText(path) }));
  return { works: groupWorks(owned), faults: [...intake.faults, ...alone] };
}
