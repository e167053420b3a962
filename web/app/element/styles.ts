import { adoptStyles, type CSSResult, unsafeCSS } from 'lit';
import base from '../styles/index.css?inline';
import print from '../styles/print.css?inline';

/** The elements of a page share each parsed sheet. */
const sheets = new Map<string, CSSResult>();

function sheetOf(text: string): CSSResult {
  const sheet = sheets.get(text) ?? unsafeCSS(text);
  sheets.set(text, sheet);
  return sheet;
}

/** Gives a shadow root the common styles and those of its loaded features. */
export function applyStyles(root: ShadowRoot, ofFeatures: string[]): void {
  const all = [base, ...ofFeatures, print];
  if (root.adoptedStyleSheets.length !== all.length) adoptStyles(root, all.map(sheetOf));
}
