import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { until } from 'lit/directives/until.js';
import type { DialogueLine } from '../../../wasm/gunner-types.js';
import type { ProblemInfo } from '../../../wasm/types.js';
import type { Translator } from '../../lib/translator.js';
import { paragraphsWithShips } from '../../ui/fleet/ship-row.js';
import { button } from '../../ui/widgets/controls.js';
import { dialogueView } from '../../ui/widgets/dialogue.js';
import { icon } from '../../ui/widgets/icons.js';
import { paragraphs } from '../../ui/widgets/prose.js';
import './texts.js';

type Sample = ProblemInfo['samples'][number];

export interface StatementProps {
  info: ProblemInfo;
  /** An exercise's input. A sample with this input must not show its output. */
  secretInput: string | undefined;
  onTry: ((input: string) => void) | undefined;
  /** The beginning of a sample of an interactive problem. */
  dialogueOf(sample: Sample): Promise<DialogueLine[]>;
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

/** An interactive sample's input is the judge's secret, so what the two sides say stands for it. */
function sampleDialogue(t: Translator, sample: Sample, { dialogueOf }: StatementProps) {
  const table = () =>
    dialogueOf(sample).then(
      (lines) => dialogueView(t, [...lines, { isJudge: false, text: '…' }]),
      () => nothing,
    );
  return guard([sample, t], () => until(table()));
}

export function statementView(t: Translator, props: StatementProps) {
  const { info, secretInput, onTry } = props;
  const { id, source, samples, hasChallenge } = info;
  const sample = (each: Sample, i: number) => {
    const { input, output } = each;
    const title = t.text('statement.sample', { number: i + 1 });
    const box = (label: string, text: string) =>
      html`<pre tabindex="0" role="group" aria-label="${title}: ${label}">${text}</pre>`;
    const isSecret = secretInput !== undefined && equalsIgnoringSpaces(secretInput, input);
    const texts = [box(t.text('input'), input), isSecret ? nothing : box(t.text('output'), output)];
    return html`<div class="sample">
      <div class="card-title">
        <h3>${title}</h3>
        ${onTry ? button(undefined, t.text('statement.try'), () => onTry(input)) : nothing}
      </div>
      <div class="sample-texts">
        ${info.interactive ? sampleDialogue(t, each, props) : texts}
      </div>
    </div>`;
  };
  return html`<div class="statement">
    <h2>${t.title(id)}</h2>
    <p class="source">
      ${info.hasOwnRules ? nothing : `${source} · `}${limitsView(t, info)}
    </p>
    ${paragraphsWithShips(t, t.problem(id, 'statement'))}
    <h3>${t.text('input')}</h3>
    ${paragraphs(t.problem(id, 'input'))}
    <h3>${t.text('output')}</h3>
    ${paragraphs(t.problem(id, 'output'))} ${samples.map(sample)}
    ${hasChallenge ? challengeView(t, id) : nothing}
    <p class="source">${t.problem(id, 'credit')}</p>
  </div>`;
}
