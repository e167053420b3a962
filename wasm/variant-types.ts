// The worker's functions for variants. Each rejects with the reason for a refusal.
import type { Touching } from './types.js';

/** What a teacher chooses. */
export interface VariantSettings {
  /** The stock problem's id. */
  family: string;
  /** Ships with spaces between, as the Lab has them. */
  fleet: string;
  touching: Touching;
  rows: number;
  columns: number;
  /** Empty for the default tests. */
  seed: string;
}

export interface VariantForm extends VariantSettings {
  /** What `fleet` holds: one ship, an exact fleet, or shapes of which any number will do. */
  kind: 'ship' | 'fleet' | 'shapes';
  /** The rules that the family offers. */
  touchings: Touching[];
  /** False if `rows` and `columns` are those of the largest field. */
  isSizeFixed: boolean;
  stockSolutionPasses: boolean;
}

export interface VariantFunctions {
  /** The id of a variant drawn from the seed. */
  variant(id: string, seed: string): string;
  /** The id of the same problem with the tests of this seed, or with the default ones if it is empty. */
  withSeed(id: string, seed: string): string;
  families(): string[];
  /** Of a family's stock problem, or of its variant. */
  variantForm(id: string): VariantForm;
  /** The canonical id. */
  makeVariant(settings: VariantSettings): string;
  /**
   * Any problem's statement. `templates` holds one language's texts of the stock problem and of
   * core/variants. The keys are title, question, statement, input, output, credit and invitation,
   * and for a variant also subtitle.
   */
  problemTexts(id: string, templates: Record<string, string>): Record<string, string>;
  /** `source` is the family's program `fileName`. It is unchanged without own rules. */
  variantProgram(id: string, fileName: string, source: string): string;
}
