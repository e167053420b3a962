/** A part of the app that is fetched when it is first needed. */
export class Lazy<Value> {
  value: Value | undefined;
  /** The network is gone, or a new deploy has removed the file. */
  failed = false;
  #loading: Promise<void> | undefined;

  constructor(private readonly fetch: () => Promise<Value>) {}

  /** Never rejects. */
  load(): Promise<void> {
    this.#loading ??= this.fetch().then(
      (value) => {
        this.value = value;
      },
      () => {
        this.failed = true;
      },
    );
    return this.#loading;
  }

  /** The part if it is here. Otherwise it is sent for, and `settled` hears the outcome. */
  want(settled: () => void): Value | undefined {
    if (!this.value && !this.failed) void this.load().then(settled);
    return this.value;
  }
}
