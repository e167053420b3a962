// What the full page opens: a link's work, what its options name, or the last problem.
import * as v from 'valibot';
import type { AppState } from '../../services/state/app-state.js';
import type { OptionValues } from '../../services/state/board-state.js';
import { isOptionalTab, type Options } from '../../services/state/options.js';
import { fromFragment } from '../../services/storage/link.js';
import type { Snapshot } from '../../services/storage/snapshot.js';
import { SNAPSHOT_FORMAT } from '../features.js';
import { boardKindOf } from '../options.js';
import type { DraftStore } from './drafts.js';
import { loadSettings } from './settings.js';

/** A bookmark leads to the user's present draft. The work that it holds is only offered. */
async function openBookmark(app: AppState, drafts: DraftStore, held: Snapshot): Promise<boolean> {
  // The board may be showing a link.
  drafts.save();
  app.forget(held.problem);
  if (!(await app.open(held.problem))) return false;
  const present = v.parse(SNAPSHOT_FORMAT.schema, app.sharedSnapshot);
  if (drafts.isUntouched(held) || SNAPSHOT_FORMAT.isSameWork(present, held)) return true;
  app.notices.set('bookmark', {
    text: { key: 'bookmark.older' },
    actions: [{ label: 'bookmark.open', run: () => app.restore(held) }],
  });
  return true;
}

/** Resolves to false if there is no usable link, so that something else is to be opened. */
export async function openLink(
  app: AppState,
  drafts: DraftStore,
  fragment: string | undefined,
  tab: string | undefined,
): Promise<boolean> {
  if (!fragment) return false;
  const content = await fromFragment(fragment, SNAPSHOT_FORMAT);
  app.notices.set('link', 'fault' in content ? { text: { key: content.fault } } : undefined);
  if ('fault' in content) return false;
  const { owner, ...snapshot } = content.snapshot;
  // Opening another board would overwrite the link in the address, and a reload needs it.
  if (!(await app.loader.preload(snapshot.problem))) return true;
  if (owner && owner === loadSettings().owner && !app.options.exercise)
    return openBookmark(app, drafts, snapshot);
  return app.restore({ ...snapshot, tab: tab ?? snapshot.tab });
}

async function openByOptions(app: AppState, options: Options, values: OptionValues): Promise<void> {
  const { input, code } = values;
  // An address that is copied from an assignment's page may name another student's variant.
  const isLanding = !options.problem || options.tab === 'course';
  if (app.assignment.isSet && isLanding && !app.assignment.allows(options.problem ?? ''))
    return app.showAssignment();
  const kind = boardKindOf(options.tab);
  if (kind) {
    if (!(await app.loader.preload(kind.id))) return;
    const isSetUp = ['input', ...Object.keys(kind.options)].some((name) => name in values);
    const work = isSetUp ? kind.fromOptions(values) : undefined;
    await (work ? app.restore({ ...work, problem: kind.id }) : app.open(kind.id));
    return;
  }

  const first = app.firstProblemId ?? '';
  // A link must mean the same to everyone, whatever each had open last.
  const isBare = input === undefined && code === undefined && !options.exercise;
  const { problem = (isBare ? loadSettings().problem : undefined) ?? first, tab, coding } = options;
  // Opening another problem would overwrite the variant in the address.
  if (options.problem && !(await app.loader.preload(problem))) return;
  if (!(await app.open(problem, input))) {
    if (app.assignment.isSet) return keepingUnknownNotice(app, () => app.showAssignment());
    await keepingUnknownNotice(app, () => app.open(first));
  }
  if (coding) app.setCoding(coding);
  if (code !== undefined) app.loadSharedCode(code);
  if (tab) await app.showTab(tab);
}

/** Opening a board withdraws the notice of an unknown problem, which a substitute must not do. */
async function keepingUnknownNotice(app: AppState, openSubstitute: () => Promise<unknown>) {
  const { unknown } = app.notices.state.byTopic;
  await openSubstitute();
  if (unknown) app.notices.set('unknown', unknown);
}

/** Opens the first board. */
export async function openAddress(
  app: AppState,
  drafts: DraftStore,
  address: { fragment: string | undefined; options: Options; values: OptionValues },
): Promise<void> {
  const { fragment, options, values } = address;
  // Which tabs there are depends on the problems on offer.
  await app.loader.loadOffered(options);
  if (!(await openLink(app, drafts, fragment, options.tab)))
    await keepingUnknownNotice(app, () => openByOptions(app, options, values));
  // A bookmark and the Lab have each chosen a tab of their own.
  if (app.state.board && values.tab && isOptionalTab(values.tab) && app.offers(values.tab))
    await app.showTab(values.tab);
}
