surefoot_tests(playground SOURCES drawing_test.cpp input_test.cpp session_test.cpp tuning_editor_test.cpp
               LIBRARIES surefoot_playground)

find_package(Python3 COMPONENTS Interpreter QUIET)
find_program(XVFB_PROGRAM Xvfb)
find_program(XDOTOOL_PROGRAM xdotool)
set(suites Headless)
if(XVFB_PROGRAM AND XDOTOOL_PROGRAM)
  list(APPEND suites Scripted Tuning Timeline Reloading Playing Checking)
  if(SUREFOOT_JOLT)
    list(APPEND suites Course3d)
  endif()
elseif(SUREFOOT_PARTS STREQUAL "ON" AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  message(FATAL_ERROR "Surefoot: the window tests need Xvfb and xdotool")
endif()
if(NOT Python3_FOUND)
  return()
endif()
foreach(suite IN LISTS suites)
  add_test(NAME Window.${suite}
           COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/window_test.py ${suite})
  set_tests_properties(Window.${suite} PROPERTIES LABELS window TIMEOUT 600
                       ENVIRONMENT SUREFOOT_PROGRAM=$<TARGET_FILE:surefoot_program>)
endforeach()
