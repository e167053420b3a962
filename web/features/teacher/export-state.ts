// What a teacher has chosen to export, and the job that makes the zip.
import type { PackageOptions, PackageSources } from '../../../wasm/package-types.js';
import type { TestNaming } from '../../../wasm/page-types.js';
import { abortable } from '../../lib/abortable.js';
import { safeFileStem } from '../../lib/files.js';
import { LatestRequest } from '../../lib/latest-request.js';
import type { Reason } from '../../lib/reason.js';
import { Store } from '../../lib/store.js';
import type { Locale } from '../../lib/translator.js';
import { type ZipEntry, zipFiles } from '../../lib/zip.js';
import { type Core, toRemark } from '../../services/core/core.js';
import { testFiles } from '../../services/core/queries.js';

/** Enough for Java, and for Python on ejudge. */
export const ROOMY_MEGABYTES = 256;
/** The part of a contest's progress that is the core's. The rest is zipping. */
const CORE_SHARE = 0.7;

interface ExportServices {
  core: Core;
  /** Resolves to undefined if they cannot be fetched. */
  loadSources(): Promise<PackageSources | undefined>;
  save(zip: Blob, name: string): void;
}

export interface ExportChoice extends PackageOptions {
  /** In the order in which they were ticked, which gives a contest's letters. */
  problems: string[];
  title: string;
}

/** A whole package, or the tests alone. Each has its own buttons, progress and error. */
export type ExportKind = 'package' | 'tests';

interface ExportStatus {
  choice: ExportChoice;
  /** `done` goes from 0 to 1, where it is known. */
  job: { kind: ExportKind; done?: number } | undefined;
  refusal: { kind: ExportKind; reason: Reason } | undefined;
}

interface NamedZip {
  stem: string;
  files: ZipEntry[];
}

/** 64 random bits, so that students cannot find the tests by trying seeds. */
const freshSeed = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');

const toggled = <Item>(items: Item[], item: Item) =>
  items.includes(item) ? items.filter((each) => each !== item) : [...items, item];

function findGap({ problems, languages, seed }: ExportChoice): Reason | undefined {
  if (problems.length === 0) return { key: 'export.no-problem' };
  if (languages.length === 0) return { key: 'export.no-language' };
  return seed.trim() ? undefined : { key: 'export.no-seed' };
}

export class ExportState extends Store<ExportStatus> {
  readonly #request = new LatestRequest();

  constructor(
    private readonly services: ExportServices,
    locale: Locale,
  ) {
    const choice: ExportChoice = {
      format: 'icpc',
      languages: [locale],
      seed: freshSeed(),
      hasPoints: false,
      minMegabytes: 0,
      problems: [],
      title: '',
    };
    super({ choice, job: undefined, refusal: undefined });
  }

  /** Ticks the problem that the form is opened on. A contest that was begun is kept. */
  open(chosen: string, offered: string[]): void {
    if (this.state.job) return;
    const kept = this.state.choice.problems.filter((id) => offered.includes(id));
    this.choose({ problems: [...new Set([...(kept.length > 1 ? kept : []), chosen])] });
  }

  choose(change: Partial<ExportChoice>): void {
    this.update({ choice: { ...this.state.choice, ...change }, refusal: undefined });
  }

  /** Points go with the format, as they do in the command. */
  setFormat(format: ExportChoice['format']): void {
    if (format !== this.state.choice.format)
      this.choose({ format, hasPoints: format === 'polygon' });
  }

  toggleProblem(id: string): void {
    this.choose({ problems: toggled(this.state.choice.problems, id) });
  }

  toggleLanguage(locale: Locale): void {
    this.choose({ languages: toggled(this.state.choice.languages, locale) });
  }

  drawSeed(): void {
    this.choose({ seed: freshSeed() });
  }

  async savePackage(): Promise<void> {
    const { choice } = this.state;
    const reason = findGap(choice);
    if (reason) return this.update({ refusal: { kind: 'package', reason } });
    await this.#run('package', async (signal) => {
      const sources = await abortable(this.services.loadSources(), signal);
      if (sources) return this.#makePackage(choice, sources, signal);
      this.update({ refusal: { kind: 'package', reason: { key: 'not-loaded' } } });
      return undefined;
    });
  }

  saveTests(id: string, naming: TestNaming): Promise<void> {
    return this.#run('tests', async (signal) => ({
      stem: `${safeFileStem(id)}-${naming}`,
      files: await testFiles(this.services.core, id, naming, signal),
    }));
  }

  stop(): void {
    this.#request.cancel();
    this.update({ job: undefined });
  }

  async #makePackage(choice: ExportChoice, sources: PackageSources, signal: AbortSignal) {
    const { core } = this.services;
    const { problems, title, ...options } = choice;
    const [only] = problems;
    if (only && problems.length === 1) {
      const { name, files } = await core.call('problemPackage', [only, options, sources], {
        signal,
      });
      return { stem: name, files };
    }

    const report = (done: number) => this.update({ job: { kind: 'package', done } });
    const contest = await core.call('contestPackage', [problems, title, options, sources], {
      signal,
      onProgress: (fraction) => report(fraction * CORE_SHARE),
    });
    const files: ZipEntry[] = [...contest.files];
    for (const [index, each] of contest.packages.entries()) {
      report(CORE_SHARE + ((1 - CORE_SHARE) * index) / problems.length);
      files.push({ path: `${each.name}.zip`, text: await zipFiles(each.files, signal) });
    }
    return { stem: `${safeFileStem(title) || 'contest'}-${options.format}`, files };
  }

  async #run(kind: ExportKind, make: (signal: AbortSignal) => Promise<NamedZip | undefined>) {
    const signal = this.#request.next();
    this.update({ job: { kind }, refusal: undefined });
    try {
      const made = await make(signal);
      if (made) this.services.save(await zipFiles(made.files, signal), `${made.stem}.zip`);
    } catch (error) {
      if (!signal.aborted) this.update({ refusal: { kind, reason: toRemark(error) } });
    }
    if (!signal.aborted) this.update({ job: undefined });
  }
}
