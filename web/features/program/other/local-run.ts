import { download, shortName } from '../../../lib/files.js';
import { LatestRequest } from '../../../lib/latest-request.js';
import { familyOf } from '../../../lib/problem-id.js';
import { Store } from '../../../lib/store.js';
import type { Translator } from '../../../lib/translator.js';
import { zipFiles } from '../../../lib/zip.js';
import { type Core, toRemark } from '../../../services/core/core.js';
import { readText } from '../../../services/core/queries.js';
import { readOutputFile } from '../../../services/judge/output-file.js';
import { LONGEST_CODE } from '../../../services/progress/problem-progress.js';
import type { AppState } from '../../../services/state/app-state.js';
import { Refusal } from '../../../services/state/refusal.js';
import type { Submissions } from '../submissions.js';
import { resultsFileName, testKit } from './test-kit.js';

type LocalJob = 'tests' | 'results';

/** A program that the student runs on their own computer: its tests, its results and its source. */
export class LocalRun extends Store<{ job: LocalJob | undefined }> {
  readonly refusal = new Refusal();
  readonly #jobs = new LatestRequest();

  /** `submissions` gives those of the open problem. */
  constructor(
    private readonly app: AppState,
    private readonly core: Core,
    private readonly submissions: () => Submissions | undefined,
  ) {
    super({ job: undefined });
  }

  /** Whether the card is on the screen, and asks for the source of its results. */
  get needsSource(): boolean {
    const submissions = this.submissions();
    if (this.app.coding !== 'other' || submissions?.state.isPasteChosen) return false;
    return submissions?.outputFile?.code === '';
  }

  downloadTests(t: Translator, problem: string): Promise<void> {
    return this.#start('tests', async (signal) => {
      const readme = t.text('local.readme', {
        title: t.problem(problem, 'title'),
        results: resultsFileName(problem),
      });
      const files = await testKit({ core: this.core, problem, signal }, readme);
      download(await zipFiles(files, signal), `tests-${familyOf(problem)}.zip`);
    });
  }

  /** With no problem in view, as on the course's page, the file's own is opened. */
  async openResults(t: Translator, file: File): Promise<void> {
    const { app } = this;
    const inView = app.showsBoard ? app.openProblem?.id : undefined;
    app.setCoding('other');
    await app.showTab('program');
    await this.submissions()?.choosePasting(false);
    await this.#start('results', async (signal) => {
      const read = await readOutputFile(this.core, file, signal);
      const { problem } = read;
      if (!inView && this.#offers(problem)) await app.open(problem, undefined, 'program');
      const submissions = this.submissions();
      if (submissions?.problem.id !== problem) return this.#refuse(t, file, problem);
      await submissions.choosePasting(false);
      submissions.takeOutputFile(read);
    });
  }

  /** Gives the last results their source, which goes into the hand-in. */
  async openSource(file: File): Promise<void> {
    const submissions = this.submissions();
    const code = await this.refusal.attempt(() => readText(this.core, file));
    if (code === undefined) return;
    const args = { name: shortName(file) };
    if (!submissions?.outputFile) this.refusal.show({ key: 'local.results-first', args });
    else if (code.includes('\0') || !code.trim()) this.refusal.show({ key: 'local.no-text', args });
    else if (code.length > LONGEST_CODE) this.refusal.show({ key: 'code.too-long', args });
    else submissions.attachSource(file.name, code);
  }

  stop(): void {
    this.#jobs.cancel();
    this.update({ job: undefined });
  }

  /** An assignment may have two variants of one problem, so its own are named by their letters. */
  #refuse(t: Translator, file: File, problem: string): void {
    const { assignment, state } = this.app;
    const prefix = assignment.prefixOf(problem);
    const isVariant = familyOf(problem) === state.problem?.info.family;
    const foreign = assignment.isSet ? 'local.not-assigned' : 'local.other-problem';
    const key = prefix ? 'local.other-problem' : isVariant ? 'local.other-variant' : foreign;
    const args = { name: shortName(file), title: prefix + t.title(familyOf(problem)) };
    this.refusal.show({ key, args });
  }

  #offers(problem: string): boolean {
    const { offeredProblems, usedVariantIds, options, assignment } = this.app;
    const isUsedVariant =
      !options.problems && !assignment.isSet && usedVariantIds.includes(problem);
    return isUsedVariant || offeredProblems.some(({ id }) => id === problem);
  }

  async #start(job: LocalJob, work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    const signal = this.#jobs.next();
    this.refusal.withdraw();
    this.update({ job });
    try {
      await work(signal);
    } catch (error) {
      if (!signal.aborted) this.refusal.show(toRemark(error));
    }
    if (!signal.aborted) this.update({ job: undefined });
  }
}
