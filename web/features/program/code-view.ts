// The editor, with Run and Submit.
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { download as saveFile } from '../../lib/files.js';
import type { Translator } from '../../lib/translator.js';
import { fileNameOf, LANGUAGES } from '../../services/runner/languages/index.js';
import type { Diagnostic } from '../../services/runner/types.js';
import type { Refusal } from '../../services/state/refusal.js';
import type { CodeElement } from '../../ui/editor/code-element.js';
import { editorNotices, suspectCharacters } from '../../ui/editor/notices.js';
import { button, iconButton, linkButton } from '../../ui/widgets/controls.js';
import { notice } from '../../ui/widgets/status.js';
import type { CodeDraft } from './code-draft.js';
import { openFileButton } from './open-file-view.js';
import type { Submissions } from './submissions.js';
import type { SubmissionsData } from './submissions-data.js';

const ERRORS_SHOWN = 5;

export interface CodeProps {
  draft: CodeDraft;
  submissions: Submissions;
  errors: Diagnostic[];
  /** It stands under the buttons. */
  outcome: unknown;
  /** False where this copy of the app lacks the language. */
  canRun: boolean;
  codingChoices: unknown;
  fileRefusal: Refusal;
  scriptUrl: string | undefined;
  onOpenFile(file: File): unknown;
  onShowOutcome(): void;
}

/** None once the code has been edited, as their lines may have moved. */
export function errorsOf(
  { source, compileError, shown }: SubmissionsData,
  code: string,
): Diagnostic[] {
  if (source?.code !== code) return [];
  const fault = shown?.execution.fault;
  return compileError?.errors.slice(0, ERRORS_SHOWN) ?? (fault ? [fault] : []);
}

export function versionsView(t: Translator, draft: CodeDraft) {
  const links = draft
    .versions(t)
    .map(([name, code]) => linkButton(t.text(`code.${name}`), () => draft.replace(code)));
  return links.length > 0 && !draft.isHidden
    ? html`<p class="help versions">${t.text('code.restore')} ${links}</p>`
    : nothing;
}

export function codeView(t: Translator, props: CodeProps) {
  const { draft, submissions, errors, canRun } = props;
  const { coding, code } = draft.source(t);
  const { id, state: board } = submissions.inView;
  const { job } = submissions.state;
  const language = LANGUAGES[coding];
  const { comments } = language;

  const start = async (name: 'run' | 'submit') => {
    if (!canRun || submissions.state.job) return;
    props.onShowOutcome();
    if (name === 'run' && board.error) return;
    await submissions[name](draft.source(t));
    props.onShowOutcome();
  };
  // The editor has an undo of its own.
  const onKey = (event: KeyboardEvent) => {
    event.stopPropagation();
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    void start(event.shiftKey ? 'submit' : 'run');
  };
  const onInput = (typed: string) => {
    props.fileRefusal.withdraw();
    draft.write(typed);
  };
  // Stop takes Submit's place, so a double click would land on it.
  const stop = (event: Event) => (event as MouseEvent).detail < 2 && submissions.stop();
  const save = () => saveFile(new Blob([code]), fileNameOf(id, coding));
  const sharedActions = [
    button(undefined, t.text('link.back'), () => draft.discardShared()),
    button(undefined, t.text('link.keep'), () => draft.replace(code)),
  ];

  return html`<div class="code card">
    <div class="card-title">
      ${props.codingChoices}
      ${openFileButton(t, t.text('code.open'), props.fileRefusal, props.onOpenFile)}
      ${iconButton('download', t.text('code.save'), save)}
    </div>
    ${keyed(
      `${id} ${coding} ${t.locale}`,
      html`<sea-battle-code
        .t=${t}
        .syntax=${language satisfies CodeElement['syntax']}
        .label=${t.text('code.label')}
        .scriptUrl=${props.scriptUrl}
        .value=${code}
        .highlights=${{ lines: errors.flatMap(({ line }) => line ?? []), characters: suspectCharacters(code, comments) }}
        .onInput=${onInput}
        @keydown=${onKey}
        @drop=${{ handleEvent: (event: DragEvent) => event.dataTransfer?.files.length && event.preventDefault(), capture: true }}
      ></sea-battle-code>`,
    )}
    <div class="remarks" role="alert">${[
      draft.isHidden ? notice(t.text('code.shared'), sharedActions) : nothing,
      editorNotices(t, { code, comments, onFix: (fixed) => draft.write(fixed) }),
    ]}</div>
    <div class="actions">
      ${button('play', t.text('code.run'), () => start('run'), { disabled: !canRun || Boolean(job ?? board.error) })}
      ${job ? button('stop', t.text('stop'), stop, { primary: true }) : button('send', t.text('code.submit'), () => start('submit'), { primary: true, disabled: !canRun })}
    </div>
    ${props.outcome}
  </div>`;
}
