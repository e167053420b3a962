import { html, svg } from 'lit';

/** Outlines on a 24×24 grid. */
const PATHS = {
  history: 'M4 12a8 8 0 1 0 2.6-5.9L4 8.5M4 4v4.5h4.5M12 8v4l3 2',
  undo: 'M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4',
  redo: 'm16 5 4 4-4 4m4-4H10a5 5 0 0 0 0 10h4',
  dice: 'M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3M8.5 8.5h.01M12 12h.01M15.5 15.5h.01',
  clear: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  sliders: 'M4 8h16M4 16h16M9 5v6m6 2v6',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  move: 'M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3m12-6 3 3-3 3',
  menu: 'M4 7h16M4 12h16M4 17h16',
  close: 'm6 6 12 12M18 6 6 18',
  down: 'm6 9 6 6 6-6',
  previous: 'm15 6-6 6 6 6',
  next: 'm9 6 6 6-6 6',
  play: 'M8 5v14l11-7z',
  pause: 'M8 5v14M16 5v14',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  download: 'M12 4v11m-4-4 4 4 4-4M5 19h14',
  open: 'M3 6h6l2 2h10v11H3z',
  link: 'm9 15 6-6M11 7l2-2a4 4 0 0 1 6 6l-2 2m-4 4-2 2a4 4 0 0 1-6-6l2-2',
  picture: 'M4 5h16v14H4zM4 16l5-5 7 8m-2-3 2-2 4 3M15 9h.01',
  projector: 'M3 5h18v11H3zM12 16v4m-4 0h8',
  print: 'M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z',
  ship: 'M3 14h18l-3 5H6zM8 14v-4h7l1 4M11 10V5',
  check: 'm5 13 4 4L19 7',
  warning: 'M12 4 3 20h18zM12 10v4m0 3h.01',
  info: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 11v5m0-8h.01',
  stop: 'M7 7h10v10H7z',
  send: 'M20 4 3 11l7 3 3 7zM10 14 20 4',
  flag: 'M6 21V4m0 1h12l-3 4 3 4H6',
  cloud: 'M7 18a4 4 0 0 1-.6-8 6 6 0 0 1 11.6 1 3.5 3.5 0 0 1 0 7M12 12v8m-3-3 3 3 3-3',
  bulb: 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4',
  book: 'M12 7c-2-2-5-2-9-2v13c4 0 7 0 9 2 2-2 5-2 9-2V5c-4 0-7 0-9 2v13',
  person: 'M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M5 20c0-7 14-7 14 0',
  table: 'M4 5h16v14H4zM4 10h16M10 5v14',
  star: 'm12 3 2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z',
  pencil: 'm4 20 1-5L16 4l4 4L9 19zM13.5 6.5l4 4',
  target: 'M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14M12 2v6m0 8v6M2 12h6m8 0h6',
  code: 'm8 8-4 4 4 4m8-8 4 4-4 4M13 6l-2 12',
} as const;

export type IconName = keyof typeof PATHS;

export const icon = (name: IconName) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">${svg`<path d=${PATHS[name]} />`}</svg>`;
