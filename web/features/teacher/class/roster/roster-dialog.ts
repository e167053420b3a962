import type { FeatureContext } from '../../../feature.js';
import type { Roster } from './roster.js';
import { RosterForm } from './roster-form.js';
import { rosterView } from './roster-view.js';
import './texts.js';

export { default as rosterStyles } from './roster.css?inline';

export interface RosterOwner {
  roster(): Roster | undefined;
  onApply(roster: Roster | undefined): void;
}

export function createRosterDialog(context: FeatureContext, owner: RosterOwner) {
  const { core, overlays } = context;
  // The form outlives its dialog, so that closing it or removing the roster loses no text.
  let kept: { form: RosterForm; roster: Roster | undefined } | undefined;

  function open(): void {
    const roster = owner.roster();
    const isCurrent = !roster || kept?.roster === roster;
    const form = (isCurrent && kept?.form) || new RosterForm(core, roster);
    kept = { form, roster };
    const apply = (applied: Roster | undefined) => {
      owner.onApply(applied);
      overlays.closeDialog();
    };
    const props = {
      form,
      onApply: () => apply(form.roster),
      onRemove: roster && (() => apply(undefined)),
    };
    overlays.openDialog({
      name: 'roster',
      title: 'roster.title',
      render: () => rosterView(context.t, props),
      onDrop: ([file]) => file && form.openFile(file),
    });
  }

  return { open };
}
