# The pinned toolchain. `npm start` and `npm test` install it into the per-user cache.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - emscripten=3.1.58
  # An older build of the same Emscripten pulls in clang 10, which cannot compile it.
  - clang=19.1.7
  - clang-tools=19.1.7
  - clang-format=19.1.7
  - python=3.12
  - nodejs=22
  - cmake=4.4.4
  - ninja=1.13.2
  - ccache=4.14
  - doctest=2.4.12
  - cli11=2.6.2
  - actionlint=1.7.12
  - ruff=0.16.9
