import { html } from 'lit';
import type { Analysis, LabMode } from '../../../wasm/lab-types.js';
import type { Translator } from '../../lib/translator.js';
import { cellName } from '../../ui/board/coordinates.js';
import { failed, type Headline, headline, unfinished } from '../../ui/widgets/headline.js';
import { icon } from '../../ui/widgets/icons.js';
import type { LabState } from './lab-state.js';

/** What a player needs next: the best shot, or that the game is over. */
function nextMove(t: Translator, { scene, isFleetSunk }: Analysis): Partial<Headline> {
  if (isFleetSunk) {
    return {
      tone: 'good',
      badge: icon('check'),
      title: t.text('lab.fleet-sunk'),
      sentence: '',
      figure: '',
    };
  }
  const best = scene.marks.find(({ kind }) => kind === 'focus');
  const cell = best?.cells[0];
  if (!cell) return {};
  const { args } = best.message;
  return {
    badge: cellName(t, cell),
    title: t.text(args.margin ? 'lab.likely-shot' : 'lab.shot', args),
  };
}

function ofAnalysis(t: Translator, analysis: Analysis, mode: LabMode): Headline {
  const { scene, isNegative, estimate } = analysis;
  const { answer, summary } = scene;
  const sentence = t.messages(summary);
  if (isNegative) return { tone: 'bad', badge: answer, sentence };
  if (mode !== 'count') return { tone: 'plain', badge: answer || icon('dice'), sentence };
  const figure = estimate?.total ? t.message(estimate.total) : answer;
  if (!figure) return { tone: 'quiet', badge: '?', sentence };
  return { tone: 'plain', sentence, figure, ...nextMove(t, analysis) };
}

function headlineOf(t: Translator, lab: LabState): Headline {
  const { pending } = lab;
  if (pending.isLong) return unfinished(t, lab);
  const { error, fleetError, refusal, analysis } = lab.state;
  const last: Headline = analysis
    ? ofAnalysis(t, analysis, lab.work.mode)
    : { tone: 'quiet', sentence: t.text('solve.working') };
  if (pending.isStale) return { ...last, tone: 'quiet', isStale: true };
  if (error) return failed(t, error, lab);
  const cause = fleetError ?? refusal;
  if (cause?.code === 'not-loaded') return failed(t, cause, lab);
  return cause ? { tone: 'bad', badge: icon('warning'), sentence: t.remark(cause) } : last;
}

export function answerView(t: Translator, lab: LabState) {
  const props = headlineOf(t, lab);
  const hasShot = props.title && props.figure;
  return html`<div class="lab-answer ${hasShot ? 'has-shot' : ''} ${lab.question ? 'covered' : ''}">${headline(t, { ...props, isSteady: true })}</div>`;
}
