// `node scripts/pack-runtime.js NAME FOLDER`. Packing keeps a thread busy for many seconds, so the
// build gives it a process of its own.
import { writeRuntime } from './lib/runtimes.js';

const [name = '', folder = ''] = process.argv.slice(2);
await writeRuntime(name, folder);
