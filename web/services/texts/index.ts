// Adds the texts that every feature may use.
import coreTemplates from '#core-texts';
import { Translator } from '../../lib/translator.js';
import type page from './page/en.json';

declare module '../../lib/translator.js' {
  interface TextFiles {
    page: typeof page;
  }
}

Translator.addTexts({ en: coreTemplates });
Translator.addTexts(import.meta.glob('./*/*.json', { eager: true, import: 'default' }));
