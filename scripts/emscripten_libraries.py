"""Builds the parts of Emscripten's system libraries that the core links with, into EM_CACHE.

Emscripten ships no libraries for link-time optimisation, and would compile all their 1300 sources
on the first link. A linker takes only the members that it needs, so leaving out the others gives
the same module in a fraction of the time.

If the link fails on an undefined symbol of the standard library, add the source that defines it.
A C function's source usually bears its name. All lie in Emscripten's folder, under system/lib.
"""

from fnmatch import fnmatchcase
from pathlib import Path

from tools import cache, shared, system_libs
from tools.settings import settings

# For each library, patterns for the names of its sources, without their endings.
SOURCES = {
    "libc": """
        _Exit __errno_location __fpclassifyl __lctrans __lockfile __overflow __stdio_exit __toread
        __towrite __uflow abort aligned_alloc btowc emscripten_get_heap_size floatscan fprintf
        fputwc fwide fwrite getpid intscan iswspace libc library_pthread_stub mbtowc ofl
        sbrk shgetc snprintf strtod strtol swprintf vfprintf vfwprintf vsnprintf vswprintf wcrtomb
        pthread_self* c_locale internal memchr memcmp strchr strchrnul strcmp strdup strerror strlen
        strnlen wcschr wcslen wcsnlen wcstod wcstol wctomb wmemchr wmemcmp
        __math_* ceil copysignl exp exp_data fabs fabsl floor fmod fmodl frexp frexpl ldexp llround
        log log10 log1p log2 log*_data log*_small lround pow pow_* round roundf scalbn scalbnl sqrt
        sqrt_data trunc
        """,
    "libc++-except": "functional hash memory new new_* optional stdexcept string variant",
    "libc++abi-except": """
        abort_message cxa_aux_runtime cxa_default_handlers cxa_exception cxa_exception_storage
        cxa_handlers cxa_personality cxa_virtual fallback_malloc private_typeinfo stdlib_exception
        stdlib_stdexcept stdlib_typeinfo
        """,
    "libcompiler_rt-wasm-sjlj": """
        __trap *ti3 *tf2 *tf3 fixtf?i float*sitf fp_mode stack_ops udivmodti4
        """,
    "libsockets": "socket",
    "libbulkmemory": "*",
    "libdlmalloc": "*",
    "libembind-rtti": "*",
    "libnoexit": "*",
    "libstubs": "*",
    "libunwind-except": "*",
    # For the referee's module, which has no JavaScript glue.
    "crt1_reactor": "*",
    "libstandalonewasm-memgrow": "*",
}


def build(library: system_libs.Library, patterns: list[str]) -> None:
    chosen = [
        path
        for path in library.get_files()
        if any(fnmatchcase(Path(path).stem, pattern) for pattern in patterns)
    ]
    library.get_files = lambda: chosen
    library.build(deterministic_paths=True)


def main() -> None:
    cache.setup()
    shared.check_sanity()
    settings.LTO = "full"
    libraries = system_libs.Library.get_all_variations()
    for name, patterns in SOURCES.items():
        build(libraries[name], patterns.split())


main()
