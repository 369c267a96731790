# Jolt's installed target picks some of its definitions by the build type of whoever uses it, but
# they have to match the library as it was built. A package that holds only a Distribution build
# has no profiler, debug renderer or asserts, and fails to link from any other build type.
# Call this after find_package(Jolt). A Jolt built in other ways is left alone.
function(surefoot_match_jolt)
  if(NOT TARGET Jolt::Jolt)
    return()
  endif()
  get_target_property(imported Jolt::Jolt IMPORTED)
  get_target_property(aliased Jolt::Jolt ALIASED_TARGET)
  if(NOT imported OR aliased)
    return()
  endif()
  get_target_property(configurations Jolt::Jolt IMPORTED_CONFIGURATIONS)
  get_target_property(definitions Jolt::Jolt INTERFACE_COMPILE_DEFINITIONS)
  if(NOT configurations STREQUAL "DISTRIBUTION" OR "JPH_NO_DEBUG" IN_LIST definitions)
    return()
  endif()
  # Keep what a Distribution build had, whatever the build type, and drop the rest.
  string(REGEX REPLACE "\\$<\\$<CONFIG:[^>]*Distribution[^>]*>:(JPH_[^>]*)>" "\\1" definitions
         "${definitions}")
  string(REGEX REPLACE "\\$<\\$<CONFIG:[^>]*>:JPH_[^>]*>" "" definitions "${definitions}")
  list(REMOVE_ITEM definitions "")
  set_target_properties(Jolt::Jolt PROPERTIES
                        INTERFACE_COMPILE_DEFINITIONS "${definitions};JPH_NO_DEBUG")
endfunction()
