import { byHand } from '../features/by-hand/index.js';
import { course } from '../features/course/index.js';
import type { Feature } from '../features/feature.js';
import { lab } from '../features/lab/index.js';
import { play } from '../features/play/index.js';
import { problem } from '../features/problem/index.js';
import { program } from '../features/program/index.js';
import { puzzle } from '../features/puzzle/index.js';
import { teacher } from '../features/teacher/index.js';
import { Translator } from '../lib/translator.js';
import { createSnapshotFormat } from '../services/storage/snapshot.js';

/** In the order of their tabs. The first that accepts a dropped file gets it. */
export const FEATURES: readonly Feature[] = [
  problem,
  byHand,
  program,
  course,
  play,
  puzzle,
  teacher,
  lab,
];

export const TABS = FEATURES.filter(({ tab }) => tab).map(({ id }) => id);
export const BOARD_KINDS = FEATURES.flatMap(({ board }) => board ?? []);
export const SNAPSHOT_FORMAT = createSnapshotFormat(TABS, BOARD_KINDS);

// The names of tabs and menu items are needed before their features load.
Translator.addTexts(
  import.meta.glob('../features/*/labels/*.json', { eager: true, import: 'default' }),
);
