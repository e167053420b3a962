import type { Language } from '../language.js';

export const cpp = {
  id: 'cpp',
  name: 'C++',
  extensions: ['cpp', 'cc', 'cxx', 'c++', 'c'],
  kind: 'compiled',
  grammar: 'cpp',
  indent: '  ',
  comments: String.raw`//.*|/\*[^]*?\*/`,
} as const satisfies Language;
