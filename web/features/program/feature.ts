// All that has to do with students' programs. It is loaded when it is first needed.

import type { Screen, ScreenHost } from '../../app/views/screen.js';
import { type Key, Translator } from '../../lib/translator.js';
import type { Coding, Source } from '../../services/runner/languages/index.js';
import { Runtimes } from '../../services/runner/runtimes.js';
import type { Workbench } from '../../services/state/app-state.js';
import type { ProgramDialog } from '../../services/state/overlays.js';
import type { Desk } from '../../services/state/problem-state.js';
import { CodeElement } from '../../ui/editor/code-element.js';
import { handInDialog, newStudentDialog } from '../course/hand-in-view.js';
import { progressDialog } from '../course/progress-view.js';
import { classDialog } from '../teacher/class-view.js';
import { Classroom } from '../teacher/classroom.js';
import { testFilesDialog } from '../teacher/test-files-view.js';
import { Draft } from './drafts.js';
import { Workshop, type WorkshopListener } from './submissions.js';
import { offlineDialog } from './views/offline.js';
import { programTab } from './views/tab.js';

export { importProgress } from '../course/progress-view.js';

Translator.learn(import.meta.glob('./texts/*.json', { eager: true, import: 'default' }));
if (!customElements.get('sea-battle-code')) customElements.define('sea-battle-code', CodeElement);

/** Judges take 64 KB of source, or 256 KB at most. */
const LONGEST_CODE = 256 * 1024;

function codingOfFile(name: string): Coding | undefined {
  if (/\.pyw?$/i.test(name)) return 'python';
  if (/\.(cpp|cc|cxx|c\+\+|c)$/i.test(name)) return 'cpp';
  return /\.(pas|pp|dpr|java|cs|kt|go|rs|js|bas|exe)$/i.test(name) ? 'other' : undefined;
}

/** One element's share of it. */
export class ProgramPart {
  readonly runtimes: Runtimes;
  readonly classroom: Classroom;
  readonly dialogs: Record<ProgramDialog, [title: Key, content: (screen: Screen) => unknown]> = {
    progress: ['menu.progress', progressDialog],
    offline: ['menu.offline', (screen) => offlineDialog(screen, this.runtimes)],
    tests: ['menu.tests', testFilesDialog],
    'hand-in': ['menu.hand-in', handInDialog],
    class: ['menu.class', (screen) => classDialog(screen, this.classroom)],
    'new-student': ['menu.new-student', newStudentDialog],
  };
  readonly #workshops = new WeakMap<Desk, Workshop>();
  #workshop: Workshop | undefined;
  #coding: Coding | undefined;

  constructor(
    private readonly bench: Workbench,
    host: ScreenHost,
    private readonly listener: WorkshopListener,
  ) {
    this.runtimes = new Runtimes(host.siteUrl ?? host.scriptUrl, host.renderRoot, listener.redraw);
    this.classroom = new Classroom(() => bench.problems, this.runtimes, listener.redraw);
  }

  /** What stands on the board in place of the student's own input. */
  get aside(): Desk | undefined {
    return this.bench.tab === 'program' ? this.#workshop?.aside : undefined;
  }

  /** Keeps up with the problem and the language in view. */
  follow(): void {
    const { desk, coding, tab } = this.bench;
    if (desk && desk !== this.#workshop?.desk) {
      this.#workshop?.stop();
      this.#workshop =
        this.#workshops.get(desk) ?? new Workshop(this.bench, desk, this.runtimes, this.listener);
      this.#workshops.set(desk, this.#workshop);
      this.#coding = undefined;
    }
    if (coding === this.#coding || tab !== 'program') return;
    this.#coding = coding;
    this.#workshop?.turnTo(coding);
  }

  showOwnInput(): void {
    if (this.#workshop?.aside) this.#workshop.setAside(undefined);
  }

  /** The code in the editor. */
  source({ t }: Screen): Source | undefined {
    return this.#draft?.source(t);
  }

  openCode(fileName: string, code: string): void {
    const { bench } = this;
    const coding = codingOfFile(fileName);
    const name = fileName.slice(0, 60);
    if (coding === 'other' || code.length > LONGEST_CODE) {
      const key = coding === 'other' ? 'code.foreign' : 'code.too-long';
      bench.notify('refused', { says: { key, args: { name } } });
      return;
    }
    bench.setCoding(coding ?? (bench.coding === 'other' ? 'python' : bench.coding));
    this.#draft?.replace(code);
  }

  tab(screen: Screen): unknown {
    return this.#workshop && programTab(screen, this.#workshop, this.#draft);
  }

  close(): void {
    this.#workshop?.stop();
    this.#workshop?.aside?.rest();
    this.classroom.stop();
    this.runtimes.close();
  }

  get #draft(): Draft | undefined {
    const { desk, coding, shelf } = this.bench;
    return desk && coding !== 'other' ? new Draft(shelf, desk, coding) : undefined;
  }
}
