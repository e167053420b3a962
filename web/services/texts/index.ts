// Adds the shared texts of the first load. The rest are in secondary.ts.
import coreTemplates from '#core-texts';
import { Translator } from '../../lib/translator.js';
import type page from './page/en.json';

declare module '../../lib/translator.js' {
  interface TextFiles {
    page: typeof page;
  }
}

Translator.addTexts({ en: coreTemplates });
Translator.addTexts(
  import.meta.glob('./{core,page,placing}/*.json', { eager: true, import: 'default' }),
);
