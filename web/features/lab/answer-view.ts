import type { Analysis, LabMode } from '../../../wasm/lab-types.js';
import type { Translator } from '../../lib/translator.js';
import { failed, type Headline, headline, unfinished } from '../../ui/widgets/headline.js';
import { icon } from '../../ui/widgets/icons.js';
import type { LabState } from './lab-state.js';

function ofAnalysis(
  t: Translator,
  { scene, isNegative, estimate }: Analysis,
  mode: LabMode,
): Headline {
  const { answer, summary } = scene;
  const sentence = t.messages(summary);
  if (isNegative) return { tone: 'bad', badge: answer, sentence };
  if (mode !== 'count') return { tone: 'plain', badge: answer || icon('dice'), sentence };
  const figure = estimate?.total ? t.message(estimate.total) : answer;
  return figure ? { tone: 'plain', sentence, figure } : { tone: 'quiet', badge: '?', sentence };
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

export const answerView = (t: Translator, lab: LabState) =>
  headline(t, { ...headlineOf(t, lab), isSteady: true });
