// What the stage says of a program: the verdict above the board, and the two outputs below it.
import { html, nothing } from 'lit';
import type { Screen } from '../../../app/views/screen.js';
import { explainTrial, isBrowserLimit, type Trial } from '../../../services/judge/test-result.js';
import { button } from '../../../ui/widgets/controls.js';
import { type Headline, showHeadline } from '../../problem/answer-view.js';
import { answer, type Framing } from '../../problem/board-view.js';
import type { Draft } from '../drafts.js';
import type { Workshop } from '../submissions.js';
import { textBox } from './common.js';

function ofTrial({ t, concealed }: Screen, trial: Trial, isRun: boolean): Headline {
  const { verdict } = trial;
  const sentence = explainTrial(t, trial, concealed);
  if (isBrowserLimit(trial)) return { tone: 'quiet', badge: '?', title: t.text('limit'), sentence };
  if (verdict !== 'OK')
    return { tone: 'bad', badge: verdict, title: t.text(`verdict.${verdict}`), sentence };
  return { tone: 'good', badge: verdict, sentence: isRun ? t.text('run.right') : sentence };
}

function headline(
  screen: Screen,
  workshop: Workshop,
  trial: Trial | undefined,
): Headline | undefined {
  const { t } = screen;
  const { rejection, judging, lastJob } = workshop;
  if (trial) return ofTrial(screen, trial, !judging?.trials.includes(trial));
  if (rejection?.browserLimit) {
    return {
      tone: 'quiet',
      badge: '?',
      title: t.text('limit'),
      sentence: t.text(`limit.${rejection.browserLimit}`),
    };
  }
  if (rejection)
    return {
      tone: 'bad',
      badge: 'CE',
      title: t.text('verdict.CE'),
      sentence: t.text('code.rejected'),
    };
  if (lastJob !== 'submit' || judging?.phase !== 'done' || judging.failure) return undefined;
  const sentence = t.text('submit.passed', { tests: judging.passed, random: judging.randomPassed });
  return { tone: 'good', badge: 'OK', title: t.text('verdict.OK'), sentence };
}

/** Where the input on the board has come from. */
function origin({ t }: Screen, { judging, trial, aside }: Workshop): string {
  if (trial && trial.input !== aside?.input) return t.text('origin.ours');
  const failure = judging?.failure;
  if (failure && failure.trial === trial) {
    const { test: number, shrunk } = failure;
    const found = number ? t.text('origin.test', { number }) : t.text('origin.random');
    return shrunk ? `${found} ${t.text('origin.shrunk')}` : found;
  }
  const number = trial ? (judging?.trials.indexOf(trial) ?? -1) + 1 : 0;
  return number > 0 ? t.text('results.test', { number }) : t.text('origin.ours');
}

function banner(screen: Screen, workshop: Workshop) {
  const { t, desk } = screen;
  const line = (text: string, label: string, leave: () => void) =>
    html`<div class="banner"><p>${text}</p>${button(undefined, label, leave)}</div>`;
  if (desk.isWalking)
    return line(t.text('walk.title'), t.text('close'), () => desk.setWalking(false));
  if (workshop.aside?.subject !== 'program') return nothing;
  return line(origin(screen, workshop), t.text('origin.leave'), () => workshop.setAside(undefined));
}

/** The right output against the program's, and whatever else the program said. */
export function outputs(screen: Screen, { execution }: Trial, expected: string | undefined) {
  const { t, desk, concealed } = screen;
  const title = t.text(desk.info.manyAnswers ? 'output.possible' : 'output.expected');
  return html`<div class="text-boxes">
      ${concealed || expected === undefined ? nothing : textBox(screen, title, expected)}
      ${textBox(screen, t.text('output.yours'), execution.output)}
    </div>
    ${execution.log ? textBox(screen, t.text('output.log'), execution.log) : nothing}`;
}

export function framing(screen: Screen, workshop: Workshop, draft: Draft | undefined): Framing {
  const { desk } = screen;
  const speaksOfCode =
    draft && draft.coding === workshop.source?.coding && !desk.isWalking && !desk.error;
  const trial = speaksOfCode && workshop.trial?.input === desk.input ? workshop.trial : undefined;
  const told = speaksOfCode ? headline(screen, workshop, trial) : undefined;
  // A verdict stays while the code is mended, but is greyed as that of older code.
  const isStale = draft?.source(screen.t).code !== workshop.source?.code;
  const said: Headline | undefined =
    told && isStale ? { ...told, tone: 'quiet', title: screen.t.text('verdict.stale') } : told;
  return {
    lead: html`${banner(screen, workshop)}${said ? showHeadline(screen, said) : answer(screen)}`,
    underBoard: trial ? outputs(screen, trial, desk.output) : nothing,
  };
}
