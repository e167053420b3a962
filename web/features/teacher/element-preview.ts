import { html, nothing } from 'lit';
import type { Settings } from './snippet.js';

const keepInside = (event: Event) => event.stopPropagation();

/** The element as students get it. It does not remember, so a trial leaves the teacher's work alone. */
export const elementPreview = (settings: Settings) =>
  html`<sea-battle
    class="preview"
    problem=${settings.problem ?? nothing}
    lang=${settings.lang ?? nothing}
    theme=${settings.theme ?? nothing}
    input=${settings.input ?? nothing}
    state=${settings.state ?? nothing}
    puzzle=${settings.puzzle ?? nothing}
    panels=${settings.panels ?? nothing}
    readonly=${settings.readonly ?? nothing}
    exercise=${settings.exercise ?? nothing}
    @seabattle-result=${keepInside}
    @seabattle-verdict=${keepInside}
  ></sea-battle>`;
