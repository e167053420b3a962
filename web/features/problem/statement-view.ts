import { html, nothing } from 'lit';
import type { ProblemInfo } from '../../../wasm/types.js';
import type { Translator } from '../../lib/translator.js';
import { button } from '../../ui/widgets/controls.js';
import { icon } from '../../ui/widgets/icons.js';
import { paragraphs } from '../../ui/widgets/prose.js';
import './texts.js';

export interface StatementProps {
  info: ProblemInfo;
  /** An exercise's input. A sample with this input must not show its output. */
  secretInput: string | undefined;
  onTry: ((input: string) => void) | undefined;
}

/** The lengths are compared first, as `text` may run to megabytes. */
const equalsIgnoringSpaces = (text: string, original: string) =>
  text.length < 10 * original.length && text.replace(/\s/g, '') === original.replace(/\s/g, '');

function limitsView(t: Translator, { seconds, megabytes, hasSourceLimits, fileStem }: ProblemInfo) {
  const limits = t.text('statement.limits', { seconds: t.number(String(seconds)), megabytes });
  return html`${hasSourceLimits ? limits : t.text('statement.our-limits', { limits })}
  ${fileStem ? html`<br />${t.text('statement.files', { stem: fileStem })}` : nothing}`;
}

const challengeView = (t: Translator, id: string) =>
  html`<h3 class="challenge-title">${icon('star')}${t.text('statement.challenge')}</h3>
    ${paragraphs(t.problem(id, 'challenge'))}`;

export function statementView(t: Translator, { info, secretInput, onTry }: StatementProps) {
  const { id, source, samples, hasChallenge } = info;
  const sample = ({ input, output }: ProblemInfo['samples'][number], i: number) => {
    const title = t.text('statement.sample', { number: i + 1 });
    const box = (label: string, text: string) =>
      html`<pre tabindex="0" role="group" aria-label="${title}: ${label}">${text}</pre>`;
    const isSecret = secretInput !== undefined && equalsIgnoringSpaces(secretInput, input);
    return html`<div class="sample">
      <div class="card-title">
        <h3>${title}</h3>
        ${onTry ? button(undefined, t.text('statement.try'), () => onTry(input)) : nothing}
      </div>
      <div class="sample-texts">
        ${box(t.text('input'), input)} ${isSecret ? nothing : box(t.text('output'), output)}
      </div>
    </div>`;
  };
  return html`<div class="statement">
    <h2>${t.title(id)}</h2>
    <p class="source">
      ${source} · ${limitsView(t, info)}
    </p>
    ${paragraphs(t.problem(id, 'statement'))}
    <h3>${t.text('input')}</h3>
    ${paragraphs(t.problem(id, 'input'))}
    <h3>${t.text('output')}</h3>
    ${paragraphs(t.problem(id, 'output'))} ${samples.map(sample)}
    ${hasChallenge ? challengeView(t, id) : nothing}
    <p class="source">${t.problem(id, 'credit')}</p>
  </div>`;
}
