import { loadBinary, type Part } from './binary.js';

/**
 * Fetches and compiles each of the core's modules once. They outlive a worker, so the next one
 * starts with the code that the browser has already optimised.
 */
export class CompiledModules {
  readonly #loads = new Map<Part, Promise<WebAssembly.Module>>();
  readonly #loaded = new Map<Part, WebAssembly.Module>();

  /** After a failure, the next call tries again. */
  load(part: Part): Promise<WebAssembly.Module> {
    const load = this.#loads.get(part) ?? this.#compile(part);
    this.#loads.set(part, load);
    return load;
  }

  ifLoaded(part: Part): WebAssembly.Module | undefined {
    return this.#loaded.get(part);
  }

  async #compile(part: Part): Promise<WebAssembly.Module> {
    try {
      const module = await WebAssembly.compile(await loadBinary(part));
      this.#loaded.set(part, module);
      return module;
    } catch (error) {
      this.#loads.delete(part);
      throw error;
    }
  }
}
