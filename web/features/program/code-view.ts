// The editor, with Run and Submit.
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { chooseFile, download as saveFile } from '../../lib/files.js';
import type { Translator } from '../../lib/translator.js';
import type { Download } from '../../services/runner/download.js';
import { LANGUAGES } from '../../services/runner/languages/index.js';
import { IS_SINGLE_FILE } from '../../services/runner/presence.js';
import type { Diagnostic, RunnerErrorCode } from '../../services/runner/types.js';
import type { CodeElement } from '../../ui/editor/code-element.js';
import { findOddCharacters, fixTypography } from '../../ui/editor/typography.js';
import { button, iconButton, linkButton } from '../../ui/widgets/controls.js';
import { activity, notice } from '../../ui/widgets/status.js';
import { type CodeDraft, fileNameOf } from './code-draft.js';
import type { Submissions, SubmissionsData } from './submissions.js';

const ERRORS_SHOWN = 5;

export interface CodeProps {
  draft: CodeDraft;
  submissions: Submissions;
  /** Of the draft's language. */
  download: Download;
  codingChoices: unknown;
  isUnsaved: boolean;
  scriptUrl: string | undefined;
  onOpenFile(file: File): unknown;
  onPasteInstead(): void;
  onShowBoard(): void;
}

/** None once the code has been edited, as their lines may have moved. */
function errorsOf({ source, compileError, shown }: SubmissionsData, code: string): Diagnostic[] {
  if (source?.code !== code) return [];
  const fault = shown?.execution.fault;
  return compileError?.errors.slice(0, ERRORS_SHOWN) ?? (fault ? [fault] : []);
}

function errorList(t: Translator, errors: Diagnostic[]) {
  const editorOf = ({ target }: Event) =>
    (target as Element).closest('.code')?.querySelector<CodeElement>('sea-battle-code');
  const place = ({ line, column = 1 }: Diagnostic) =>
    line
      ? linkButton(t.text('code.line', { line }), (event) => editorOf(event)?.goTo(line, column))
      : nothing;
  return html`<div class="text-error code-errors">
    ${errors.map((error) => html`<p>${place(error)} <code>${error.message}</code></p>`)}
  </div>`;
}

function jobActivity(t: Translator, { draft, submissions, download }: CodeProps) {
  const { job, isCompiling, judging } = submissions.state;
  if (!job) return nothing;
  const { name: language, kind } = LANGUAGES[draft.coding];
  const { progress } = download.state;
  if (progress !== undefined) return activity(t.text('work.downloading', { language }), progress);
  if (isCompiling) return activity(t.text(`work.starting.${kind}`, { language }));
  if (job === 'run' || !judging) return activity(t.text('work.running'));
  const { phase, results, tests, randomPassed } = judging;
  if (phase === 'random') return activity(t.text('work.random', { number: randomPassed + 1 }));
  if (phase !== 'tests') return activity(t.text('work.shrinking'));
  const number = Math.min(results.length + 1, tests.length);
  return activity(t.text('work.test', { number, tests: tests.length }), number / tests.length);
}

function runnerNotice(t: Translator, { draft, onPasteInstead }: CodeProps, cause: RunnerErrorCode) {
  const key = cause === 'absent' && IS_SINGLE_FILE ? 'single-file' : cause;
  const paste = button(undefined, t.text('paste.instead'), onPasteInstead);
  return notice(t.text(`runtime.${key}`, { language: LANGUAGES[draft.coding].name }), paste);
}

/** Why the language did not run, or how much its first run downloads. */
function runtimeNote(t: Translator, props: CodeProps) {
  const { draft, submissions, download } = props;
  const { runnerError, job } = submissions.state;
  const language = LANGUAGES[draft.coding].name;
  if (download.state.status === 'absent') return nothing;
  if (runnerError) return runnerNotice(t, props, runnerError);
  if (!download.isNeeded || job) return nothing;
  return html`<p class="help">${t.text('runtime.size', { language, size: download.megabytesLeft })}</p>`;
}

function versions(t: Translator, draft: CodeDraft) {
  const links = draft
    .versions(t)
    .map(([name, code]) => linkButton(t.text(`code.${name}`), () => draft.replace(code)));
  return links.length > 0
    ? html`<p class="help versions">${t.text('code.restore')} ${links}</p>`
    : nothing;
}

export function codeView(t: Translator, props: CodeProps) {
  const { draft, submissions, download } = props;
  const { coding, code } = draft.source(t);
  const { id, state: board } = submissions.inView;
  const { job } = submissions.state;
  const language = LANGUAGES[coding];
  const errors = errorsOf(submissions.state, code);
  const odd = findOddCharacters(code, language.comments);
  const isAbsent = download.state.status === 'absent';

  const start = async (name: 'run' | 'submit') => {
    if (isAbsent || submissions.state.job || (name === 'run' && board.error)) return;
    await submissions[name](draft.source(t));
    if (!submissions.state.compileError && !submissions.state.runnerError) props.onShowBoard();
  };
  // The editor has an undo of its own.
  const onKey = (event: KeyboardEvent) => {
    event.stopPropagation();
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    void start(event.shiftKey ? 'submit' : 'run');
  };
  // Stop takes Submit's place, so a double click would land on it.
  const stop = (event: Event) => (event as MouseEvent).detail < 2 && submissions.stop();
  const save = () => saveFile(new Blob([code]), fileNameOf(id, coding));
  const fix = button(undefined, t.text('code.fix'), () =>
    draft.write(fixTypography(code, language.comments)),
  );
  const sharedActions = [
    button(undefined, t.text('link.back'), () => draft.discardShared()),
    button(undefined, t.text('link.keep'), () => draft.replace(code)),
  ];

  return html`<div class="code card">
    <div class="card-title">
      ${props.codingChoices}
      ${iconButton('open', t.text('code.open'), () => chooseFile(props.onOpenFile))}
      ${iconButton('download', t.text('code.save'), save)}
    </div>
    ${isAbsent ? runnerNotice(t, props, 'absent') : nothing}
    ${keyed(
      `${id} ${coding} ${t.locale}`,
      html`<sea-battle-code
        .syntax=${language satisfies CodeElement['syntax']}
        .label=${t.text('code.label')}
        .scriptUrl=${props.scriptUrl}
        .value=${code}
        .highlights=${{ lines: errors.flatMap(({ line }) => line ?? []), characters: odd }}
        .onInput=${(typed: string) => draft.write(typed)}
        @keydown=${onKey}
        @drop=${{ handleEvent: (event: DragEvent) => event.dataTransfer?.files.length && event.preventDefault(), capture: true }}
      ></sea-battle-code>`,
    )}
    <div class="remarks" role="alert">${[
      draft.isHidden ? notice(t.text('code.shared'), sharedActions) : nothing,
      odd.length > 0 ? notice(t.text('code.odd', { count: odd.length }), fix) : nothing,
      props.isUnsaved ? html`<p class="note">${t.text('code.unsaved')}</p>` : nothing,
      errors.length > 0 ? errorList(t, errors) : nothing,
      runtimeNote(t, props),
    ]}</div>
    <div class="actions">
      ${button('play', t.text('code.run'), () => start('run'), { disabled: isAbsent || Boolean(job ?? board.error) })}
      ${job ? button('stop', t.text('stop'), stop, { primary: true }) : button('send', t.text('code.submit'), () => start('submit'), { primary: true, disabled: isAbsent })}
      ${jobActivity(t, props)}
    </div>
    ${draft.isHidden ? nothing : versions(t, draft)}
  </div>`;
}
