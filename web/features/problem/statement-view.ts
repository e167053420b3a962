import { html, nothing } from 'lit';
import type { Screen } from '../../app/views/screen.js';
import { button, paragraphs } from '../../ui/widgets/controls.js';

/** The lengths are compared first, as `text` may run to megabytes. */
const isRespacing = (text: string, original: string) =>
  text.length < 10 * original.length && text.replace(/\s/g, '') === original.replace(/\s/g, '');

function sample(screen: Screen, { input, output }: { input: string; output: string }, i: number) {
  const { t, bench, desk, editable, concealed } = screen;
  const title = t.text('statement.sample', { number: i + 1 });
  const load = () => {
    desk.change({ input, part: 0 });
    screen.host.renderRoot.querySelector('.stage')?.scrollIntoView({ block: 'nearest' });
  };
  const box = (label: string, text: string) =>
    html`<pre tabindex="0" role="group" aria-label="${title}: ${label}">${text}</pre>`;
  // An exercise may be set on the sample itself.
  const givesAnswerAway = concealed && bench.asksAnswer && isRespacing(desk.work.input, input);
  return html`<div class="sample">
    <div class="card-title">
      <h3>${title}</h3>
      ${editable ? button(undefined, t.text('statement.try'), load) : nothing}
    </div>
    <div class="sample-texts">
      ${box(t.text('input'), input)} ${givesAnswerAway ? nothing : box(t.text('output'), output)}
    </div>
  </div>`;
}

export function statement(screen: Screen) {
  const { t, desk } = screen;
  const { id, source, originalTitles, seconds, megabytes, samples } = desk.info;
  return html`<div class="statement">
    <h2>${t.problem(id, 'title')}</h2>
    <p class="source">
      ${source}${originalTitles[0] ? ` · «${originalTitles[0]}»` : nothing}<br />
      ${t.text('statement.limits', { seconds, megabytes })}
    </p>
    ${paragraphs(t.problem(id, 'statement'))}
    <h3>${t.text('input')}</h3>
    ${paragraphs(t.problem(id, 'input'))}
    <h3>${t.text('output')}</h3>
    ${paragraphs(t.problem(id, 'output'))} ${samples.map((each, i) => sample(screen, each, i))}
    <p class="source">${t.problem(id, 'credit')} ${t.text('statement.retold')}</p>
  </div>`;
}
