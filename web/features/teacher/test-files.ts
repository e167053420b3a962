import { strToU8, zipSync } from 'fflate';
import type { TestNaming } from '../../../wasm/page-types.js';
import type { Core } from '../../services/core/core.js';
import { testFiles } from '../../services/core/queries.js';

export async function zipTests(core: Core, problem: string, naming: TestNaming): Promise<Blob> {
  const files = await testFiles(core, problem, naming);
  const entries = files.map(({ path, text }) => [path, strToU8(text)]);
  const zip = zipSync(Object.fromEntries(entries), { level: 1 }) as Uint8Array<ArrayBuffer>;
  return new Blob([zip], { type: 'application/zip' });
}
