import { LatestRequest } from '../../lib/latest-request.js';
import { isOptionalTab, type Options, PACKED_OPTIONS } from '../../services/state/options.js';
import { toFragment } from '../../services/storage/link.js';
import type { Snapshot } from '../../services/storage/snapshot.js';
import { OPTION_NAMES, problemList, readOptions, WORK_OPTIONS } from '../options.js';
import type { DraftStore } from './drafts.js';
import { currentEntry, type HistoryEntry, writeEntry } from './history-entry.js';
import { ownerId } from './settings.js';

/** Past these, the address bar no longer follows the work. "Share a link" goes further. */
const LONGEST_FRAGMENT = 20_000;
const LONGEST_TEXTS = 200_000;

/** The page applies these itself, and not as attributes, as they may hide a draft. */
const OPENING_OPTIONS = ['problem', 'tab', 'coding', ...WORK_OPTIONS];

/** The full page's address: the options that it came with, and the work that it follows. */
export class Address {
  readonly #parameters = new URLSearchParams(location.search);
  readonly #writes = new LatestRequest();

  constructor() {
    const parameters = this.#parameters;
    // A list of problems is what is on offer. A link to just one still offers the others.
    const named = parameters.get('problem') ?? '';
    const isList = /[\s,]/.test(named) && problemList(named)[0] !== named;
    if (isList && !parameters.has('problems')) parameters.set('problems', named);
    // The address comes to hold an input in any case, so the kind of exercise is settled now.
    if (this.options.exercise && !this.options.task) {
      const hasInput = location.hash || parameters.has('input') || parameters.has('state');
      parameters.set('exercise', hasInput ? 'answer' : 'program');
    }
  }

  get options(): Options {
    return readOptions((name) => this.#parameters.get(name));
  }

  get values(): Record<string, string> {
    return Object.fromEntries([...this.#parameters].reverse());
  }

  /** The options to set on the element. */
  get attributes(): Record<string, string> {
    const isAttribute = (name: string) =>
      OPTION_NAMES.includes(name) && !OPENING_OPTIONS.includes(name);
    return Object.fromEntries(Object.entries(this.values).filter(([name]) => isAttribute(name)));
  }

  /** The work that it holds, as a link's fragment without the `#`. */
  get fragment(): string | undefined {
    return location.hash.slice(1) || this.values.state;
  }

  /** Takes what to open from the address bar, after the browser has changed that. */
  readAgain(): void {
    const shown = new URLSearchParams(location.search);
    // Only its own tab's address tells whether a shared game or puzzle is open.
    const packed = PACKED_OPTIONS.filter(({ tab }) => tab === shown.get('tab'));
    const names = [...OPENING_OPTIONS, ...packed.map(({ name }) => name)];
    for (const name of names) this.#parameters.delete(name);
    for (const [name, value] of shown)
      if (names.includes(name)) this.#parameters.append(name, value);
  }

  /** Changes an option, if the address has it. */
  updateOption(name: string, value: string): void {
    if (this.#parameters.has(name)) this.#parameters.set(name, value);
  }

  /** Drops a `show` that has not finished. */
  cancel(): void {
    this.#writes.cancel();
  }

  /** Starts a new history entry. In a frame that would be the host's history, so none is added. */
  add(entry: HistoryEntry, fragment: string | undefined): void {
    this.cancel();
    const method = window.parent === window ? 'pushState' : 'replaceState';
    writeEntry(method, entry, this.#urlOf(entry, fragment));
  }

  async show(
    entry: HistoryEntry,
    snapshot: Snapshot,
    input: string,
    status: DraftStore['status'],
  ): Promise<void> {
    const signal = this.#writes.next();
    const fits = input.length + snapshot.attempt.length <= LONGEST_TEXTS;
    // An address that is copied from the course should not carry a draft that is out of view.
    const isWanted = status !== 'saved' || !isOptionalTab(entry.tab);
    const owner = status === 'saved' || status === 'outdated' ? ownerId() : undefined;
    const fragment =
      fits && isWanted ? await toFragment({ ...snapshot, owner }, LONGEST_FRAGMENT) : undefined;
    // The link that other work came in is the only copy of it.
    if (signal.aborted || (!fragment && status === 'linked')) return;
    writeEntry('replaceState', entry, this.#urlOf(entry, fragment));
  }

  /** Leaves none of the student's work in it. An exercise keeps its problem and its set input. */
  async reset(exercise: Snapshot | undefined, keepsInput: boolean): Promise<void> {
    this.cancel();
    const work = exercise && {
      problem: exercise.problem,
      input: exercise.input,
      part: exercise.part,
    };
    const fragment = work && keepsInput ? await toFragment(work, Infinity) : undefined;
    // With the same visit, Back does not read the last student's answer from an earlier entry.
    const present = currentEntry();
    const entry = exercise && present && { ...present, tab: exercise.tab };
    writeEntry('replaceState', entry, this.#urlOf(exercise, fragment));
  }

  #urlOf(view: { problem: string; tab: string } | undefined, fragment: string | undefined): string {
    const parameters = this.#parameters;
    if (view) parameters.set('problem', view.problem);
    for (const name of OPENING_OPTIONS) if (name !== 'problem' || !view) parameters.delete(name);
    // Any other tab is a part of the work, and so of the fragment.
    if (view && isOptionalTab(view.tab)) parameters.set('tab', view.tab);
    const shown = new URLSearchParams(parameters);
    for (const { name, tab } of PACKED_OPTIONS)
      if (view?.tab !== tab || !shown.get(name)) shown.delete(name);
    return `?${shown}${fragment ? `#${fragment}` : ''}`;
  }
}
