add_library(surefoot_c SHARED basics.cpp characters.cpp files.cpp snapshots.cpp tunings.cpp
            worlds.cpp)
add_library(surefoot::c ALIAS surefoot_c)
surefoot_own_target(surefoot_c)
target_include_directories(surefoot_c PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                           PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(surefoot_c PRIVATE SUREFOOT_BUILDING_C
                           SUREFOOT_VERSION="${PROJECT_VERSION}")
target_link_libraries(surefoot_c PRIVATE surefoot::surefoot Threads::Threads)
if(SUREFOOT_IO)
  target_link_libraries(surefoot_c PRIVATE surefoot::io)
  target_compile_definitions(surefoot_c PRIVATE SUREFOOT_HAS_IO)
endif()
# Its users need no C++ compiler, so it asks for no C++ standard.
set_target_properties(surefoot_c PROPERTIES EXPORT_NAME c INTERFACE_COMPILE_FEATURES ""
                      VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}
                      CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)

# Hidden visibility alone would still export the standard library's templates.
if(APPLE)
  target_link_options(surefoot_c PRIVATE "LINKER:-exported_symbol,_surefoot_*")
elseif(UNIX AND NOT EMSCRIPTEN)
  set(exports ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
  target_link_options(surefoot_c PRIVATE "LINKER:--version-script=${exports}")
  set_target_properties(surefoot_c PROPERTIES LINK_DEPENDS ${exports})
endif()
