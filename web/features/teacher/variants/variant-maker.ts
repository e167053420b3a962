import type { FleetEntry } from '../../../../wasm/lab-types.js';
import type { Remark } from '../../../../wasm/types.js';
import type { VariantForm } from '../../../../wasm/variant-types.js';
import { LatestRequest } from '../../../lib/latest-request.js';
import { familyOf } from '../../../lib/problem-id.js';
import { randomSeed } from '../../../lib/random.js';
import { Store } from '../../../lib/store.js';
import { type Core, toRemark } from '../../../services/core/core.js';
import { shipNotation } from '../../../services/core/queries.js';

/** On offer where ships are picked and not counted. */
const COMMON_SHIPS = '1 2 3 4 5 L3 L5 L7';

type Settings = Pick<VariantForm, 'fleet' | 'touching' | 'rows' | 'columns' | 'seed'>;

interface MakerData {
  families: string[];
  /** As the teacher has it, which may be refused. */
  form: VariantForm | undefined;
  /** The ships of the last fleet that could be read, and the common ships with them. */
  fleet: FleetEntry[];
  palette: FleetEntry[];
  fleetError: Remark | undefined;
  /** The last variant that was made. It is the form's unless `isPending` or there is a refusal. */
  made: { id: string; stockSolutionPasses: boolean } | undefined;
  isPending: boolean;
  refusal: Remark | undefined;
  /** The text that a variant is drawn from. The form's `seed` is that of the tests. */
  word: string;
}

/** The form in which a teacher makes a variant. The core makes or refuses it after each change. */
export class VariantMaker extends Store<MakerData> {
  readonly #requests = new LatestRequest();
  /** Each family's form as the teacher left it. */
  readonly #forms = new Map<string, VariantForm>();

  constructor(private readonly core: Core) {
    super({
      families: [],
      form: undefined,
      fleet: [],
      palette: [],
      fleetError: undefined,
      made: undefined,
      isPending: false,
      refusal: undefined,
      word: '',
    });
  }

  /** The id that the form stands for. */
  get id(): string | undefined {
    const { made, isPending, refusal, fleetError } = this.state;
    return isPending || refusal || fleetError ? undefined : made?.id;
  }

  /** Starts from a problem or a variant. One that is in no family gives way to the first family. */
  open(id: string): Promise<void> {
    return this.#show(async () => {
      const families = await this.core.call('families', []);
      this.update({ families });
      const start = families.includes(familyOf(id)) ? id : (families[0] ?? id);
      return this.#forms.get(start) ?? this.core.call('variantForm', [start]);
    });
  }

  /** With no word, each call draws another variant. */
  draw(): Promise<void> {
    const { family = '', seed = '' } = this.state.form ?? {};
    const word = this.state.word.trim() || String(randomSeed());
    return this.#show(async () => {
      const id = await this.core.call('variant', [family, word]);
      return { ...(await this.core.call('variantForm', [id])), seed };
    });
  }

  setWord(word: string): void {
    this.update({ word });
  }

  async change(settings: Partial<Settings>): Promise<void> {
    const form = this.state.form && { ...this.state.form, ...settings };
    if (!form) return;
    this.update({ form });
    await this.#show(async () => form);
  }

  /** Resolves to why the drawing is refused, or to undefined once it is in the fleet. */
  async addShip(drawing: string): Promise<Remark | undefined> {
    try {
      const ship = await shipNotation(this.core, drawing);
      const { form } = this.state;
      await this.change({ fleet: form?.kind === 'ship' ? ship : `${form?.fleet} ${ship}`.trim() });
      return undefined;
    } catch (error) {
      return toRemark(error);
    }
  }

  async #show(findForm: () => Promise<VariantForm>): Promise<void> {
    const signal = this.#requests.next();
    this.update({ isPending: true });
    try {
      const form = await findForm();
      signal.throwIfAborted();
      this.#forms.set(form.family, form);
      const ships = await this.#describe(form.fleet, signal);
      signal.throwIfAborted();
      this.update({ form, ...ships });
      const made = ships.fleetError ? this.state.made : await this.#make(form, signal);
      signal.throwIfAborted();
      this.update({ made, refusal: undefined, isPending: false });
    } catch (error) {
      if (!signal.aborted) this.update({ refusal: toRemark(error), isPending: false });
    }
  }

  async #describe(text: string, signal: AbortSignal): Promise<Partial<MakerData>> {
    const describe = (fleet: string) => this.core.call('describeFleet', [fleet], { signal });
    try {
      const fleet = await describe(text);
      const palette = await describe([COMMON_SHIPS, ...fleet.map(({ name }) => name)].join(' '));
      return { fleet, palette, fleetError: undefined };
    } catch (error) {
      return { fleetError: toRemark(error) };
    }
  }

  async #make(form: VariantForm, signal: AbortSignal): Promise<MakerData['made']> {
    const id = await this.core.call('makeVariant', [form], { signal });
    const { stockSolutionPasses } = await this.core.call('variantForm', [id], { signal });
    return { id, stockSolutionPasses };
  }
}
