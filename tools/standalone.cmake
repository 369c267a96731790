# Usage: cmake -DBUILD=FOLDER -P standalone.cmake
#
# Writes a CTest file into FOLDER/standalone, with a test for each source that the build compiles
# as part of a unity unit. The test compiles that source by itself, with the unit's flags, and
# generates no code. Its label is the target's name. The build compiles every other source alone.
cmake_minimum_required(VERSION 3.22)

cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH root)
file(READ ${BUILD}/compile_commands.json units)
string(JSON count LENGTH "${units}")
math(EXPR last "${count} - 1")

set(tests "")
set(checked "")
foreach(index RANGE ${last})
  string(JSON unit GET "${units}" ${index} file)
  if(NOT unit MATCHES "/([^/]+)\\.dir/Unity/[^/]+$")
    continue()
  endif()
  set(target ${CMAKE_MATCH_1})
  file(STRINGS ${unit} sources REGEX "^#include \"" ENCODING UTF-8)
  list(TRANSFORM sources REPLACE "^#include \"(.*)\"$" "\\1")
  list(LENGTH sources source_count)
  if(source_count EQUAL 1)
    continue()
  endif()

  # The command ends with "-o OBJECT -c UNIT", which is left out.
  string(JSON command GET "${units}" ${index} command)
  separate_arguments(words UNIX_COMMAND "${command}")
  list(FIND words -o output_flag)
  list(SUBLIST words 0 ${output_flag} words)
  list(JOIN words "]==] [==[" compiler)

  foreach(source IN LISTS sources)
    if(NOT source IN_LIST checked)
      list(APPEND checked ${source})
      cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${root} OUTPUT_VARIABLE name)
      string(APPEND tests
             "add_test([==[${name}]==] [==[${compiler}]==] -fsyntax-only [==[${source}]==])\n"
             "set_tests_properties([==[${name}]==] PROPERTIES LABELS ${target})\n")
    endif()
  endforeach()
endforeach()
file(WRITE ${BUILD}/standalone/CTestTestfile.cmake "${tests}")
