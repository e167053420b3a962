import type { Language } from '../language.js';

export const python = {
  id: 'python',
  name: 'Python',
  runtime: 'python',
  extensions: ['py', 'pyw'],
  kind: 'interpreted',
  grammar: 'python',
  indent: '    ',
  comments: `#.*|"""[^]*?"""|'''[^]*?'''`,
  portabilityNotes: (_code: string) => [],
} as const satisfies Language;
