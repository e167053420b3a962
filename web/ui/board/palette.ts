// The board's colours come from CSS custom properties, so themes live in CSS alone.

const NAMES = [
  'surface',
  'ink',
  'muted',
  'accent',
  'water',
  'grid',
  'place',
  'place-mark',
  'ship',
  'ship-2',
  'ship-3',
  'ship-4',
  'on-ship',
  'fault',
  'wreck',
  'ramp-start',
  'ramp-end',
  'heat-start',
  'heat-end',
] as const;

export type Palette = Record<(typeof NAMES)[number], string>;
export type Rgb = [red: number, green: number, blue: number];

export function readPalette(element: Element): Palette {
  const style = getComputedStyle(element);
  const entries = NAMES.map((name) => [name, style.getPropertyValue(`--${name}`).trim()]);
  return Object.fromEntries(entries) as Palette;
}

/** A style that holds every colour, so that a transition on it tells of a change to any. */
export const PALETTE_PROBE = NAMES.map((name) => `0 0 var(--${name})`).join();

export function canvasContext(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d') as CanvasRenderingContext2D;
}

const knownColours = new Map<string, Rgb>();

/** Any CSS colour as numbers. */
export function toRgb(colour: string): Rgb {
  let rgb = knownColours.get(colour);
  if (!rgb) {
    const context = canvasContext(1, 1);
    context.fillStyle = colour;
    // A plain colour reads back as #rrggbb, which also works where reading pixels is blocked.
    const hex = String(context.fillStyle).match(/^#(..)(..)(..)$/);
    context.fillRect(0, 0, 1, 1);
    const channels = hex?.slice(1).map((pair) => Number.parseInt(pair, 16));
    const [red = 0, green = 0, blue = 0] = channels ?? context.getImageData(0, 0, 1, 1).data;
    rgb = [red, green, blue];
    knownColours.set(colour, rgb);
  }
  return rgb;
}

/** The colour that lies `share` of the way from one to the other. */
export function mix(from: string, to: string, share: number): Rgb {
  const end = toRgb(to);
  return toRgb(from).map((start, i) => Math.round(start + ((end[i] ?? 0) - start) * share)) as Rgb;
}

export const toCss = (rgb: Rgb) => `rgb(${rgb.join()})`;
