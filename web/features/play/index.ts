// Play: a game against the computer.
import type { Feature } from '../feature.js';
import type labels from './labels/en.json';
import type texts from './texts/en.json';

declare module '../../lib/translator.js' {
  interface TextFiles {
    play: typeof labels & typeof texts;
  }
}

export const play: Feature = {
  id: 'play',
  tab: {
    label: 'play.title',
    switchLabel: 'play.switch',
    hasTitle: true,
    isOffered: (app) => app.offers('play'),
  },
  load: () => import('./feature.js'),
};
