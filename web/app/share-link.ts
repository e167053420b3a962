// "Share a link": the link to what is in view, in a dialog.
import type { FeatureContext, TabView } from '../features/feature.js';
import { LONGEST_LINK, toFragment } from '../services/storage/link.js';
import { linkView } from './views/link-view.js';

/** Undefined if the work is too large for a link. */
async function linkToView({ app, t }: FeatureContext, tab: TabView | undefined, site: string) {
  const snapshot = app.sharedSnapshot;
  const url = new URL(site);
  const { assignment } = app.options;
  if (assignment !== undefined) url.searchParams.set('assignment', assignment);
  // The problem behind an assignment's page may be a variant that only this student has.
  const isLanding = assignment !== undefined && app.state.tab === 'course';
  if (snapshot && !isLanding) url.searchParams.set('problem', snapshot.problem);
  url.searchParams.set('lang', t.locale);
  if (app.options.exercise) url.searchParams.set('exercise', app.asksAnswer ? 'answer' : 'program');
  if (!app.showsBoard && !isLanding) url.searchParams.set('tab', app.state.tab);
  for (const [name, value] of Object.entries((await tab?.sharedOptions?.()) ?? {}))
    url.searchParams.set(name, value);
  // The work that a tab hides is left out, unless it is the input of an exercise.
  if (!app.showsBoard && !app.asksAnswer) return url.href;
  const fragment = await toFragment({ ...snapshot, ...tab?.sharedWork?.() }, LONGEST_LINK);
  return fragment && `${url}#${fragment}`;
}

export async function shareLink(context: FeatureContext, tab: TabView | undefined): Promise<void> {
  const { overlays, siteUrl } = context;
  if (!siteUrl) return;
  const link = await linkToView(context, tab, siteUrl);
  const help = tab?.linkHelp?.();
  const render = () => linkView(context.t, link, overlays.copy, help);
  overlays.openDialog({ name: 'link', title: 'link.title', render });
}
