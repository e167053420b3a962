// The Lab: the engine on any board and fleet.
import type { Feature } from '../feature.js';
import type labels from './labels/en.json';
import type texts from './texts/en.json';
import { labStorage } from './work.js';

declare module '../../lib/translator.js' {
  interface TextFiles {
    lab: typeof labels & typeof texts;
  }
}

const load = () => import('./feature.js');

export const lab: Feature = {
  id: labStorage.id,
  tab: { label: 'lab.title', isOffered: (app) => app.options.boards.includes(labStorage.id) },
  board: { ...labStorage, load: async () => (await load()).createBoard },
  load,
};
