// Names that a release has published. A later release adds to these lists, and takes nothing out.
const words = (text) => text.trim().split(/\s+/);

export const PROBLEM_IDS = words(`
  last-boat l-ships hardest-fleet classic-fleet damage-report best-cell row-fleet sure-hit
  caught-cheating largest-ship one-more-ship count-fleets two-circles equation count-ships referee
  solitaire`);

export const EXPORTS = {
  createSeaBattle: 'function',
  SeaBattleError: 'function',
  Look: 'object',
  Link: 'object',
};

/** Each at the index that is its value. */
export const LOOKS = words(
  'water place ship misfit missed hit hitShip sunk newShip zone target land',
);
export const LINKS = { up: 1, right: 2, down: 4, left: 8, label: 16 };

/** The addresses under the site that other pages and installed apps hold. */
export const SITE_FILES = words(`
  index.html embed.html lesson.html seabattle.html seabattle.js editor.js resize.js sw.js
  manifest.webmanifest icon.svg icon-192.png icon-512.png`);

/** Each subcommand's flags. */
export const COMMANDS = {
  list: ['--all'],
  solve: [],
  check: ['--protocol'],
  validate: ['--protocol'],
  judge: ['--seconds', '--first-failure', '--no-shrink', '--challenge'],
  tests: ['--naming'],
  count: ['--fleet', '--remaining', '--touching'],
  heatmap: ['--fleet', '--remaining', '--touching', '--estimate', '--seed', '--samples'],
  package: ['--format', '--languages', '--seed', '--points', '--no-points', '--min-megabytes'],
};

export const ATTRIBUTES = words(`
  problem problems lang theme input state tab panels readonly exercise mode fleet touching coding
  code remember game puzzle assignment student`);

export const PANELS = words(`
  header statement answer board controls text program guide lab course by-hand play puzzle teacher`);

/** Each follows `--seabattle-`. */
export const COLOUR_VARIABLES = words(`
  background surface sunken line ink muted accent on-accent good fault water grid place place-mark
  ship ship-2 ship-3 ship-4 on-ship wreck ramp-start ramp-end heat-start heat-end`);
