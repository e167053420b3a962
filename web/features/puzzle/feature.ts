import { html } from 'lit';
import { Translator } from '../../lib/translator.js';
import type { FeatureContext, FeatureInstance } from '../feature.js';

Translator.addTexts(import.meta.glob('./texts/*.json', { eager: true, import: 'default' }));

export const styles = '';

export function create(context: FeatureContext): FeatureInstance {
  return { tab: { columns: () => html`<p class="help">${context.t.text('puzzle.rules')}</p>` } };
}
