import { core } from '../../../wasm/browser-core.js';
import type { Judgement, ProblemInfo, Remark } from '../../../wasm/types.js';
import { Lab } from '../../features/lab/lab-state.js';
import { LAB, NEW_LAB } from '../../features/lab/work.js';
import { toRemark } from '../../lib/latest-request.js';
import type { Key } from '../../lib/translator.js';
import { Shelf } from '../progress/progress-store.js';
import type { Coding } from '../runner/languages/index.js';
import type { Snapshot, Tab } from '../storage/snapshot.js';
import { Desk, type DeskListener } from './problem-state.js';

/** A line above the board that stays until it is dismissed or withdrawn. */
export interface Notice {
  says: { key: Key; args?: Record<string, string> } | Remark;
  actions?: { label: Key; run(): void }[];
  permanent?: boolean;
}

export interface WorkbenchListener extends Omit<DeskListener, 'refused'> {
  /** Whether the user may turn to this problem. */
  offers(problem: string): boolean;
  /** Whether this is an exercise that wants the answer to one input, and not a program. */
  asksAnswer(): boolean;
}

/** All that one element holds: a desk for each problem opened, the lab, and which is in view. */
export class Workbench {
  problems: ProblemInfo[] = [];
  /** Why the core could not start. */
  failure: Remark | undefined;
  desk: Desk | undefined;
  lab: Lab | undefined;
  tab: Tab = 'problem';
  readonly shelf: Shelf;
  readonly notices = new Map<string, Notice>();
  /** Where a problem's earlier work comes from, when it is first opened. */
  recall: (problem: string) => Snapshot | undefined = () => undefined;

  readonly #desks = new Map<string, Desk>();
  readonly #solved = new Set<string>();
  readonly #deskListener: DeskListener;
  #sketching = false;
  #coding: Coding = 'python';

  constructor(private readonly listener: WorkbenchListener) {
    this.shelf = new Shelf(listener.redraw);
    this.#deskListener = {
      ...listener,
      judged: (desk: Desk, judgement: Judgement) => {
        if (judgement.verdict === 'OK') this.#solved.add(desk.info.id);
        listener.judged(desk, judgement);
      },
      refused: (remark) => this.notify('refused', remark && { says: remark }),
    };
  }

  /** Says whether the core started. */
  async start(): Promise<boolean> {
    try {
      this.problems = await core.call('problems', []);
    } catch (error) {
      this.failure = toRemark(error);
    }
    this.listener.redraw();
    return !this.failure;
  }

  get asksAnswer(): boolean {
    return this.listener.asksAnswer();
  }

  /** Whether the exercise in view has been done. */
  get isSolved(): boolean {
    const id = this.desk?.id ?? '';
    return this.asksAnswer ? this.#solved.has(id) : this.shelf.isPassed(id);
  }

  get coding(): Coding {
    return this.asksAnswer ? 'other' : this.#coding;
  }

  setCoding(coding: Coding): void {
    this.#coding = coding;
    if (this.desk && this.tab !== 'lab') this.#show(this.desk, this.tab, this.#sketching);
  }

  /** Puts code from elsewhere into the editor. It does not run until the user says so. */
  welcome(code: string): void {
    const coding = this.#coding === 'other' ? 'python' : this.#coding;
    this.setCoding(coding);
    this.desk?.welcome({ coding, code });
  }

  /** A new input is a new exercise. */
  forgetSolved(): void {
    this.#solved.delete(this.desk?.info.id ?? '');
  }

  /** What is in view. */
  get surface(): Desk | Lab | undefined {
    return this.tab === 'lab' ? this.lab : this.desk;
  }

  get snapshot(): Snapshot | undefined {
    const { surface, tab } = this;
    if (!surface) return undefined;
    const view = { problem: surface.id, tab, step: surface.replay.step };
    if (surface instanceof Desk) {
      const { work, guest: program } = surface;
      return { ...view, ...work, sketching: this.#sketching, coding: this.coding, program };
    }
    return {
      ...view,
      input: '',
      part: 0,
      attempt: '',
      sketch: '',
      sketching: false,
      lab: surface.work,
    };
  }

  /** Says whether there is such a problem. One opened for the first time starts with `input`. */
  open(problem: string, input?: string): boolean {
    const known = problem === LAB ? this.lab : this.#desks.get(problem);
    if (!known) {
      const work: Partial<Snapshot> | undefined =
        input === undefined ? this.recall(problem) : { input };
      return this.restore({
        ...work,
        problem,
        tab: this.desk ? this.tab : (work?.tab ?? this.tab),
        coding: this.desk ? this.#coding : work?.coding,
      });
    }
    if (known !== this.surface) this.#show(known, this.tab, false);
    return true;
  }

  /** Puts stored work in place of the problem's present work. */
  restore(stored: Partial<Snapshot> & { problem: string }): boolean {
    const info = this.problems.find(({ id }) => id === stored.problem);
    if (!info && stored.problem !== LAB) {
      const args = { id: stored.problem.slice(0, 40) };
      this.notify('unknown', { says: { key: 'option.unknown-problem', args } });
      return false;
    }
    const surface = info
      ? this.#makeDesk(info, stored)
      : new Lab(stored.lab ?? NEW_LAB, this.#deskListener);
    surface.replay.step = stored.step ?? 0;
    this.#coding = stored.coding ?? (stored.attempt ? 'other' : this.#coding);
    this.notices.delete('unknown');
    this.#show(surface, stored.tab ?? this.tab, Boolean(info?.drawableOutput && stored.sketching));
    return true;
  }

  /** Drops the work on a problem that is out of view, so that it is recalled afresh. */
  forget(problem: string): void {
    if (problem === LAB) this.lab = undefined;
    this.#desks.delete(problem);
  }

  showTab(tab: Tab): void {
    const { desk } = this;
    if (!desk) this.tab = tab;
    else if (tab === 'lab') this.open(LAB);
    else if (this.#desks.has(desk.id)) this.#show(desk, tab, this.#sketching);
    else this.restore({ ...this.recall(desk.id), problem: desk.id, tab, coding: this.#coding });
  }

  setSketching(sketching: boolean): void {
    this.desk?.replay.seek(0);
    if (this.desk) this.#show(this.desk, this.tab, sketching);
  }

  /** With no notice, withdraws the one of that topic. */
  notify(topic: string, notice?: Notice): void {
    if (notice) this.notices.set(topic, notice);
    else if (!this.notices.delete(topic)) return;
    this.listener.redraw();
  }

  #makeDesk(info: ProblemInfo, stored: Partial<Snapshot> = {}): Desk {
    const desk = new Desk(info, stored, this.#deskListener);
    desk.guest = stored.program;
    this.#desks.set(info.id, desk);
    this.#solved.delete(info.id);
    return desk;
  }

  #show(surface: Desk | Lab, tab: Tab, sketching: boolean): void {
    this.surface?.rest();
    if (surface instanceof Lab) {
      this.lab = surface;
      this.tab = 'lab';
      // The other tabs need a problem to turn to.
      const first = this.problems.find(({ id }) => this.listener.offers(id)) ?? this.problems[0];
      if (first) this.desk ??= this.#makeDesk(first, this.recall(first.id));
    } else {
      this.desk = surface;
      this.tab = tab === 'lab' ? 'problem' : tab;
      this.#sketching = sketching;
      if (tab === 'program') surface.subject = this.coding === 'other' ? 'attempt' : 'program';
      else surface.subject = sketching ? 'sketch' : 'answer';
      surface.judgement = undefined;
      surface.isWalking = false;
    }
    this.listener.store();
    this.listener.redraw();
    void surface.refresh();
  }
}
