import { Translator } from '../../lib/translator.js';
import type texts from './guide-texts/en.json';

declare module '../../lib/translator.js' {
  interface TextFiles {
    guide: typeof texts;
  }
}

Translator.addTexts(import.meta.glob('./guide-texts/*.json', { eager: true, import: 'default' }));
