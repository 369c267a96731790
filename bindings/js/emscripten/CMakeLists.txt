# The library's two modules differ in what they export: the linker drops whatever the small one
# cannot reach. They stand alone, so src/runtime/module.ts takes the place of Emscripten's loader.
add_library(surefoot_js_callbacks OBJECT ${PROJECT_SOURCE_DIR}/src/c/wasm_callbacks.cpp)
surefoot_own_target(surefoot_js_callbacks)
target_link_libraries(surefoot_js_callbacks PUBLIC surefoot::c_static)

# The C API only converts arguments, but for the step of a crowd.
target_compile_options(surefoot_c_objects PRIVATE -Oz)
set_source_files_properties(${PROJECT_SOURCE_DIR}/src/c/crowds.cpp
                            TARGET_DIRECTORY surefoot_c_objects PROPERTIES COMPILE_OPTIONS -O2)

find_program(SUREFOOT_WASM_OPT wasm-opt REQUIRED)

function(surefoot_js_module name)
  set(target surefoot_js_${name})
  set(exports ${CMAKE_CURRENT_SOURCE_DIR}/${name}.exports)
  add_executable(${target} $<TARGET_OBJECTS:surefoot_js_callbacks> ${ARGN})
  surefoot_own_target(${target})
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(${target} PRIVATE surefoot::c_static)
  # This must come before the C library. The options for a loader go unused.
  target_link_options(${target} PRIVATE -lstandalonewasm -Wno-unused-command-line-argument)
  surefoot_web_module(${target} ${name} --no-entry -sSTANDALONE_WASM
                      -sERROR_ON_UNDEFINED_SYMBOLS=0 -sEXPORTED_FUNCTIONS=@${exports})
  set_target_properties(${target} PROPERTIES SUFFIX .wasm LINK_DEPENDS ${exports})
endfunction()

surefoot_js_module(surefoot)
surefoot_js_module(core ${PROJECT_SOURCE_DIR}/src/base/small_number_text.cpp)
# Binaryen's lowest level takes seconds, and saves as much as its highest. Emscripten leaves the
# first kilobyte of memory unused, which lets Binaryen fold more offsets into loads and stores.
add_custom_command(TARGET surefoot_js_core POST_BUILD
                   COMMAND ${SUREFOOT_WASM_OPT} -O1 --enable-exception-handling --enable-bulk-memory
                           --enable-sign-ext --enable-mutable-globals --zero-filled-memory
                           --low-memory-unused
                           $<TARGET_FILE:surefoot_js_core> -o $<TARGET_FILE:surefoot_js_core>)
