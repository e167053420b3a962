// The tests of a submission, each of which can be expanded.
import { html, nothing } from 'lit';
import type { ProblemInfo, Test } from '../../../wasm/types.js';
import type { Translator } from '../../lib/translator.js';
import { explainResult } from '../../services/judge/explanation.js';
import {
  interactiveRun,
  isAccepted,
  type Judging,
  passedTests,
} from '../../services/judge/judging.js';
import { runnable, type Submitted } from '../../services/judge/submitted.js';
import type { TestResult } from '../../services/judge/test-result.js';
import { button, iconButton } from '../../ui/widgets/controls.js';
import { textBox } from '../../ui/widgets/text-cards.js';
import { outputsView } from './board-notes-view.js';
import { botResultsView } from './bot/results-view.js';
import { challengeView } from './score-view.js';
import type { Submissions } from './submissions.js';
import { megabytesText, usageView } from './usage-view.js';

export interface ResultsProps {
  submissions: Submissions;
  /** The code in the editor, or that of the results file. */
  source: Submitted;
  onCopy(text: string): unknown;
  onShowBoard(): void;
}

function toneOf(result: TestResult | undefined): string {
  if (!result || result.isBrowserLimit) return '';
  return result.verdict === 'OK' ? 'good' : 'bad';
}

function details(t: Translator, props: ResultsProps, { input, answer }: Test, result: TestResult) {
  const { submissions, onCopy, onShowBoard } = props;
  const { problem } = submissions;
  const show = () => {
    submissions.show(result);
    onShowBoard();
  };
  const copyButton = iconButton('copy', t.text('input.copy'), () => onCopy(input));
  return html`<div class="test-details">
    <p>${explainResult(t, result, problem.isConcealed, runnable(submissions.state.submitted))}</p>
    ${textBox(t, t.text('input'), input, copyButton)}
    ${outputsView(t, problem, result, answer)} ${button(undefined, t.text('results.show'), show)}
  </div>`;
}

function row(t: Translator, props: ResultsProps, test: Test, number: number, result: TestResult) {
  const { submissions } = props;
  const isExpanded = submissions.state.expandedTests.includes(number);
  return html`<li>
    <button type="button" class="test" aria-expanded=${isExpanded} @click=${() => submissions.toggleTest(number)}>
      <span>${t.text('results.test', { number })}</span>
      <span class="help">${t.text(`group.${test.group}`)}</span>
      <span class="help">${runnable(props.source) ? t.text('results.time', { time: Math.round(result.execution.milliseconds) }) : nothing}</span>
      <span class="help">${result.memory ? megabytesText(t, result.memory.megabytes) : nothing}</span>
      <b class=${toneOf(result)}>${result.isBrowserLimit ? '?' : result.verdict}</b>
    </button>
    ${isExpanded ? details(t, props, test, result) : nothing}
  </li>`;
}

/** Why the original judge may still reject a program that passes here. */
function caveats(t: Translator, { manyAnswers }: ProblemInfo, { tests, results }: Judging) {
  const { input, output } = results[0]?.execution.files ?? {};
  const files = [input, output].filter(Boolean).join(', ');
  // Where there is one right output, any difference from it is one that the checker tolerated.
  const trimmed = (text: string) => text.replace(/ *\r?\n/g, '\n').trimEnd();
  const tolerated = results.findIndex(
    ({ execution }, i) => trimmed(execution.output) !== trimmed(tests[i]?.answer ?? ''),
  );
  const isForgiven = tolerated >= 0 && !manyAnswers;
  const sentences = [
    files ? t.text('caveat.files', { files }) : t.text('caveat.streams'),
    isForgiven ? t.text('caveat.forgiven', { number: tolerated + 1 }) : t.text('caveat.forgiving'),
  ];
  return html`<details ?open=${isForgiven}>
    <summary>${t.text('caveat.title')}</summary>
    <ul class="caveats">${sentences.map((sentence) => html`<li>${sentence}</li>`)}</ul>
  </details>`;
}

export function resultsView(t: Translator, props: ResultsProps) {
  const { coding, code } = props.source;
  const { problem, state } = props.submissions;
  const { judging, job, compileError, source, submitted } = state;
  if (compileError?.log && source?.coding === coding) {
    return html`<details class="results card"><summary>${t.text('code.log')}</summary><pre tabindex="0">${compileError.log}</pre></details>`;
  }
  if (!judging || submitted?.coding !== coding) return nothing;
  const isCurrent = submitted.code === code;
  const isRunHere = coding !== 'other';
  if (problem.info.interactive && isRunHere) {
    const run = interactiveRun(judging);
    const onReplay = () => {
      props.submissions.replay(run);
      props.onShowBoard();
    };
    const isReplayed = state.replays?.run === run;
    return run ? botResultsView(t, { run, coding, isCurrent, isReplayed, onReplay }) : nothing;
  }
  const { tests, results, phase, failure } = judging;
  const skipped = job === 'submit' && phase === 'tests' ? 0 : tests.length - results.length;
  const isPassed = isAccepted(judging);
  const isRunning = job === 'submit';
  const hasLimit = [...results, failure?.result].some((result) => result?.isBrowserLimit);
  const { id, hasChallenge } = problem.info;
  return html`<div class="results card">
    ${hasLimit ? html`<p class="help">${t.text('score.limit')}</p>` : nothing}
    ${isPassed && isRunHere && hasChallenge && !isRunning ? challengeView(t, id, judging) : nothing}
    <details>
      <summary>
        ${t.text('results.passed', { passed: passedTests(judging), tests: tests.length })}
        <span class="strip" aria-hidden="true">${tests.map((_, i) => html`<i class=${toneOf(results[i])}></i>`)}</span>
      </summary>
      <ol class="tests" tabindex="-1">
        ${tests.map((test, i) => (results[i] ? row(t, props, test, i + 1, results[i]) : nothing))}
      </ol>
    </details>
    ${isRunHere ? usageView(t, results, coding) : nothing}
    ${isCurrent ? nothing : html`<p class="note">${t.text('results.stale')}</p>`}
    ${skipped > 0 ? html`<p class="help">${t.text('results.skipped', { skipped })}</p>` : nothing}
    ${phase !== 'done' && !isPassed && !isRunning ? html`<p class="help">${t.text('stopped')}</p>` : nothing}
    ${isPassed && isCurrent && isRunHere ? caveats(t, problem.info, judging) : nothing}
  </div>`;
}
