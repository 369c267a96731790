# Builds the core a second time, with a trial field added to a level and to a character's state
# exactly as docs/extending.md says. The changed headers come first on the include path.
set(trial_headers ${CMAKE_CURRENT_BINARY_DIR}/headers)

# Copies the header ROOT/NAME with `addition` put after the first match of the regex `anchor`.
function(add_trial_line root name anchor addition)
  set(source ${PROJECT_SOURCE_DIR}/${root}/${name})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
  file(READ ${source} text)
  string(REGEX MATCH "${anchor}" found "${text}")
  if(NOT found)
    message(FATAL_ERROR "${name} no longer has a place that matches: ${anchor}")
  endif()
  string(REPLACE "${found}" "${found}\n${addition};\n" text "${text}")
  file(WRITE ${trial_headers}/${name}.new "${text}")
  configure_file(${trial_headers}/${name}.new ${trial_headers}/${name} COPYONLY)
endfunction()

add_trial_line(include surefoot/game/level.hpp "const Level&, const Level&. = default."
               "std::vector<Marker> trial_signs{}")
add_trial_line(src game/fields.hpp "SUREFOOT_FIELDS.Level. {[^}]*" "ADDED_FIELD(trial_signs)")
add_trial_line(include surefoot/character/character.hpp
               "const CharacterState&, const CharacterState&. = default."
               "double trial_charge = 1")
add_trial_line(src character/fields.hpp "SUREFOOT_FIELDS.CharacterState. {[^}]*"
               "ADDED_FIELD(trial_charge)")

get_target_property(core_sources surefoot_surefoot SOURCES)
list(TRANSFORM core_sources PREPEND ${PROJECT_SOURCE_DIR}/src/ REGEX "^[a-z]+/")
surefoot_tests(growth SOURCES trial_field_test.cpp ${core_sources})
set_source_files_properties(trial_field_test.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(growth_tests PRIVATE ${trial_headers} ${PROJECT_SOURCE_DIR}/include
                           ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(growth_tests PRIVATE SUREFOOT_VERSION="${PROJECT_VERSION}")
