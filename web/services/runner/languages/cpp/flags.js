// The build precompiles bits/stdc++.h, which is only valid under the very flags of a program.
export const COMPILE_FLAGS = [
  '-std=c++20',
  '-O2',
  '-gline-tables-only',
  '-fno-exceptions',
  // An endless loop must run out of time, and not be optimised away.
  '-fno-finite-loops',
  '-DONLINE_JUDGE',
  '-D_WASI_EMULATED_PROCESS_CLOCKS',
  '-D_WASI_EMULATED_SIGNAL',
  '-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE',
  '-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE',
  '-D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION',
  '-isystem/include',
  // GCC only warns of these.
  '-Wno-c++11-narrowing',
  '-Wno-register',
  '-Wno-reserved-user-defined-literal',
  '-w',
  '-ferror-limit=10',
];
