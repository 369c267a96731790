if(SUREFOOT_SDL_EXAMPLES)
  add_executable(first_character ${PROJECT_SOURCE_DIR}/examples/first_character.cpp)
  surefoot_own_target(first_character)
  target_link_libraries(first_character PRIVATE surefoot::surefoot
                        $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main> SDL2::SDL2)

  surefoot_tests(examples SOURCES first_character_test.cpp LIBRARIES surefoot::surefoot SDL2::SDL2)
endif()
