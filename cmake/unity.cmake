# Unity builds. Most of a source's compile time goes on the standard headers and their templates,
# so sources are compiled in groups, each through one generated file that includes them all.
# Two sources of a group cannot define the same file-local name in the same namespace.
#
# CMake's own UNITY_BUILD is not used: it leaves out sources that have their own options, and it
# writes absolute paths, which would keep checkouts from sharing ccache's results.

# Sets `variable` to the sources that match the globs, as paths from the project's root. A glob
# that matches nothing is an error, so that a moved file cannot silently lose its options.
function(find_sources variable)
  set(all "")
  foreach(glob IN LISTS ARGN)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${glob})
    if(NOT found)
      message(FATAL_ERROR "No source matches ${glob}")
    endif()
    list(APPEND all ${found})
  endforeach()
  list(REMOVE_DUPLICATES all)
  # Models and starters are programs of their own.
  list(FILTER all EXCLUDE REGEX "^core/(problems|variants)/[^/]+/programs/")
  # So are the checkers and the validator that go into a package.
  list(FILTER all EXCLUDE REGEX "^core/package/sources/")
  set(${variable} ${all} PARENT_SCOPE)
endfunction()

# add_unity_group(target name GLOBS glob... [EXCEPT glob...] [OPTIONS option...] [BATCH_SIZE size])
# Adds to the target the matching sources that no earlier group has taken. With BATCH_SIZE, they
# are split into several files, which compile side by side.
function(add_unity_group target name)
  cmake_parse_arguments(PARSE_ARGV 2 group "" BATCH_SIZE "GLOBS;EXCEPT;OPTIONS")
  find_sources(sources ${group_GLOBS})
  find_sources(excepted ${group_EXCEPT})
  get_property(taken GLOBAL PROPERTY unity_sources)
  list(REMOVE_ITEM sources "" ${excepted} ${taken})
  set_property(GLOBAL APPEND PROPERTY unity_sources ${sources})

  list(LENGTH sources count)
  if(NOT group_BATCH_SIZE)
    set(group_BATCH_SIZE ${count})
  endif()
  set(first 0)
  while(first LESS count)
    list(SUBLIST sources ${first} ${group_BATCH_SIZE} batch)
    list(TRANSFORM batch REPLACE ".+" "#include \"\\0\"  // NOLINT(bugprone-suspicious-include)\n")
    string(JOIN "" text ${batch})
    # Clang's static analyser looks into included sources only under a file with this name.
    set(file ${PROJECT_BINARY_DIR}/unity/UnifiedSource-${name}-${first}.cpp)
    file(CONFIGURE OUTPUT ${file} CONTENT "${text}")
    set_source_files_properties(${file} PROPERTIES
      COMPILE_OPTIONS "${group_OPTIONS}" INCLUDE_DIRECTORIES ${PROJECT_SOURCE_DIR})
    target_sources(${target} PRIVATE ${file})
    math(EXPR first "${first} + ${group_BATCH_SIZE}")
  endwhile()
endfunction()
