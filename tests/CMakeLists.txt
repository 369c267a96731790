include(GoogleTest)

add_subdirectory(support)
add_subdirectory(core)
add_subdirectory(soak)
add_subdirectory(game)
if(SUREFOOT_PROGRAM)
  add_subdirectory(program)
endif()
