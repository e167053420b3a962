import { Store } from './store.js';

/** A module that is fetched when it is first needed. */
export class Lazy<Value> extends Store<{ value?: Value; failed?: boolean }> {
  #loading: Promise<Value | undefined> | undefined;

  constructor(private readonly fetch: () => Promise<Value>) {
    super({});
  }

  /** Resolves to undefined if the network is gone, or a new deploy has removed the file. */
  load(): Promise<Value | undefined> {
    this.#loading ??= this.fetch()
      .then(
        (value) => this.update({ value }),
        () => this.update({ failed: true }),
      )
      .then(() => this.state.value);
    return this.#loading;
  }

  /** The module if it has loaded. Otherwise starts to load it. */
  get(): Value | undefined {
    void this.load();
    return this.state.value;
  }
}
