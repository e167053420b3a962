import { signal } from '@preact/signals-core';
import { download, safeFileStem } from '../../../../lib/files.js';
import type { FeatureContext } from '../../../feature.js';
import { gradebookCsv, type KeyField, keyFields } from './gradebook-csv.js';
import { gradebookView } from './gradebook-view.js';
import type { GradeSheet, Separator } from './grades.js';

export { default as gradebookStyles } from './gradebook.css?inline';

export interface GradebookOwner {
  sheet(): GradeSheet;
  /** The one that the teacher chose last. */
  separator(): Separator | undefined;
  onSeparator(separator: Separator): void;
}

export function createGradebookDialog(context: FeatureContext, owner: GradebookOwner) {
  const field = signal<KeyField | undefined>(undefined);

  function render() {
    const sheet = owner.sheet();
    // The comma is what Moodle's form starts with.
    const choice = { field: field.value, separator: owner.separator() ?? 'comma' };
    const fileName = `${safeFileStem(`seabattle ${sheet.title || 'class'}`)}.csv`;
    return gradebookView(context.t, {
      sheet,
      ...choice,
      onField(chosen) {
        field.value = chosen;
      },
      onSeparator: (separator) => owner.onSeparator(separator),
      onSave: () => download(gradebookCsv(context.t, sheet, choice), fileName),
    });
  }

  function open(): void {
    field.value = keyFields(owner.sheet())[0];
    context.overlays.openDialog({ name: 'gradebook', title: 'gradebook.title', render });
  }

  return { open };
}
