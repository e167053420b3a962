const COMMON_FLAGS = [
  '-O2',
  '-gline-tables-only',
  // An endless loop must run out of time, and not be optimised away.
  '-fno-finite-loops',
  // Clang's optimiser would break these slips, which GCC's usually lets pass: an overflow in a
  // hash, a cast between pointers, and a counter that starts with no value.
  '-fwrapv',
  '-fno-strict-aliasing',
  '-ftrivial-auto-var-init=zero',
  '-ftrivial-auto-var-init-max-size=16',
  '-DONLINE_JUDGE',
  '-D_WASI_EMULATED_PROCESS_CLOCKS',
  '-D_WASI_EMULATED_SIGNAL',
  '-isystem/include',
  // This also turns off the errors that are only warnings in GCC, such as narrowing in braces.
  '-Wno-everything',
  // High, because fixes.ts mends each use of a name.
  '-ferror-limit=100',
];

/** What newer standards removed, and older judges still have. */
const REMOVED_FEATURES = [
  ...['AUTO_PTR', 'BINDERS', 'RANDOM_SHUFFLE', 'UNARY_BINARY_FUNCTION'].map(
    (name) => `CXX17_REMOVED_${name}`,
  ),
  ...['BINDER_TYPEDEFS', 'NEGATORS', 'TYPE_TRAITS'].map((name) => `CXX20_REMOVED_${name}`),
];

// The build precompiles two headers, which are only valid under the very flags of a program.
export const CPP_FLAGS = [
  ...COMMON_FLAGS,
  '-std=gnu++20',
  '-fwasm-exceptions',
  // A function may end with no `return`, as long as its value is not used.
  '-fno-strict-return',
  '-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE',
  ...REMOVED_FEATURES.map((name) => `-D_LIBCPP_ENABLE_${name}`),
];

/**
 * Clang's check would refuse -fignore-exceptions, which changes only the generated code.
 * @param {string} file
 */
export const usingPrecompiled = (file) => ['-include-pch', file, '-Xclang', '-fno-validate-pch'];

export const C_FLAGS = [
  ...COMMON_FLAGS,
  '-xc',
  '-std=gnu17',
  // Otherwise an `inline` function that was not inlined would be undefined.
  '-fgnu89-inline',
  // For fixes.ts: `void main()` would compile, and then not be found.
  '-Werror=main-return-type',
];
