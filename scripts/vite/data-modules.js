/**
 * Makes modules whose default export is data that is worked out by the build.
 * @param {string} name The plugin's.
 * @param {Record<string, () => unknown>} modules By the name that imports each.
 * @returns {import('vite').Plugin}
 */
export const dataModules = (name, modules) => ({
  name,
  enforce: 'pre',
  resolveId: (id) => (Object.hasOwn(modules, id) ? `\0${id}` : null),
  load(id) {
    const content = id.startsWith('\0#') && modules[id.slice(1)];
    return content ? `export default ${JSON.stringify(content())};` : null;
  },
});
