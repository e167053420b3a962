// Solitaire Battleship, the pencil puzzle. It is a part of Play.
import type { Feature } from '../feature.js';
import type labels from './labels/en.json';
import type texts from './texts/en.json';

declare module '../../lib/translator.js' {
  interface TextFiles {
    puzzle: typeof labels & typeof texts;
  }
}

export const puzzle: Feature = {
  id: 'puzzle',
  tab: {
    label: 'puzzle.title',
    switchLabel: 'puzzle.title',
    parent: 'play',
    hasTitle: true,
    isOffered: (app) => app.offers('puzzle'),
  },
  load: () => import('./feature.js'),
};
