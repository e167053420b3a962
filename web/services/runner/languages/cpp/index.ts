import type { Language } from '../language.js';
import { portabilityNotes } from './portability.js';

export const cpp = {
  id: 'cpp',
  name: 'C++',
  runtime: 'cpp',
  extensions: ['cpp', 'cc', 'cxx', 'c++'],
  kind: 'compiled',
  grammar: 'cpp',
  indent: '  ',
  comments: String.raw`//.*|/\*[^]*?\*/|R"\([^]*?\)"`,
  portabilityNotes,
} as const satisfies Language;
