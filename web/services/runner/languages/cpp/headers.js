// For the build: the headers that are made, and not kept in include/.

/** @param {string[]} names */
const including = (...names) => names.map((name) => `#include <${name}>\n`).join('');

const PB_DS = including('ext/pb_ds/assoc_container.hpp');
const TR1 = 'namespace std::tr1 { using namespace std; }\n';

/**
 * @param {string[]} names
 * @param {string} text
 */
const all = (names, text) => Object.fromEntries(names.map((name) => [name, text]));

/** Headers of other compilers that templates include, each with what it gives here. */
const FORWARDING_HEADERS = {
  ...all(
    ['tree_policy', 'hash_policy', 'trie_policy', 'list_update_policy', 'exception']
      .concat('detail/standard_policies')
      .map((name) => `ext/pb_ds/${name}.hpp`),
    PB_DS,
  ),
  'bits/extc++.h':
    including('bits/stdc++.h', 'ext/numeric', 'ext/rope', 'ext/pb_ds/priority_queue.hpp') + PB_DS,
  ...all(['ext/algorithm', 'bits/stl_algo.h', 'bits/stl_algobase.h'], including('algorithm')),
  'ext/functional': including('functional'),
  'tr1/unordered_map': including('unordered_map') + TR1,
  'tr1/unordered_set': including('unordered_set') + TR1,
  ...all(['stdafx.h', 'pch.h'], including('stdio.h', 'tchar.h')),
  ...all(['intrin.h', 'immintrin.h', 'x86intrin.h', 'emmintrin.h', 'xmmintrin.h'], ''),
  ...all(['io.h', 'dos.h', 'direct.h'], ''),
  'process.h': including('stdlib.h'),
};

const BESSEL_FUNCTIONS = ['j0', 'j1', 'jn', 'y0', 'y1', 'yn'];

/** Declares the Bessel functions under other names, since programs give theirs to coordinates. */
const MATH = [
  ...BESSEL_FUNCTIONS.map(
    (name) => `#pragma push_macro("${name}")\n#undef ${name}\n#define ${name} __bessel_${name}`,
  ),
  '#include_next <math.h>',
  ...BESSEL_FUNCTIONS.map((name) => `#pragma pop_macro("${name}")`),
].join('\n');

/**
 * Changes to headers of libc++: a text that each must have, and what replaces it.
 * @type {Record<string, [from: RegExp, to: string]>}
 */
const PATCHES = {
  // Before C++20, `cin >> text + 1` compiled, and `cin >> row` did not stop short of a full row.
  istream: [
    /^#\s*if _LIBCPP_STD_VER >= 20(?=\s+template <class _CharT, class _Traits, size_t _Np>)/m,
    '#if 0',
  ],
  bitset: [
    /^class bitset : .*\npublic:$/m,
    `$&
  size_t _Find_next(size_t __after) const {
    auto __first = this->__make_iter(0), __last = this->__make_iter(_Size);
    return __after + 1 >= _Size ? _Size : std::find(__first + (__after + 1), __last, true) - __first;
  }
  size_t _Find_first() const { return _Find_next(-1); }`,
  ],
  // GCC's algorithms take an `operator<` that is not const.
  '__algorithm/comp.h': [
    /^struct __less<void, void> \{$/m,
    `$&
  template <class _Tp>
    requires(requires(_Tp& __x) { __x < __x; } && !requires(const _Tp& __x) { __x < __x; })
  constexpr bool operator()(const _Tp& __x, const _Tp& __y) const {
    return const_cast<_Tp&>(__x) < const_cast<_Tp&>(__y);
  }`,
  ],
};

/**
 * Each header's text by its name.
 * @param {(name: string) => string} readOriginal gives a header of libc++
 * @returns {Record<string, string>}
 */
export function madeHeaders(readOriginal) {
  const patched = Object.entries(PATCHES).map(([name, [from, to]]) => {
    const original = readOriginal(name);
    if (!from.test(original)) throw new Error(`libc++'s <${name}> no longer has ${from}`);
    return [name, original.replace(from, to)];
  });
  return { ...FORWARDING_HEADERS, 'math.h': MATH, ...Object.fromEntries(patched) };
}
