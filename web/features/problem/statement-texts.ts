import { Translator } from '../../lib/translator.js';
import type texts from './statement-texts/en.json';

declare module '../../lib/translator.js' {
  interface TextFiles {
    statement: typeof texts;
  }
}

Translator.addTexts(
  import.meta.glob('./statement-texts/*.json', { eager: true, import: 'default' }),
);
