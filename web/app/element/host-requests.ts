import { Lab } from '../../features/lab/lab-state.js';
import { type LabOptions, withOptions } from '../../features/lab/work.js';
import type { Coding } from '../../services/runner/languages/index.js';
import type { Workbench } from '../../services/state/app-state.js';
import type { Options } from '../../services/state/options.js';
import { fromFragment } from '../../services/storage/link.js';
import type { Tab } from '../../services/storage/snapshot.js';

export interface Request extends LabOptions {
  problem?: string | undefined;
  input?: string;
  output?: string;
  /** Whole work, as in a link's fragment. */
  state?: string;
  tab?: Tab | undefined;
  coding?: Coding | undefined;
  code?: string;
}

/** What the host asks for. Things set together take effect together, in whatever order they came. */
export class Requests {
  pending: Request = {};
  /** Whether the host has ever set an input. */
  hasInput = false;
  #turn: Promise<void> | undefined;

  constructor(
    private readonly bench: Workbench,
    private readonly options: () => Options,
    private readonly host: Element,
    /** The host has put something on the desk, which must now be in view. */
    private readonly tookOver: () => void,
  ) {}

  /** With no request, takes up those that gathered while the host was out of the page. */
  add(request: Request = {}): void {
    Object.assign(this.pending, request);
    this.hasInput ||= request.input !== undefined || request.state !== undefined;
    this.#turn = this.#turn?.then(() => this.#grant());
  }

  /** Until the core is up, requests only gather. */
  begin(): void {
    if (this.bench.desk) this.pending = { ...this.#texts };
    else this.pending.problem ??= this.bench.problems[0]?.id;
    this.#turn = this.#grant();
  }

  get #texts(): Request {
    const { input, output } = this.pending;
    return { ...(input !== undefined && { input }), ...(output !== undefined && { output }) };
  }

  async #grant(): Promise<void> {
    const { bench } = this;
    const { state } = this.pending;
    const link = state ? await fromFragment(state) : undefined;
    // A later state has a turn of its own, and a removed element must not start the worker.
    if (state !== this.pending.state || !this.host.isConnected) return;
    const request = this.pending;
    const { problem, input, output, tab } = request;
    this.pending = {};

    if (link) bench.notify('link', 'fault' in link ? { says: { key: link.fault } } : undefined);
    if (link && 'snapshot' in link) bench.restore(link.snapshot);
    else if (problem !== undefined && !bench.open(problem, tab === 'lab' ? undefined : input))
      return;
    const { desk } = bench;
    if (!desk) return;

    const options = this.options();
    const asked = link ? options.tab : tab;
    if (asked && (asked === 'lab' || bench.tab === 'lab')) bench.showTab(asked);
    if (bench.surface instanceof Lab) {
      bench.surface.assign(withOptions(bench.surface.work, request));
      return;
    }
    const coding = output === undefined ? request.coding : 'other';
    if (coding) bench.setCoding(coding);
    if (request.code !== undefined) bench.welcome(request.code);
    if (output !== undefined || request.code !== undefined) bench.showTab('program');
    else if (input !== undefined) bench.showTab(options.tab === 'program' ? 'program' : 'problem');
    else if (asked) bench.showTab(asked);

    if (input === undefined && output === undefined) return;
    this.tookOver();
    const isNewInput = input !== undefined && input !== desk.work.input;
    if (isNewInput) bench.forgetSolved();
    const attempt = output ?? (isNewInput && options.exercise ? '' : desk.work.attempt);
    desk.submitted ||= output !== undefined;
    desk.assign({ input: input ?? desk.work.input, attempt });
  }
}
