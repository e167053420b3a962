# Writes the C++ source of core/cli/embedded_sources.hpp, so that the command needs no other file.
#
#   cmake -DCORE=folder -DPATHS=path;... -DOUTPUT=file -P embed_sources.cmake
#
# The paths are from CORE. A file texts/LANGUAGE.json is parsed here; any other is kept whole.

function(append_row table)
  set(row "")
  # By number, as a list would split a text at its semicolons.
  foreach(i RANGE 1 3)
    if(i LESS ARGC)
      string(APPEND row "R\"embedded(${ARGV${i}})embedded\", ")
    endif()
  endforeach()
  set(${table} "${${table}}    {${row}},\n" PARENT_SCOPE)
endfunction()

foreach(path IN LISTS PATHS)
  file(READ ${CORE}/${path} content)
  if(NOT path MATCHES "texts/([a-z]+)\\.json$")
    append_row(files ${path} "${content}")
    continue()
  endif()
  set(language ${CMAKE_MATCH_1})
  string(JSON count LENGTH "${content}")
  set(rows "")
  set(i 0)
  while(i LESS count)
    string(JSON key MEMBER "${content}" ${i})
    string(JSON text GET "${content}" "${key}")
    append_row(rows ${language} "${key}" "${text}")
    math(EXPR i "${i} + 1")
  endwhile()
  string(APPEND texts "${rows}")
endforeach()

file(WRITE ${OUTPUT} "#include \"cli/embedded_sources.hpp\"

namespace {
constexpr const char* kTexts[][3] = {\n${texts}};
constexpr const char* kFiles[][2] = {\n${files}};
}  // namespace

seabattle::package::Sources seabattle::cli::embedded_sources() {
  package::Sources sources;
  for (const auto& [language, key, text] : kTexts) sources.texts[language][key] = text;
  for (const auto& [path, text] : kFiles) sources.files[path] = text;
  return sources;
}
")
