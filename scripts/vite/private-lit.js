const STAND_IN = '({ trustedTypes: self.trustedTypes, ShadowRoot: self.ShadowRoot })';

/**
 * Lit keeps its versions and a cache on `globalThis`, and patches `Symbol`. A host page's globals
 * are not ours to touch, so Lit gets a stand-in with the two things that it reads from there.
 * @returns {import('vite').Plugin}
 */
export function keepLitPrivate() {
  return {
    name: 'keep-lit-private',
    transform(code, id) {
      if (!/node_modules\/(lit-html|lit-element|@lit\/reactive-element)\//.test(id)) return null;
      const own = code.replaceAll('globalThis', STAND_IN).replace('Symbol.metadata??=', '');
      return `const litPropertyMetadata = new WeakMap();\n${own}`;
    },
  };
}
