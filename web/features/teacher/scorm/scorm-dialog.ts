// Opens the form that makes an assignment's SCORM zip, with the services that it needs.
import { download } from '../../../lib/files.js';
import { familyOf } from '../../../lib/problem-id.js';
import { Translator } from '../../../lib/translator.js';
import type { Assignment } from '../../../services/assignment/assignment.js';
import type { FeatureContext } from '../../feature.js';
import { ScormState } from './scorm-state.js';
import { scormView } from './scorm-view.js';
import type texts from './texts/en.json';

export { default as scormStyles } from './scorm.css?inline';

declare module '../../../lib/translator.js' {
  interface TextFiles {
    scormZip: typeof texts;
  }
}

Translator.addTexts(import.meta.glob('./texts/*.json', { eager: true, import: 'default' }));

export function createScormDialog(context: FeatureContext) {
  const { app, overlays } = context;
  let form: ScormState | undefined;

  /** The site sends no CORS headers, so only a page on its own origin can fetch its files. */
  function isOffered(): boolean {
    const { page, siteUrl } = context;
    if (!siteUrl?.startsWith('http') || page?.isSingleFile) return false;
    return new URL(siteUrl).origin === self.origin;
  }

  function open(assignment: Assignment): void {
    const state = form ?? new ScormState(context.siteUrl ?? '', download);
    form = state;
    void state.loadList();
    const interactive = assignment.problems.find(
      (id) => app.problems.find(familyOf(id))?.interactive,
    );
    const render = () =>
      scormView(context.t, {
        form: state,
        interactive: interactive && context.t.title(interactive),
        onSave: () => state.makeZip(assignment, context.t),
      });
    overlays.openDialog({ name: 'scorm', title: 'scorm-zip.title', render });
  }

  return { isOffered, open, stop: () => form?.stop() };
}
