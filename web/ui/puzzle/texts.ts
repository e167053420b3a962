import { Translator } from '../../lib/translator.js';
import type texts from './texts/en.json';

declare module '../../lib/translator.js' {
  interface TextFiles {
    puzzleGrid: typeof texts;
  }
}

Translator.addTexts(import.meta.glob('./texts/*.json', { eager: true, import: 'default' }));
