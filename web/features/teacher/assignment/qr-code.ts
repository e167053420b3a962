import { html, svg } from 'lit';
import { encode } from 'uqr';

/** The most that a code holds at the lowest level of error correction. */
const LONGEST_TEXT = 2953;

/** The margin that the standard asks for, in modules. */
const QUIET_ZONE = 4;

/** Black on white in either theme, as some scanners read nothing else. Undefined if `url` is too long. */
export function qrCode(url: string, label: string) {
  if (url.length > LONGEST_TEXT) return undefined;
  const { data, size } = encode(url, { ecc: 'L', border: QUIET_ZONE });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return html`<svg class="qr-code" viewBox="0 0 ${size} ${size}" role="img" aria-label=${label} shape-rendering="crispEdges">
    ${svg`<rect width=${size} height=${size} fill="#fff" /><path d=${squares.join('')} fill="#000" />`}
  </svg>`;
}
