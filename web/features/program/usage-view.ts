// The most time and memory that a submission took, beside the limits.
import { html, nothing } from 'lit';
import type { Translator } from '../../lib/translator.js';
import { memoryNotes } from '../../services/judge/notes.js';
import type { TestResult } from '../../services/judge/test-result.js';
import { LANGUAGES, type LanguageId } from '../../services/runner/languages/index.js';

export const megabytesText = (t: Translator, megabytes: number) =>
  t.text('results.memory', { size: t.decimal(megabytes, 1) });

const megabytesOf = ({ memory }: TestResult) => memory?.megabytes ?? 0;

export function usageView(t: Translator, results: TestResult[], coding: LanguageId) {
  const [largest] = [...results].sort((a, b) => megabytesOf(b) - megabytesOf(a));
  if (!largest) return nothing;
  const { seconds, megabytes, isSource } = largest.limits.stated;
  const { name: language, kind } = LANGUAGES[coding];
  const time = Math.round(Math.max(...results.map(({ execution }) => execution.milliseconds)));
  const row = (title: string, used: string, limit: string) =>
    html`<div>
      <dt>${title}</dt>
      <dd><b>${used}</b> <span class="help">(${t.text(isSource ? 'results.limit' : 'results.limit-ours', { limit })})</span></dd>
    </div>`;
  const timeRow = row(
    t.text('results.longest'),
    t.text('results.time', { time }),
    t.text('results.seconds', { seconds: t.number(String(seconds)) }),
  );
  const memoryRow = row(
    t.text(kind === 'interpreted' ? 'results.peak-less' : 'results.peak', { language }),
    megabytesText(t, megabytesOf(largest)),
    t.text('results.memory', { size: megabytes }),
  );
  return html`<dl class="usage">${timeRow}${largest.memory ? memoryRow : nothing}</dl>
    ${memoryNotes(t, largest).map(({ text }) => html`<p class="note">${text}</p>`)}`;
}
