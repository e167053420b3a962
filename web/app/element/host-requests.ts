import { batch } from '@preact/signals-core';
import type { Coding } from '../../services/runner/languages/index.js';
import type { AppState } from '../../services/state/app-state.js';
import type { OptionValues } from '../../services/state/board-state.js';
import { isOptionalTab } from '../../services/state/options.js';
import { fromFragment } from '../../services/storage/link.js';
import { SNAPSHOT_FORMAT } from '../features.js';
import { boardKindOf } from '../options.js';

/** Options by name, and `output`. */
export type HostRequest = OptionValues & { coding?: Coding | undefined };

/** What the host asks for. Things set together take effect together, in whatever order they came. */
export class HostRequests {
  #pending: HostRequest = {};
  #queue: Promise<void> | undefined;

  constructor(private readonly app: AppState) {}

  get pending(): HostRequest {
    return this.#pending;
  }

  /** Until `start`, requests only gather. Resolves when this one has been applied. */
  add(request: HostRequest = {}): Promise<void> | undefined {
    this.#pending = { ...this.#pending, ...request };
    if (request.input !== undefined || request.state !== undefined) this.app.noteHostInput();
    this.#queue = this.#queue?.then(() => this.#applyPending());
    return this.#queue;
  }

  /** The full page has applied its options itself, and only takes texts from here. */
  start({ isFullPage = false } = {}): Promise<void> {
    const { input, output, state, problem = this.app.firstProblemId } = this.#pending;
    const isLanding = this.app.assignment.isSet && !this.#pending.problem && !state;
    const tab = this.#pending.tab ?? (isLanding ? 'course' : undefined);
    this.#pending = isFullPage ? { input, output } : { ...this.#pending, problem, tab };
    this.#queue = this.#applyPending();
    return this.#queue;
  }

  async #applyPending(): Promise<void> {
    const { app } = this;
    if (app.assignment.isPending) await app.assignment.whenReady();
    // Otherwise a problem would be shown and reported while the wanted board loads.
    await Promise.all([app.loader.preload(this.#pending.tab), app.loader.loadOffered(app.options)]);
    const { state } = this.#pending;
    const link = state ? await fromFragment(state, SNAPSHOT_FORMAT) : undefined;
    // A later state is applied in its own turn, and a removed element must not start the worker.
    if (state !== this.#pending.state || !app.state.isRunning) return;
    const request = this.#pending;
    const { problem, input } = request;
    const tab = link ? app.options.tab : request.tab;

    if (link) app.notices.set('link', 'fault' in link ? { text: { key: link.fault } } : undefined);
    let isOpen = true;
    if (link && 'snapshot' in link) await app.restore(link.snapshot);
    else if (problem)
      isOpen = await app.open(problem, boardKindOf(request.tab) ? undefined : input);
    const changesBoard = tab && app.state.board && (boardKindOf(tab) || !app.openProblem);
    if (isOpen && changesBoard) await app.showTab(tab);

    // What the host has set in the meantime stays pending.
    const later = Object.entries(this.#pending).filter(([name, value]) => value !== request[name]);
    this.#pending = Object.fromEntries(later);
    if (!app.state.board) await app.showAssignment();
    if (!isOpen) return;
    if (app.openProblem) batch(() => this.#applyToProblem(request, tab));
    else app.state.board?.assign(request);
  }

  #applyToProblem({ input, output, code, coding }: HostRequest, tab: string | undefined): void {
    const { app } = this;
    const { options } = app;
    const inputTab = options.tab === 'program' ? 'program' : 'problem';
    if (output !== undefined) app.setCoding('other');
    else if (coding) app.setCoding(coding);
    if (code !== undefined) app.loadSharedCode(code);
    if (output !== undefined || code !== undefined) void app.showTab('program');
    else if (input !== undefined) void app.showTab(tab && isOptionalTab(tab) ? tab : inputTab);
    else if (tab) void app.showTab(tab);

    const problem = app.openProblem;
    if (!problem || (input === undefined && output === undefined)) return;
    const isNewInput = input !== undefined && input !== problem.input;
    if (isNewInput) app.forgetAnswer(problem.id);
    problem.assign({ input, output: output ?? (isNewInput && options.exercise ? '' : undefined) });
  }
}
