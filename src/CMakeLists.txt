# The core: base, motor, world, character and game, on the standard library alone.
surefoot_library(surefoot)
set_target_properties(surefoot_surefoot PROPERTIES OUTPUT_NAME surefoot)
if(MSVC)
  target_compile_options(surefoot_surefoot PRIVATE /GR-)
elseif(CMAKE_CXX_FLAGS MATCHES "-fsanitize=[^ ]*(undefined|vptr)")
  # That sanitizer takes an object of a class without type information for a corrupt one.
  target_compile_options(surefoot_surefoot PRIVATE -fno-exceptions)
else()
  target_compile_options(surefoot_surefoot PRIVATE -fno-exceptions -fno-rtti)
  # Packing a step's freshly stored scalars into vectors stalls the loads that follow.
  target_compile_options(surefoot_surefoot PRIVATE -fno-tree-slp-vectorize)
endif()

add_subdirectory(base)
add_subdirectory(motor)
add_subdirectory(world)
add_subdirectory(character)
add_subdirectory(game)

if(SUREFOOT_REACH)
  add_subdirectory(reach)
endif()
if(SUREFOOT_IO)
  add_subdirectory(io)
endif()
if(SUREFOOT_BOX2D)
  add_subdirectory(box2d)
endif()
if(SUREFOOT_C)
  add_subdirectory(c)
endif()

# The step is compiled as one unit, so that the compiler can inline across its stages. The rest is
# two more units, which builds several times faster than file by file.
get_target_property(core_sources surefoot_surefoot SOURCES)
set_source_files_properties(${core_sources} PROPERTIES UNITY_GROUP setup)
set(game_sources ${core_sources})
list(FILTER game_sources INCLUDE REGEX "/src/game/[^/]*$")
set_source_files_properties(${game_sources} PROPERTIES UNITY_GROUP game)
list(FILTER core_sources INCLUDE REGEX "/src/(motor|world|character)/[^/]*$")
list(FILTER core_sources EXCLUDE REGEX "(settings|presets|measure|bytes)[^/]*$")
set_source_files_properties(${core_sources} PROPERTIES UNITY_GROUP step)
set_target_properties(surefoot_surefoot PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)

if(SUREFOOT_JOLT)
  add_subdirectory(jolt)
endif()
