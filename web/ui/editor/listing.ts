// A program to read, in a choice of languages.
import './code-element.js';
import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { choices, iconButton } from '../widgets/controls.js';
import type { Syntax } from './types.js';

interface ListingProps<Language extends string> {
  title: string;
  copyLabel: string;
  code: string;
  syntax: Syntax;
  languages: (readonly [Language, string])[];
  language: Language;
  currentLine?: number | undefined;
  scriptUrl: string | undefined;
  onLanguage(language: Language): void;
  onCopy(text: string): unknown;
}

export const listingView = <Language extends string>({
  title,
  code,
  ...props
}: ListingProps<Language>) =>
  html`<div class="card-title">
      <h3>${title}</h3>
      ${choices(title, props.languages, props.language, props.onLanguage)}
      ${iconButton('copy', props.copyLabel, () => props.onCopy(code))}
    </div>
    ${keyed(
      code,
      html`<sea-battle-code
        .syntax=${props.syntax}
        .label=${title}
        .scriptUrl=${props.scriptUrl}
        .value=${code.trimEnd()}
        .highlights=${{ lines: [], characters: [], currentLine: props.currentLine }}
      ></sea-battle-code>`,
    )}`;
