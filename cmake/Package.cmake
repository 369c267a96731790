# CPack's settings for the archive and the .deb of `./dev package`.

# The notices of the libraries that are compiled into the program, or shipped beside it. They are
# taken from Debian's packages, so they are there only when built on Debian or Ubuntu.
function(surefoot_install_notices)
  cmake_parse_arguments(PARSE_ARGV 0 arg "" "" "OF;WITH")
  foreach(package IN LISTS arg_OF)
    install(FILES /usr/share/doc/${package}/copyright DESTINATION ${doc_dir}/licenses
            RENAME ${package}.txt OPTIONAL ${arg_WITH})
  endforeach()
endfunction()

if(TARGET surefoot_program)
  surefoot_install_notices(OF libimgui-dev libstb-dev libglm-dev nlohmann-json3-dev libcli11-dev)
endif()

# Jolt's package has no licence file. Its headers name the holder, and the MIT licence.
if(TARGET surefoot_module3d)
  get_target_property(jolt_includes Jolt::Jolt INTERFACE_INCLUDE_DIRECTORIES)
  find_file(SUREFOOT_JOLT_HEADER Jolt/Jolt.h PATHS ${jolt_includes} NO_DEFAULT_PATH)
  mark_as_advanced(SUREFOOT_JOLT_HEADER)
  if(SUREFOOT_JOLT_HEADER)
    file(STRINGS ${SUREFOOT_JOLT_HEADER} holder REGEX "SPDX-FileCopyrightText: ")
    string(REGEX REPLACE ".*Text: " "" holder "${holder}")
    file(READ ${PROJECT_SOURCE_DIR}/LICENSE notice)
    string(REGEX REPLACE "Copyright [^\n]*" "Copyright ${holder}" notice "${notice}")
    file(CONFIGURE OUTPUT ${generated}/jolt-physics.txt CONTENT "${notice}")
    install(FILES ${generated}/jolt-physics.txt DESTINATION ${doc_dir}/licenses)
  endif()
endif()

# The archive has no package manager behind it, so it carries the small libraries whose versions
# differ between distributions. The component "bundle" is in no other install.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  set(in_bundle COMPONENT bundle EXCLUDE_FROM_ALL)
  foreach(library fmt::fmt pugixml::shared pugixml::pugixml box2d::box2d TinyGLTF::TinyGLTF)
    if(TARGET ${library})
      get_target_property(type ${library} TYPE)
      if(type STREQUAL "SHARED_LIBRARY")
        install(IMPORTED_RUNTIME_ARTIFACTS ${library}
                LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR}/surefoot ${in_bundle})
      endif()
    endif()
  endforeach()
  surefoot_install_notices(OF libfmt-dev libpugixml-dev libbox2d-dev libtinygltf-dev
                           WITH ${in_bundle})

  file(RELATIVE_PATH bundle_dir ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/surefoot)
  if(TARGET surefoot_program)
    set_property(TARGET surefoot_program APPEND PROPERTY INSTALL_RPATH $ORIGIN/${bundle_dir})
  endif()
  if(TARGET surefoot_c)
    set_property(TARGET surefoot_c APPEND PROPERTY INSTALL_RPATH $ORIGIN/surefoot)
  endif()
endif()

string(TOLOWER "${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}" CPACK_SYSTEM_NAME)
set(CPACK_GENERATOR TGZ)
set(CPACK_PACKAGE_VENDOR Surefoot)
set(CPACK_PACKAGE_CONTACT "The Surefoot authors")
set(CPACK_PACKAGE_DESCRIPTION
    "The libraries and headers, and the surefoot program: a playground and a level checker.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_PROJECT_CONFIG_FILE ${templates}/PerGenerator.cmake)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE
    GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libgl1, libgl1-mesa-dri")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
    "libbox2d-dev, libpugixml-dev, libtinygltf-dev, libzstd-dev, zlib1g-dev")
include(CPack)
