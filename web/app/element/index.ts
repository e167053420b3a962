// `import 'seabattle/element'` defines <sea-battle>.
import { defineSeaBattle } from './define.js';

export type * from './public.js';

defineSeaBattle();
