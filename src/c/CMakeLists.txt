# The objects are compiled once, for the shared and the static library.
add_library(surefoot_c_objects OBJECT
  abilities.cpp basics.cpp bots.cpp callbacks.cpp characters.cpp checker.cpp clocks.cpp commands.cpp
  crowds.cpp events.cpp files.cpp games.cpp geometry.cpp handles.cpp levels.cpp logic.cpp movers.cpp
  presentation.cpp recordings.cpp search.cpp snapshots.cpp tunings.cpp worlds.cpp)
surefoot_own_target(surefoot_c_objects)
set_target_properties(surefoot_c_objects PROPERTIES POSITION_INDEPENDENT_CODE ON
                      CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
target_include_directories(surefoot_c_objects PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(surefoot_c_objects PRIVATE SUREFOOT_BUILDING_C
                           SUREFOOT_VERSION="${PROJECT_VERSION}")
# Most of these calls only convert their arguments, which gains nothing from a long optimisation.
set_source_files_properties(crowds.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(NOT MSVC AND NOT EMSCRIPTEN)
  target_compile_options(surefoot_c_objects PRIVATE $<$<CONFIG:Release>:-O1>)
  set_source_files_properties(crowds.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>)
endif()
set(needed surefoot::reach surefoot::surefoot Threads::Threads)
if(SUREFOOT_IO)
  list(PREPEND needed surefoot::io)
  target_compile_definitions(surefoot_c_objects PRIVATE SUREFOOT_HAS_IO)
endif()
target_link_libraries(surefoot_c_objects PRIVATE ${needed})

# Its users need no C++ compiler, so neither library asks for a C++ standard.
function(surefoot_c_library name type)
  add_library(surefoot_${name} ${type} $<TARGET_OBJECTS:surefoot_c_objects>)
  add_library(surefoot::${name} ALIAS surefoot_${name})
  target_include_directories(surefoot_${name} PUBLIC
                             $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  target_link_libraries(surefoot_${name} PRIVATE ${needed})
  set_target_properties(surefoot_${name} PROPERTIES EXPORT_NAME ${name})
endfunction()

surefoot_c_library(c_static STATIC)
target_compile_definitions(surefoot_c_static INTERFACE SUREFOOT_STATIC)
if(EMSCRIPTEN)
  return()
endif()

surefoot_c_library(c SHARED)
set_target_properties(surefoot_c PROPERTIES VERSION ${PROJECT_VERSION}
                      SOVERSION ${PROJECT_VERSION_MAJOR})

# With the other libraries compiled in from their sources, only the system's C runtime is left out.
if(SUREFOOT_SOURCES AND MINGW)
  target_link_options(surefoot_c PRIVATE -static)
  set_target_properties(surefoot_c PROPERTIES PREFIX "")
elseif(SUREFOOT_SOURCES)
  target_link_options(surefoot_c PRIVATE -static-libstdc++ -static-libgcc LINKER:--no-undefined
                      LINKER:--as-needed)
endif()

# Hidden visibility alone would still export the standard library's templates.
if(APPLE)
  target_link_options(surefoot_c PRIVATE "LINKER:-exported_symbol,_surefoot_*")
elseif(UNIX)
  set(exports ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
  target_link_options(surefoot_c PRIVATE "LINKER:--version-script=${exports}")
  set_target_properties(surefoot_c PROPERTIES LINK_DEPENDS ${exports})
endif()
