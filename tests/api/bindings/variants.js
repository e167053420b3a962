import { join } from 'node:path';
import { root } from '../../../scripts/lib/run.js';
import { textsIn } from '../../../scripts/lib/texts.js';

export default function callVariants(call) {
  const templates = textsIn([join(root, 'core')], 'en');
  for (const id of call('families')) {
    const drawn = call('variant', id, 'autumn');
    call('problemInfo', call('withSeed', drawn, 'private'));
    call('problemTexts', drawn, templates);
    call('variantProgram', drawn, 'model.py', '');
    const { family, fleet, touchings, rows, columns, seed } = call('variantForm', id);
    for (const touching of touchings) {
      call('variantForm', call('makeVariant', { family, fleet, touching, rows, columns, seed }));
    }
  }
}
