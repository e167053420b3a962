/** The oldest that the page supports, by the names that Vite and MDN share. */
export const OLDEST_BROWSERS = { chrome: '109', firefox: '115', safari: '16.4' };
