option(SUREFOOT_WERROR "Treat warnings as errors" OFF)
option(SUREFOOT_UNITY "Compile many sources as one unit, for a faster build and a faster step" ON)

if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
endif()

if(CMAKE_SIZEOF_VOID_P EQUAL 4 AND NOT EMSCRIPTEN)
  include(CheckCXXSymbolExists)
  check_cxx_symbol_exists(__i386__ "" SUREFOOT_HAS_X87)
endif()

# The flags of all our own code. None of them reaches a user's targets.
function(surefoot_own_target target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF
                        UNITY_BUILD "${SUREFOOT_UNITY}" UNITY_BUILD_BATCH_SIZE 0)
  if(MSVC)
    target_compile_options(${target} PRIVATE /W4 /fp:precise /utf-8
                           $<$<BOOL:${SUREFOOT_WERROR}>:/WX>)
    # MSVC fuses a multiply and an add only when asked to, but clang-cl does so under /fp:precise.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:Clang>:/clang:-ffp-contract=off>)
    target_compile_definitions(${target} PRIVATE NOMINMAX _CRT_SECURE_NO_WARNINGS)
  else()
    # A fused multiply-add rounds differently, and only some processors have one.
    target_compile_options(${target} PRIVATE -ffp-contract=off -fno-fast-math -fno-math-errno
                           -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                           $<$<BOOL:${SUREFOOT_WERROR}>:-Werror>)
  endif()
  if(NOT MSVC AND SUREFOOT_HAS_X87)
    # The x87 unit keeps more bits than a double has.
    target_compile_options(${target} PRIVATE -msse2 -mfpmath=sse)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 warns falsely about `"text" + std::string` (its bug 105329).
    target_compile_options(${target} PRIVATE -Wno-restrict)
  endif()
endfunction()

# The static library surefoot_<name>, known to users as surefoot::<name>.
function(surefoot_library name)
  set(target surefoot_${name})
  add_library(${target} STATIC ${ARGN})
  add_library(surefoot::${name} ALIAS ${target})
  surefoot_own_target(${target})
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON
                        CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                             PRIVATE ${PROJECT_SOURCE_DIR}/src)
  set_property(GLOBAL APPEND PROPERTY SUREFOOT_LIBRARIES ${target})
endfunction()

# The GoogleTest program <name>_tests, whose tests carry the label <name>.
function(surefoot_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
  set(target ${name}_tests)
  add_executable(${target} ${arg_SOURCES})
  surefoot_own_target(${target})
  target_link_libraries(${target} PRIVATE GTest::gtest_main ${arg_LIBRARIES})
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_compile_definitions(${target} PRIVATE SUREFOOT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  # Optimising test code takes far longer than running it.
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE -O0)
  endif()
  gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       PROPERTIES LABELS ${name})
endfunction()

# Runs each of the TESTS, a class or a method of a Python unittest file, with the label <name>.
function(surefoot_python_tests name file)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "TESTS;ENVIRONMENT")
  if(NOT SUREFOOT_PYTHON_TESTS)
    return()
  endif()
  foreach(test IN LISTS arg_TESTS)
    add_test(NAME ${name}.${test}
             COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/${file} ${test})
    set_tests_properties(${name}.${test} PROPERTIES LABELS ${name} ENVIRONMENT "${arg_ENVIRONMENT}")
  endforeach()
endfunction()
