// Formatters, linters and the type checker. With --fix, formats and stops there. With paths, runs
// clang-tidy on the C++ sources under them and nothing else.
import { format, lint } from './lib/linters.js';
import { main } from './lib/stages.js';
import { tidy } from './lib/tidy.js';

const words = process.argv.slice(2);
await main(() => {
  if (words.includes('--fix')) return format();
  return words.length > 0 ? tidy({ paths: words }) : lint();
});
