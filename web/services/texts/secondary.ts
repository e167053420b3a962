// Adds the shared texts that the first load does not need. It is loaded with each lazy feature, and
// with each problem that calls the engine.
import coreTemplates from '#secondary-texts';
import { Translator } from '../../lib/translator.js';

Translator.addTexts({ en: coreTemplates });
Translator.addTexts(
  import.meta.glob('./{engine,solitaire}/*.json', { eager: true, import: 'default' }),
);
