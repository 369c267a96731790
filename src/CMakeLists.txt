# The core: base, motor, world, character and game, on the standard library alone.
surefoot_library(surefoot)
set_target_properties(surefoot_surefoot PROPERTIES OUTPUT_NAME surefoot)
if(MSVC)
  target_compile_options(surefoot_surefoot PRIVATE /GR-)
else()
  target_compile_options(surefoot_surefoot PRIVATE -fno-exceptions -fno-rtti)
endif()

add_subdirectory(base)
add_subdirectory(motor)
add_subdirectory(world)
add_subdirectory(character)
add_subdirectory(game)

if(SUREFOOT_IO)
  add_subdirectory(io)
endif()
