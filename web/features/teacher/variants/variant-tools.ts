// What the teachers' page does with variants: makes one, and gives its link and its model solution.
import './texts.js';
import { html, nothing } from 'lit';
import type { ProblemInfo } from '../../../../wasm/types.js';
import { isVariantId } from '../../../lib/problem-id.js';
import codeStyles from '../../../ui/editor/code.css?inline';
import fleetStyles from '../../../ui/fleet/fleet.css?inline';
import { openShapeDialog } from '../../../ui/fleet/shape-dialog.js';
import { button } from '../../../ui/widgets/controls.js';
import type { FeatureContext } from '../../feature.js';
import { makerView } from './maker-view.js';
import { openModel } from './model-dialog.js';
import { VariantMaker } from './variant-maker.js';
import ownStyles from './variants.css?inline';

export const variantStyles = codeStyles + fleetStyles + ownStyles;

export function variantTools(context: FeatureContext) {
  const { app, core, overlays } = context;
  const maker = new VariantMaker(core);

  /** `onDone` gets the variant, or nothing if the maker is closed. */
  function showMaker(onDone: (id?: string) => void): void {
    const render = () =>
      makerView(context.t, {
        maker,
        theme: app.options.theme,
        onDrawShip: () =>
          openShapeDialog(
            context,
            (drawing) => maker.addShip(drawing),
            () => showMaker(onDone),
          ),
        async onUse(id) {
          await app.open(id, undefined, 'teacher');
          onDone(id);
        },
      });
    overlays.openDialog({ name: 'maker', title: 'maker.title', render, onClose: () => onDone() });
  }

  function openMaker(onDone: (id?: string) => void): void {
    void maker.open(app.openProblem?.id ?? '');
    showMaker(onDone);
  }

  /** An exercise has no teachers' page, and hides the answers until a program passes. */
  function copyLink(site: string, problem: string): Promise<void> {
    const url = new URL(site);
    url.search = String(
      new URLSearchParams({ problem, lang: context.t.locale, exercise: 'program' }),
    );
    return overlays.copy(url.href);
  }

  function variantBar(info: ProblemInfo) {
    const { t, siteUrl, page } = context;
    const site = page?.isSingleFile ? undefined : siteUrl;
    return html`<div class="variant-bar">
      <code>${info.id}</code>
      ${site ? button('copy', t.text('maker.link'), () => copyLink(site, info.id)) : nothing}
      ${info.hasOwnRules ? button('bulb', t.text('maker.model'), () => openModel(context, info)) : nothing}
    </div>`;
  }

  /** The maker shows answers, so an exercise has neither it nor the model. */
  return {
    openMaker,
    makerButton: () =>
      app.options.exercise
        ? nothing
        : button('sliders', context.t.text('maker.title'), () =>
            openMaker(() => overlays.closeDialog()),
          ),
    bar() {
      const info = app.openProblem?.info;
      return info && isVariantId(info.id) && !app.options.exercise ? variantBar(info) : nothing;
    },
  };
}
