# The playground for browsers. bindings/js/playground holds the page that runs it.
if(NOT SUREFOOT_WEB)
  # Nothing links this. It gives the linter the flags to read these files with.
  add_library(surefoot_playground_web OBJECT EXCLUDE_FROM_ALL entry.cpp worker.cpp)
  surefoot_own_target(surefoot_playground_web)
  target_link_libraries(surefoot_playground_web PRIVATE surefoot_playground)
  return()
endif()

find_file(SUREFOOT_WEB_FONT DejaVuSans.ttf REQUIRED NO_CMAKE_FIND_ROOT_PATH
          PATHS /usr/share/fonts/truetype/dejavu /usr/share/fonts/dejavu-sans-fonts
                /usr/share/fonts/TTF)
# The whole font would be a fifth of the download. These are the letters that window.cpp asks for.
find_program(SUREFOOT_HB_SUBSET hb-subset REQUIRED)
set(font ${CMAKE_CURRENT_BINARY_DIR}/font.ttf)
add_custom_command(OUTPUT ${font} DEPENDS ${SUREFOOT_WEB_FONT} VERBATIM
                   COMMAND ${SUREFOOT_HB_SUBSET} ${SUREFOOT_WEB_FONT} --output-file=${font}
                           --unicodes=20-17f,370-4ff,2010-2027 --no-hinting --layout-features=)

add_executable(surefoot_playground_web entry.cpp worker.cpp ${font})
surefoot_own_target(surefoot_playground_web)
target_link_libraries(surefoot_playground_web PRIVATE surefoot_playground)
set(exports option start frame is_level open say paste status search)
list(TRANSFORM exports PREPEND _playground_)
list(JOIN exports "," exports)
surefoot_web_module(surefoot_playground_web playground --no-entry -sENVIRONMENT=web,worker
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_ENABLE_GET_PROC_ADDRESS
  -sEXPORTED_FUNCTIONS=${exports},_malloc,_free -sEXPORTED_RUNTIME_METHODS=FS,ccall
  "SHELL:--embed-file \"${font}@/.fonts/DejaVuSans.ttf\""
  --js-library=${SUREFOOT_WEB_DIR}/playground.js)
set_target_properties(surefoot_playground_web PROPERTIES
                      LINK_DEPENDS "${SUREFOOT_WEB_DIR}/playground.js;${font}")
