// The page's layers: app → features → ui, services → lib. Type-only imports count too.

/** @type {import('dependency-cruiser').IConfiguration} */
export default {
  options: { tsPreCompilationDeps: true, doNotFollow: { path: 'node_modules' } },
  forbidden: [
    { name: 'no-cycles', from: {}, to: { circular: true } },
    { name: 'wasm-is-below-the-page', from: { path: '^wasm/' }, to: { path: '^web/' } },
    {
      name: 'lib-imports-no-layer',
      from: { path: '^web/lib/' },
      to: { path: '^web/(app|features|ui|services)/' },
    },
    {
      name: 'ui-imports-only-lib',
      from: { path: '^web/ui/' },
      to: { path: '^web/(app|features|services)/' },
    },
    {
      name: 'services-import-only-lib',
      from: { path: '^web/services/' },
      to: { path: '^web/(app|features|ui)/' },
    },
    {
      name: 'features-do-not-import-app',
      from: { path: '^web/features/' },
      to: { path: '^web/app/' },
    },
    {
      name: 'no-feature-imports-another',
      from: { path: '^web/features/([^/]+)' },
      to: { path: '^web/features/[^/]+/', pathNot: '^web/features/$1/' },
    },
    {
      name: 'app-imports-only-the-index-of-a-feature',
      from: { path: '^web/app/' },
      to: { path: '^web/features/[^/]+/', pathNot: '^web/features/[^/]+/index\\.ts$' },
    },
    {
      name: 'a-feature-loads-when-opened',
      from: { path: '^web/features/[^/]+/index\\.ts$', pathNot: '^web/features/problem/' },
      to: {
        path: '^web/features/[^/]+/feature\\.ts$',
        dynamic: false,
        dependencyTypesNot: ['type-only'],
      },
    },
    {
      name: 'only-services-reach-the-worker',
      from: { path: '^web/', pathNot: '^web/services/core/' },
      to: { path: '^wasm/', pathNot: '^wasm/(types|[a-z-]+-types|error)\\.ts$' },
    },
    {
      name: 'state-takes-the-core-as-an-argument',
      from: { pathNot: '^web/app/element/' },
      to: { path: '^web/services/core/shared-core\\.ts$' },
    },
    {
      name: 'every-file-is-in-a-layer',
      from: {},
      to: { path: '^web/', pathNot: '^web/(app|features|ui|services|lib)/' },
    },
    {
      name: 'imports-resolve',
      from: {},
      // Vite makes the modules whose names start with `#`.
      to: { couldNotResolve: true, path: '^\\.' },
    },
  ].map((rule) => ({ ...rule, severity: 'error' })),
};
