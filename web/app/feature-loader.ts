import type { Feature, FeatureContext, FeatureInstance, TabView } from '../features/feature.js';
import { problem } from '../features/problem/index.js';
import { Store } from '../lib/store.js';
import type { AppState } from '../services/state/app-state.js';
import { MISSING_PART } from '../services/state/notices.js';
import { FEATURES } from './features.js';

interface Loaded {
  instance: FeatureInstance;
  styles: string;
}

export const featureOf = (tab: string) => FEATURES.find(({ id }) => id === tab);

export const labelOf = (tab: NonNullable<Feature['tab']>, app: AppState) =>
  (app.assignment.isSet && tab.assignmentLabel) || tab.label;

/** Loads one element's features, each when it is first needed. */
export class FeatureLoader extends Store<{ loaded: Record<string, Loaded> }> {
  readonly #loading = new Map<string, Promise<FeatureInstance | undefined>>();

  constructor(private readonly context: FeatureContext) {
    super({ loaded: {} });
    // Other tabs show its panels, and so need its styles.
    void this.#load(problem);
  }

  /** The view of the open tab. Reading it starts to load that tab's feature. */
  get tab(): TabView | undefined {
    const feature = featureOf(this.context.app.state.tab);
    return feature && this.instanceOf(feature)?.tab;
  }

  /** Undefined until it has loaded, which this call starts. */
  instanceOf<Instance extends FeatureInstance>(feature: Feature<Instance>): Instance | undefined {
    void this.#load(feature);
    return this.state.loaded[feature.id]?.instance as Instance | undefined;
  }

  /** Runs a command of a feature. If the feature does not load, a notice says so. */
  async run<Instance extends FeatureInstance>(
    feature: Feature<Instance>,
    command: (instance: Instance) => unknown,
  ): Promise<void> {
    const instance = await this.#load(feature);
    if (instance) await command(instance as Instance);
  }

  suspend(): void {
    for (const { instance } of Object.values(this.state.loaded)) instance.suspend?.();
  }

  #load(feature: Feature): Promise<FeatureInstance | undefined> {
    const loading = this.#loading.get(feature.id) ?? this.#create(feature);
    this.#loading.set(feature.id, loading);
    return loading;
  }

  async #create(feature: Feature): Promise<FeatureInstance | undefined> {
    const texts = feature === problem ? undefined : import('../services/texts/secondary.js');
    const [module] = await Promise.all([feature.load(), texts]).catch(() => []);
    if (!module) {
      this.context.app.notices.set('part', MISSING_PART);
      return undefined;
    }
    const instance = module.create(this.context);
    const loaded = { ...this.state.loaded, [feature.id]: { instance, styles: module.styles } };
    this.update({ loaded });
    return instance;
  }
}
