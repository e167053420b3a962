// What the page and the core exchange about whole problems for a judge; see docs/packages.md.
import type { TestFile } from './page-types.js';

export type PackageFormat = 'icpc' | 'polygon';

export interface PackageOptions {
  format: PackageFormat;
  /** One or more of `en`, `ru` and `kk`. The first names the problem. */
  languages: string[];
  /** The tests' private seed, in place of the id's own. One of the two must be given. */
  seed: string;
  /** Points for groups of tests. Without them the problem is pass-fail. */
  hasPoints: boolean;
  /** Raises a memory limit that is lower. */
  minMegabytes: number;
}

/** The module `#package-sources`. */
export interface PackageSources {
  /** By language. */
  texts: Record<string, Record<string, string>>;
  /** By path from core/. */
  files: Record<string, string>;
}

export interface ProblemPackage {
  /** Of [a-z0-9]+: the name for its zip, which must have the files at its root. */
  name: string;
  files: TestFile[];
}

export interface ContestPackage {
  /** Named `a`, `b` and so on. */
  packages: ProblemPackage[];
  /** A booklet for each language, and a note for the jury. */
  files: TestFile[];
}

export interface PackageFunctions {
  problemPackage(id: string, options: PackageOptions, sources: PackageSources): ProblemPackage;
  /** From 1 to 26 problems. The title may be empty. Reports progress. */
  contestPackage(
    ids: string[],
    title: string,
    options: PackageOptions,
    sources: PackageSources,
  ): ContestPackage;
}
