# The WebAssembly build that tools/web.sh drives: the libraries that only the program and the
# playground need, compiled from their sources, and the options that every module is linked with.
if(NOT EMSCRIPTEN OR NOT SUREFOOT_SOURCES)
  return()
endif()
set(SUREFOOT_WEB ON)
set(SUREFOOT_WEB_DIR ${PROJECT_SOURCE_DIR}/bindings/js/emscripten)
# Without this, a C++ exception would abort the module. With a module's own threads, a page would
# need special headers, so there are none.
add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-fwasm-exceptions>)
surefoot_source_library(Threads Threads::Threads)
target_compile_options(surefoot_source_ZLIB PRIVATE -w)

surefoot_source_library(CLI11 CLI11::CLI11 INCLUDES include)
surefoot_source_library(fmt fmt::fmt SOURCES fmtlib/src/format.cc INCLUDES fmtlib/include)

file(CONFIGURE OUTPUT tiny_gltf.cpp CONTENT "#define TINYGLTF_IMPLEMENTATION\n#include <tiny_gltf.h>\n")
file(RELATIVE_PATH tiny_gltf ${SUREFOOT_SOURCES} ${PROJECT_BINARY_DIR}/tiny_gltf.cpp)
surefoot_source_library(TinyGLTF TinyGLTF::TinyGLTF SOURCES ${tiny_gltf} INCLUDES include
                        DEFINITIONS TINYGLTF_NO_STB_IMAGE TINYGLTF_NO_STB_IMAGE_WRITE)

file(GLOB box2d_sources RELATIVE ${SUREFOOT_SOURCES} ${SUREFOOT_SOURCES}/box2d/src/*/*.cpp)
surefoot_source_library(box2d box2d::box2d SOURCES ${box2d_sources} INCLUDES box2d/include)
target_include_directories(surefoot_source_box2d PRIVATE ${SUREFOOT_SOURCES}/box2d/src)
set_target_properties(surefoot_source_box2d PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

# Of SDL, the playground needs windows, events, gamepads and audio, but nothing that draws.
set(sdl_patterns
    SDL.c SDL_assert.c SDL_dataqueue.c SDL_error.c SDL_guid.c SDL_hints.c SDL_list.c SDL_log.c
    SDL_utils.c atomic/*.c audio/SDL_audio.c audio/SDL_audiocvt.c audio/SDL_audiotypecvt.c
    audio/disk/*.c audio/dummy/*.c audio/emscripten/*.c cpuinfo/*.c events/SDL_clipboardevents.c
    events/SDL_displayevents.c events/SDL_dropevents.c events/SDL_events.c events/SDL_gesture.c
    events/SDL_keyboard.c events/SDL_mouse.c events/SDL_quit.c events/SDL_touch.c
    events/SDL_windowevents.c file/*.c joystick/SDL_gamecontroller.c joystick/SDL_joystick.c
    joystick/controller_type.c joystick/emscripten/*.c loadso/dlopen/*.c sensor/*.c
    sensor/dummy/*.c stdlib/*.c thread/*.c thread/generic/*.c timer/*.c timer/unix/*.c
    video/SDL_blit.c video/SDL_blit_copy.c video/SDL_blit_slow.c video/SDL_clipboard.c
    video/SDL_egl.c video/SDL_pixels.c video/SDL_rect.c video/SDL_surface.c
    video/SDL_video.c video/emscripten/*.c)
list(TRANSFORM sdl_patterns PREPEND ${SUREFOOT_SOURCES}/libsdl2/src/)
file(GLOB sdl_sources RELATIVE ${SUREFOOT_SOURCES} ${sdl_patterns})
surefoot_source_library(SDL2 SDL2::SDL2 SOURCES ${sdl_sources} INCLUDES libsdl2/include)
target_compile_options(surefoot_source_SDL2 PRIVATE -w -DSDL_LEAN_AND_MEAN=1)

surefoot_source_library(DearImGui DearImGui::DearImGui INCLUDES imgui imgui/backends
  SOURCES imgui/imgui.cpp imgui/imgui_draw.cpp imgui/imgui_tables.cpp imgui/imgui_widgets.cpp
          imgui/backends/imgui_impl_opengl3.cpp imgui/backends/imgui_impl_sdl.cpp
  DEFINITIONS IMGUI_IMPL_OPENGL_ES3 IMGUI_DISABLE_DEMO_WINDOWS IMGUI_DISABLE_METRICS_WINDOW)
target_link_libraries(surefoot_source_DearImGui PUBLIC SDL2::SDL2)
target_compile_options(surefoot_source_DearImGui PRIVATE -w)

# Links an executable target as the ES module modules/<name>.mjs, with <name>.wasm beside it. The
# remaining arguments are further options for the linker. `surefoot_modules` builds them all.
add_custom_target(surefoot_modules)
function(surefoot_web_module target name)
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name} SUFFIX .mjs
                        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/modules)
  # Linking at -O2 or more runs Binaryen's optimiser, which takes minutes on the large modules.
  # Emscripten comes with a C library that has its assertions on, and would take as long again to
  # compile one that has them off.
  target_link_options(${target} PRIVATE -O1 -fwasm-exceptions -sWASM_BIGINT -sMODULARIZE
                      -sEXPORT_ES6 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB -nolibc -lbulkmemory
                      -lnoexit -lc-debug -ldlmalloc -Wl,--strip-all
                      ${ARGN})
  add_dependencies(surefoot_modules ${target})
endfunction()

# The build is for size, but for the parts whose speed a user feels.
function(surefoot_finish_web_build)
  get_property(libraries GLOBAL PROPERTY SUREFOOT_LIBRARIES)
  set_target_properties(${libraries} PROPERTIES POSITION_INDEPENDENT_CODE OFF)
  target_compile_options(surefoot_surefoot PRIVATE -O2)
  target_compile_options(surefoot_reach PRIVATE -O2)
  # The checker indexes its tables with 64-bit keys, which its memory budget keeps small.
  target_compile_options(surefoot_reach PRIVATE -Wno-shorten-64-to-32)
endfunction()
cmake_language(DEFER CALL surefoot_finish_web_build)
