import type { Source } from '../../../../services/runner/languages/index.js';

export interface Entrant {
  /** As the table shows it. */
  name: string;
  /** The student's programs for `gunner` and its variants, in the order in which they are tried. */
  bots: Source[];
  /** One in a language that the page does not run counts too, so that it is not left out unsaid. */
  hasBot: boolean;
}
