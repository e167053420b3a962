// What the board panel says of a program: the verdict above the board, and the outputs below it.
import { html, nothing } from 'lit';
import type { Translator } from '../../lib/translator.js';
import { reasonOf } from '../../services/judge/explanation.js';
import { passedTests } from '../../services/judge/judging.js';
import { type Note, notesOn, portabilityNotes } from '../../services/judge/notes.js';
import type { TestResult } from '../../services/judge/test-result.js';
import type { Source } from '../../services/runner/languages/index.js';
import type { ProblemState } from '../../services/state/problem-state.js';
import { button } from '../../ui/widgets/controls.js';
import type { Headline } from '../../ui/widgets/headline.js';
import { textBox } from '../../ui/widgets/text-cards.js';
import type { Submissions } from './submissions.js';

const browserLimit = (t: Translator, sentence: string): Headline => ({
  tone: 'quiet',
  badge: '?',
  title: t.text('limit'),
  sentence,
});

function ofResult(t: Translator, { state, problem }: Submissions, result: TestResult): Headline {
  const { verdict } = result;
  const sentence = reasonOf(t, result, problem.isConcealed);
  if (result.isBrowserLimit) return browserLimit(t, sentence);
  if (verdict !== 'OK')
    return { tone: 'bad', badge: verdict, title: t.text(`verdict.${verdict}`), sentence };
  const isTest = state.judging?.results.includes(result);
  return { tone: 'good', badge: verdict, sentence: isTest ? sentence : t.text('run.right') };
}

function ofJob(t: Translator, { state }: Submissions): Headline | undefined {
  const { compileError, judging, lastJob } = state;
  if (compileError?.browserLimit)
    return browserLimit(t, t.text(`limit.${compileError.browserLimit}`));
  if (compileError) {
    const sentence = t.text('code.rejected');
    return { tone: 'bad', badge: 'CE', title: t.text('verdict.CE'), sentence };
  }
  if (lastJob !== 'submit' || judging?.phase !== 'done' || judging.failure) return undefined;
  const counts = { tests: passedTests(judging), random: judging.randomPassed };
  const sentence = t.text('submit.passed', counts);
  return { tone: 'good', badge: 'OK', title: t.text('verdict.OK'), sentence };
}

/** The verdict to show for the code in the editor, and the run of the board's input if there is one. */
export function verdictOnBoard(
  t: Translator,
  submissions: Submissions,
  inEditor: Source | undefined,
): { verdict?: Headline | undefined; result?: TestResult | undefined; notes?: Note[] } {
  const { source, shown, compileError } = submissions.state;
  const { input, state: board } = submissions.inView;
  if (!source || inEditor?.coding !== source.coding || board.isTracing || board.error) return {};
  const result = shown?.input === input ? shown : undefined;
  const verdict = result ? ofResult(t, submissions, result) : ofJob(t, submissions);
  const notes = result ? notesOn(t, result, source) : [];
  if (compileError) notes.push(...portabilityNotes(t, source));
  if (!verdict || inEditor.code === source.code) return { verdict, result, notes };
  // A verdict stays while the code is fixed, but is greyed as that of older code, whose lines may have moved.
  const stale: Headline = { ...verdict, tone: 'quiet', title: t.text('verdict.stale') };
  return { verdict: stale, result, notes: notes.map(({ lines: _, ...note }) => note) };
}

/** Where the input on the board has come from. */
function origin(t: Translator, { state: { judging, shown }, inView }: Submissions): string {
  if (shown?.input !== inView.input) return t.text('origin.ours');
  if (judging?.failure?.result === shown) {
    const { test: number, shrunk } = judging.failure;
    const found = number ? t.text('origin.test', { number }) : t.text('origin.random');
    return shrunk ? `${found} ${t.text('origin.shrunk')}` : found;
  }
  const number = (judging?.results.indexOf(shown) ?? -1) + 1;
  return number > 0 ? t.text('results.test', { number }) : t.text('origin.ours');
}

/** Says that the board shows a trace or a preview, and offers the way back. */
export function bannerView(t: Translator, submissions: Submissions) {
  const { problem, inView } = submissions;
  const banner = (text: string, label: string, leave: () => void) =>
    html`<div class="banner"><p>${text}</p>${button(undefined, label, leave)}</div>`;
  if (inView.state.isTracing)
    return banner(t.text('trace.title'), t.text('close'), () => inView.setTracing(false));
  if (problem.preview?.state.subject !== 'program') return nothing;
  const leave = () => problem.showPreview(undefined);
  return banner(origin(t, submissions), t.text('origin.leave'), leave);
}

/** The right output beside the program's, and the program's error stream. */
export function outputsView(
  t: Translator,
  { info, isConcealed }: ProblemState,
  { execution }: TestResult,
  expected: string | undefined,
) {
  const title = t.text(info.manyAnswers ? 'output.possible' : 'output.expected');
  return html`<div class="text-boxes">
      ${isConcealed || expected === undefined ? nothing : textBox(t, title, expected)}
      ${textBox(t, t.text('output.yours'), execution.output)}
    </div>
    ${execution.log ? textBox(t, t.text('output.log'), execution.log) : nothing}`;
}
