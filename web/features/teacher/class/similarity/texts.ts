import { Translator } from '../../../../lib/translator.js';
import type texts from './texts/en.json';

declare module '../../../../lib/translator.js' {
  interface TextFiles {
    similarity: typeof texts;
  }
}

Translator.addTexts(import.meta.glob('./texts/*.json', { eager: true, import: 'default' }));
