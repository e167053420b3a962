import { html } from 'lit';
import type { Translator } from '../../lib/translator.js';
import { button } from '../../ui/widgets/controls.js';
import { brokenInput, type Headline, headline } from '../../ui/widgets/headline.js';
import { icon } from '../../ui/widgets/icons.js';
import type { LabState } from './lab-state.js';

function headlineOf(t: Translator, lab: LabState): Headline {
  const { error, fleetError, refusal, progress, analysis } = lab.state;
  const warning = { tone: 'bad', badge: icon('warning') } as const;
  if (error) return brokenInput(t, error);
  if (fleetError) return { ...warning, sentence: t.remark(fleetError) };
  if (progress !== undefined) {
    const bar = html`<progress aria-label=${t.text('lab.working')} value=${progress}></progress>`;
    const actions = html`${bar}${button(undefined, t.text('stop'), () => lab.stop())}`;
    return { tone: 'quiet', sentence: t.text('lab.working'), actions };
  }
  if (refusal === 'stopped') {
    const actions = button(undefined, t.text('lab.resume'), () => lab.startAgain());
    return { tone: 'quiet', sentence: t.text('stopped'), actions };
  }
  if (refusal) return { ...warning, sentence: t.remark(refusal) };
  if (!analysis) return { tone: 'quiet', sentence: t.text('lab.working') };

  const { answer, summary } = analysis.scene;
  const sentence = t.messages(summary);
  if (analysis.isNegative) return { tone: 'bad', badge: answer, sentence };
  if (lab.work.mode === 'count') return { tone: 'plain', sentence, figure: answer };
  return { tone: 'plain', badge: answer || icon('dice'), sentence };
}

export const answerView = (t: Translator, lab: LabState) => headline(t, headlineOf(t, lab));
