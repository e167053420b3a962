// "By hand": three small boards of a problem, to solve with no code.
import type { Feature } from '../feature.js';
import type labels from './labels/en.json';
import type texts from './texts/en.json';

declare module '../../lib/translator.js' {
  interface TextFiles {
    byHand: typeof labels & typeof texts;
  }
}

export const byHand: Feature = {
  id: 'by-hand',
  tab: { label: 'hand.title', parent: 'problem', isOffered: (app) => app.offers('by-hand') },
  load: () => import('./feature.js'),
};
