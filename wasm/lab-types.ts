// Legacy names, which go with legacy-types.ts.
export type { LegacyLabSetup as LabSetup } from './legacy-types.js';
export type { Analysis as Study, FleetEntry, LabMode } from './page-types.js';
