import base from '../styles/index.css?inline';
import print from '../styles/print.css?inline';

/** The elements of a page share each parsed sheet. */
const sheets = new Map<string, CSSStyleSheet>();

function sheetOf(text: string): CSSStyleSheet {
  const known = sheets.get(text);
  if (known) return known;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text);
  sheets.set(text, sheet);
  return sheet;
}

/** Gives a shadow root the common styles and those of its loaded features. */
export function applyStyles(root: ShadowRoot, ofFeatures: string[]): void {
  const ours = [base, ...ofFeatures, print].map(sheetOf);
  const adopted = root.adoptedStyleSheets;
  if (ours.every((sheet) => adopted.includes(sheet))) return;
  // CodeMirror adds a sheet of its own, which ours must follow.
  root.adoptedStyleSheets = [...adopted.filter((sheet) => !ours.includes(sheet)), ...ours];
}
