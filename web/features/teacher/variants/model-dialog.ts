// A variant's model solution. Only this page loads it.
import './texts.js';
import { signal } from '@preact/signals-core';
import type { ProblemFiles } from '#problems';
import models from '#variant-models';
import type { ProblemInfo } from '../../../../wasm/types.js';
import {
  fileNameOf,
  LANGUAGE_IDS,
  LANGUAGES,
  type LanguageId,
  languageFor,
} from '../../../services/runner/languages/index.js';
import { Refusal } from '../../../services/state/refusal.js';
import { composePrograms } from '../../../services/variants/variant-files.js';
import { listingView } from '../../../ui/editor/listing.js';
import { labelled } from '../../../ui/widgets/controls.js';
import { refusalView } from '../../../ui/widgets/refusal.js';
import type { FeatureContext } from '../../feature.js';

export async function openModel(context: FeatureContext, { id, family }: ProblemInfo) {
  const { app, core, overlays, scriptUrl } = context;
  const refusal = new Refusal();
  const templates = models[family];
  const programs = templates && (await refusal.attempt(() => composePrograms(core, id, templates)));
  const wanted = signal(languageFor(app.coding));

  function listing(files: ProblemFiles['programs']) {
    const { t } = context;
    const codeIn = (language: LanguageId) => files[t.locale][fileNameOf('model', language)]?.code;
    const offered = LANGUAGE_IDS.filter(codeIn);
    const language = codeIn(wanted.value) ? wanted.value : (offered[0] ?? wanted.value);
    return listingView({
      title: t.fullTitle(id),
      copyLabel: t.text('maker.copy-model'),
      code: codeIn(language) ?? '',
      syntax: LANGUAGES[language],
      languages: labelled(offered, (each) => LANGUAGES[each].name),
      language,
      scriptUrl,
      onLanguage(chosen) {
        wanted.value = chosen;
      },
      onCopy: overlays.copy,
    });
  }

  const render = () => (programs ? listing(programs) : refusalView(context.t, refusal.reason));
  overlays.openDialog({ name: 'model', title: 'maker.model', render });
}
