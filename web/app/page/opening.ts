// What the full page opens: a link's work, what its options name, or the last problem.
import type { AppState } from '../../services/state/app-state.js';
import type { OptionValues } from '../../services/state/board-state.js';
import type { Options } from '../../services/state/options.js';
import { fromFragment } from '../../services/storage/link.js';
import { SNAPSHOT_FORMAT } from '../features.js';
import { boardKindOf } from '../options.js';
import type { DraftStore } from './drafts.js';
import { loadSettings } from './settings.js';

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
  const { snapshot } = content;
  // Opening another board would overwrite the link in the address, and a reload needs it.
  if (!(await app.preload(snapshot.problem))) return true;
  await drafts.restoreProtected();
  drafts.save();
  drafts.protect(snapshot.problem, snapshot);
  return app.restore({ ...snapshot, tab: tab ?? snapshot.tab });
}

export async function openByOptions(
  app: AppState,
  drafts: DraftStore,
  options: Options,
  values: OptionValues,
): Promise<void> {
  const { input, code } = values;
  const kind = boardKindOf(options.tab);
  if (kind) {
    if (!(await app.preload(kind.id))) return;
    const isSetUp = ['input', ...Object.keys(kind.options)].some((name) => name in values);
    const work = isSetUp ? kind.fromOptions(values) : undefined;
    if (work) drafts.protect(kind.id, work);
    await (work ? app.restore({ ...work, problem: kind.id }) : app.open(kind.id));
    return;
  }

  const first = app.state.problems[0]?.id ?? '';
  // A link must mean the same to everyone, whatever each had open last.
  const isBare = input === undefined && code === undefined && !options.exercise;
  const { problem = (isBare ? loadSettings().problem : undefined) ?? first, tab, coding } = options;
  if (input !== undefined) drafts.protect(problem, { input });
  if (!(await app.open(problem, input))) {
    const { unknown } = app.notices.state.byTopic;
    await app.open(first);
    app.notices.set('unknown', unknown);
  }
  if (coding) app.setCoding(coding);
  if (code !== undefined) app.loadSharedCode(code);
  if (tab) await app.showTab(tab);
}
