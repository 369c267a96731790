surefoot_tests(c LIBRARIES surefoot::c surefoot::surefoot Threads::Threads
               SOURCES api_test.cpp callbacks_test.cpp games_test.cpp levels_test.cpp
                       misuse_test.cpp searches_test.cpp)
# This one counts allocations, and is also the test of the static library.
surefoot_tests(c_static LIBRARIES surefoot::c_static
               SOURCES crowds_test.cpp ../soak/allocation_count.cpp)
if(SUREFOOT_IO)
  target_compile_definitions(c_tests PRIVATE SUREFOOT_HAS_IO)
endif()

if(SUREFOOT_SDL_EXAMPLES)
  add_executable(first_character_c ${PROJECT_SOURCE_DIR}/examples/c/first_character.c)
  # The same file, for a test to run on a scripted clock and keyboard.
  add_library(first_character_c_scripted OBJECT scripted_example.c)
  foreach(target first_character_c first_character_c_scripted)
    set_target_properties(${target} PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
    target_link_libraries(${target} PRIVATE surefoot::c SDL2::SDL2)
    if(NOT MSVC)
      target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wconversion
                             $<$<BOOL:${SUREFOOT_WERROR}>:-Werror>)
    endif()
  endforeach()
  target_link_libraries(first_character_c PRIVATE $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main>)
  target_link_libraries(examples_tests PRIVATE first_character_c_scripted surefoot::c)
  target_compile_definitions(examples_tests PRIVATE SUREFOOT_HAS_C)
endif()

# Python cannot load a library that was built for a sanitizer.
if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  set(tests Library.test_python_example)
  if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    list(APPEND tests Library.test_exports_the_header_and_nothing_else)
  endif()
  surefoot_python_tests(c library_test.py TESTS ${tests}
                        ENVIRONMENT SUREFOOT_LIBRARY=$<TARGET_FILE:surefoot_c> NM=${CMAKE_NM})
endif()

# Two programs in plain C99.
function(surefoot_c_program target source)
  add_executable(${target} ${source})
  set_target_properties(${target} PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
  target_link_libraries(${target} PRIVATE surefoot::c)
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wconversion
                           $<$<BOOL:${SUREFOOT_WERROR}>:-Werror>)
  endif()
  add_test(NAME c.${target} COMMAND ${target} ${ARGN} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/tests)
  set_tests_properties(c.${target} PROPERTIES LABELS c)
endfunction()

surefoot_c_program(custom_move ${PROJECT_SOURCE_DIR}/examples/c/custom_move.c)
# It flies at 120 pixels a second.
set_tests_properties(c.custom_move PROPERTIES PASS_REGULAR_EXPRESSION "^30.0 pixels up")
if(SUREFOOT_IO)
  surefoot_c_program(native_trial ../native/trial.c native/compressed.tmx
                     portability/pinned/seed-9.sfrec)
endif()
