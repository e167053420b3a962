import type { Language } from '../language.js';

export const python = {
  id: 'python',
  name: 'Python',
  extensions: ['py', 'pyw'],
  kind: 'interpreted',
  grammar: 'python',
  indent: '    ',
  comments: `#.*|"""[^]*?"""|'''[^]*?'''`,
} as const satisfies Language;
