import { readPackageSources } from '../../../scripts/lib/package-sources.js';

export default function callPackage(call, { packageFormats }) {
  const sources = readPackageSources();
  for (const [i, format] of packageFormats.entries()) {
    const options = { format, languages: ['ru'], seed: 'a', hasPoints: i > 0, minMegabytes: 0 };
    call('problemPackage', 'equation', options, sources);
    call('contestPackage', ['equation'], 'Cup', options, sources);
  }
}
