// Opens the export form, with the services that it needs.
import { download } from '../../lib/files.js';
import { familyOf } from '../../lib/problem-id.js';
import { Translator } from '../../lib/translator.js';
import type { FeatureContext } from '../feature.js';
import { ExportState } from './export-state.js';
import type texts from './export-texts/en.json';
import { exportView } from './export-view.js';

export { default as exportStyles } from './export.css?inline';

declare module '../../lib/translator.js' {
  interface TextFiles {
    export: typeof texts;
  }
}

Translator.addTexts(import.meta.glob('./export-texts/*.json', { eager: true, import: 'default' }));

async function loadSources() {
  const sources = (await import('#package-sources').catch(() => undefined))?.default;
  // They translate the core's refusals too.
  if (sources) Translator.addTexts(sources.texts);
  return sources;
}

export function createExportDialog(context: FeatureContext) {
  const { app, core, overlays } = context;
  let form: ExportState | undefined;

  const describe = (id: string) => ({
    id,
    title: context.t.fullTitle(id),
    manyAnswers: app.problems.find(id)?.manyAnswers ?? false,
    megabytes: app.problems.find(id)?.megabytes ?? Infinity,
  });
  const hasAnswers = (id: string) => !app.problems.find(familyOf(id))?.interactive;

  /** A package holds answers and the model, which a student never sees for a variant. */
  function isOffered(): boolean {
    const info = app.openProblem?.info;
    if (!info || info.interactive || app.isConcealed) return false;
    return !(app.options.exercise && info.hasOwnRules);
  }

  function open(chosen: string, ids: string[]): void {
    // An exercise offers only the problem that has been solved.
    const others = app.options.exercise ? [] : ids.filter(hasAnswers);
    const offered = [...new Set([chosen, ...others])];
    const state = form ?? new ExportState({ core, loadSources, save: download }, context.t.locale);
    form = state;
    state.open(chosen, offered);
    const render = () => exportView(context.t, state, offered.map(describe));
    overlays.openDialog({ name: 'export', title: 'export.title', render });
  }

  return { isOffered, open, stop: () => form?.stop() };
}
