cmake_minimum_required(VERSION 3.25)

file(READ package.json package_json)
string(JSON package_version GET "${package_json}" version)
project(seabattle VERSION ${package_version} LANGUAGES CXX)

option(SEABATTLE_TESTS "Build the core's tests" OFF)
option(SEABATTLE_SANITIZE "Build with ASan and UBSan" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

add_compile_options(-Wall -Wextra -Wpedantic)
# A fused multiply-add rounds differently, and a seed must give the same result on every processor.
add_compile_options(-ffp-contract=off)
if(SEABATTLE_SANITIZE)
  # With no frame pointers ASan records a new, garbled stack for each allocation, and crawls.
  add_compile_options(-O1 -fno-omit-frame-pointer -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()
if(EMSCRIPTEN)
  add_compile_options(-msimd128 -fwasm-exceptions -flto)
  add_link_options(-msimd128 -fwasm-exceptions -flto)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  # The engine counts bits in its innermost loops. Processors have had the instruction since 2008.
  add_compile_options(-mpopcnt)
endif()

include(cmake/unity.cmake)

# In wasm, code is compiled for size unless it is listed as warm or hot. Warm code runs once for each
# cell or berth; hot code is where the time goes.
if(EMSCRIPTEN)
  set(hot -O3)
  set(warm -Os)
  set(small -Oz)
endif()

# The site downloads the code of `primary` at its start, and that of `secondary` when it is first
# called; see scripts/lib/split.js. Every other build has the two in one piece.
add_library(primary OBJECT)
add_library(secondary OBJECT)
include_directories(core)

# Globs, so that a new problem or file needs no line here. The first group that matches a file takes it.
add_unity_group(secondary frontier OPTIONS ${hot} GLOBS core/engine/frontier/*.cpp)
add_unity_group(secondary engine-methods OPTIONS ${hot} GLOBS core/engine/*/*.cpp)
add_unity_group(secondary engine OPTIONS ${warm} GLOBS core/engine/*.cpp)
add_unity_group(secondary features OPTIONS ${small} GLOBS core/lab/*.cpp core/game/*.cpp)
add_unity_group(secondary deduction OPTIONS ${hot} GLOBS core/puzzle/deduction/*.cpp)
add_unity_group(secondary puzzle OPTIONS ${warm} GLOBS core/puzzle/*.cpp)
add_unity_group(secondary comparison OPTIONS ${small} GLOBS core/similarity/*.cpp
  core/problems/gunner/ranking.cpp)
add_unity_group(secondary package OPTIONS ${small} GLOBS core/package/*.cpp
  core/problems/*/format.cpp)
add_unity_group(secondary puzzle-text OPTIONS ${warm} GLOBS core/formats/puzzle_text.cpp)
add_unity_group(secondary solitaire-problem OPTIONS ${small} GLOBS core/problems/solitaire/*.cpp
  EXCEPT core/problems/solitaire/info.cpp)
add_unity_group(secondary results OPTIONS ${small} GLOBS core/results/*.cpp)
add_unity_group(secondary variants OPTIONS ${small} GLOBS core/variants/*.cpp
  EXCEPT core/variants/find_problem.cpp)
add_unity_group(primary hot OPTIONS ${hot} GLOBS
  core/grid/bit_grid.cpp core/formats/field_text.cpp core/grid/ships.cpp
  core/scene/drawing.cpp core/text/scanner.cpp)
add_unity_group(primary grid OPTIONS ${warm} GLOBS
  core/base/*.cpp core/grid/*.cpp core/formats/*.cpp core/text/decode.cpp)
add_unity_group(primary scene OPTIONS ${small} GLOBS core/text/*.cpp core/scene/*.cpp)
add_unity_group(primary problems OPTIONS ${small} BATCH_SIZE 9 GLOBS core/problems/*/*.cpp)
add_unity_group(primary rest OPTIONS ${small} GLOBS core/*.cpp EXCEPT core/cli/*.cpp)

if(EMSCRIPTEN)
  # Enums get their JavaScript names from switches, so a missing case must fail the build.
  set(bindings ${small} -Werror=switch)
  add_unity_group(secondary feature-bindings OPTIONS ${bindings} GLOBS
    wasm/bindings/engine.cpp wasm/bindings/placement.cpp wasm/bindings/lab.cpp wasm/bindings/game*.cpp
    wasm/bindings/comparison.cpp wasm/bindings/puzzle_*.cpp
    wasm/bindings/package.cpp wasm/bindings/results.cpp
    wasm/bindings/solitaire*.cpp wasm/bindings/variants.cpp)
  add_unity_group(primary bindings OPTIONS ${bindings} GLOBS wasm/bindings/*.cpp)
  foreach(part primary secondary)
    file(GENERATE OUTPUT ${part}-objects.txt CONTENT "$<JOIN:$<TARGET_OBJECTS:${part}>,\n>")
  endforeach()

  # Of two functions with the same code the optimiser keeps the first, so `primary` must lead.
  add_executable(core_wasm $<TARGET_OBJECTS:primary> $<TARGET_OBJECTS:secondary>)
  set_target_properties(core_wasm PROPERTIES OUTPUT_NAME core)
  target_link_libraries(core_wasm PRIVATE embind)
  # The glue has no import.meta and no eval, so that it can run in a classic Blob worker.
  target_link_options(core_wasm PRIVATE
    -sMODULARIZE -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0 -sENVIRONMENT=web -sDYNAMIC_EXECUTION=0
    -sWASM_BIGINT -sALLOW_MEMORY_GROWTH -sFILESYSTEM=0 -sSTACK_SIZE=1MB
    -sINCOMING_MODULE_JS_API=instantiateWasm -sAUTO_NATIVE_LIBRARIES=0
    # The split finds each function by the name that it has in its object file.
    --emit-symbol-map -Wl,--no-demangle
    # Keeps the hot loops in functions of their own, which browsers can optimise between calls.
    -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=50)

  # The referee alone, with no glue, for the sandbox in which an interactive program runs.
  add_executable(referee_wasm wasm/referee/exports.cpp
    core/problems/gunner/referee.cpp core/grid/hidden_fleet.cpp core/grid/ships.cpp)
  set_target_properties(referee_wasm PROPERTIES OUTPUT_NAME referee SUFFIX .wasm)
  target_compile_options(referee_wasm PRIVATE ${small})
  target_link_options(referee_wasm PRIVATE -Os --no-entry
    -sWASM_BIGINT -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=1MB -sFILESYSTEM=0 -sAUTO_NATIVE_LIBRARIES=0)
  return()
endif()

# Both libraries are one header, so only their folder is taken from the toolchain.
set(toolchain_headers ${CMAKE_SOURCE_DIR}/.toolchain/env/include)

find_path(CLI11_INCLUDE_DIR CLI/CLI.hpp HINTS ${toolchain_headers} REQUIRED)
add_executable(seabattle)
# The command's own code does little work, and CLI11 is slow to optimise.
add_unity_group(seabattle cli OPTIONS -O1 GLOBS core/cli/*.cpp)
# The texts and programs of `seabattle package`. scripts/lib/package-sources.js gives them to the page.
file(GLOB embedded CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/core
  core/*/texts/*.json core/*/*/texts/*.json core/*/*/programs/model.cpp core/*/*/programs/model.py
  core/package/sources/*.* core/package/statement.css)
list(TRANSFORM embedded PREPEND core/ OUTPUT_VARIABLE embedded_files)
add_custom_command(OUTPUT embedded_sources.cpp
  COMMAND ${CMAKE_COMMAND} -DCORE=${PROJECT_SOURCE_DIR}/core "-DPATHS=${embedded}"
    -DOUTPUT=embedded_sources.cpp -P ${PROJECT_SOURCE_DIR}/cmake/embed_sources.cmake
  DEPENDS ${embedded_files} cmake/embed_sources.cmake VERBATIM)
target_sources(seabattle PRIVATE ${PROJECT_BINARY_DIR}/embedded_sources.cpp)
target_include_directories(seabattle SYSTEM PRIVATE ${CLI11_INCLUDE_DIR})
target_compile_definitions(seabattle PRIVATE SEABATTLE_VERSION="${PROJECT_VERSION}")
target_link_libraries(seabattle PRIVATE primary secondary)
install(TARGETS seabattle)
install(FILES LICENSE licenses/texts/cli11.txt DESTINATION share/licenses/seabattle)

if(SEABATTLE_TESTS)
  find_path(DOCTEST_INCLUDE_DIR doctest/doctest.h HINTS ${toolchain_headers} REQUIRED)
  add_executable(core_tests EXCLUDE_FROM_ALL)
  add_unity_group(core_tests doctest OPTIONS -O0 GLOBS tests/core/main.cpp)
  add_unity_group(core_tests engine-tests GLOBS tests/core/engine/*.cpp)
  add_unity_group(core_tests problem-tests GLOBS tests/core/problems/*.cpp)
  add_unity_group(core_tests puzzle-tests GLOBS tests/core/puzzle/*.cpp)
  add_unity_group(core_tests variant-tests GLOBS tests/core/variants/*.cpp)
  add_unity_group(core_tests other-tests GLOBS tests/core/*.cpp)
  target_include_directories(core_tests SYSTEM PRIVATE ${DOCTEST_INCLUDE_DIR})
  target_include_directories(core_tests PRIVATE tests/core)
  target_link_libraries(core_tests PRIVATE primary secondary)

  add_executable(levels_bench EXCLUDE_FROM_ALL tests/bench/levels.cpp)
  target_include_directories(levels_bench PRIVATE tests/core)
  target_link_libraries(levels_bench PRIVATE primary secondary)
endif()
