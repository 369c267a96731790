# Finds Dear ImGui with its SDL2 and OpenGL 3 back ends, as the target DearImGui::DearImGui.
# conda-forge and vcpkg build the back ends into the library. Debian and Ubuntu ship them as sources,
# which are compiled here. To choose an installation, set DearImGui_ROOT.
find_path(DearImGui_INCLUDE_DIR imgui.h PATH_SUFFIXES imgui)
find_library(DearImGui_LIBRARY imgui)
find_path(DearImGui_BACKEND_INCLUDE_DIR imgui_impl_opengl3.h NO_DEFAULT_PATH
          PATHS ${DearImGui_INCLUDE_DIR} PATH_SUFFIXES backends)
set(DearImGui_required DearImGui_LIBRARY DearImGui_INCLUDE_DIR DearImGui_BACKEND_INCLUDE_DIR)
if(NOT DearImGui_BACKEND_INCLUDE_DIR STREQUAL DearImGui_INCLUDE_DIR)
  find_path(DearImGui_BACKEND_SOURCE_DIR imgui_impl_opengl3.cpp NO_DEFAULT_PATH
            PATHS ${DearImGui_BACKEND_INCLUDE_DIR}
                  ${DearImGui_INCLUDE_DIR}/../../share/doc/libimgui-dev/examples/backends)
  list(APPEND DearImGui_required DearImGui_BACKEND_SOURCE_DIR)
endif()
mark_as_advanced(${DearImGui_required})
find_package(SDL2 QUIET)
include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(DearImGui REQUIRED_VARS ${DearImGui_required} SDL2_FOUND)
if(NOT DearImGui_FOUND OR TARGET DearImGui::DearImGui)
  return()
endif()

if(DearImGui_BACKEND_SOURCE_DIR)
  file(GLOB DearImGui_backends ${DearImGui_BACKEND_SOURCE_DIR}/imgui_impl_opengl3.cpp
       ${DearImGui_BACKEND_SOURCE_DIR}/imgui_impl_sdl.cpp
       ${DearImGui_BACKEND_SOURCE_DIR}/imgui_impl_sdl2.cpp)
  add_library(dear_imgui STATIC ${DearImGui_backends})
  set_target_properties(dear_imgui PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
  if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=.*undefined")
    # The GL loader of 1.86 fills a union of 54 pointers through its member that declares 53.
    target_compile_options(dear_imgui PRIVATE -fno-sanitize=bounds)
  endif()
  set(DearImGui_scope PUBLIC)
  # Debian's library leaves its font code to stb's.
  find_library(DearImGui_STB_LIBRARY NAMES libstb.a stb)
  mark_as_advanced(DearImGui_STB_LIBRARY)
else()
  add_library(dear_imgui INTERFACE)
  set(DearImGui_scope INTERFACE)
endif()
add_library(DearImGui::DearImGui ALIAS dear_imgui)
target_include_directories(dear_imgui SYSTEM ${DearImGui_scope} ${DearImGui_INCLUDE_DIR}
                           ${DearImGui_BACKEND_INCLUDE_DIR})
target_link_libraries(dear_imgui ${DearImGui_scope} ${DearImGui_LIBRARY} SDL2::SDL2 ${CMAKE_DL_LIBS})
if(DearImGui_STB_LIBRARY)
  target_link_libraries(dear_imgui PUBLIC ${DearImGui_STB_LIBRARY})
endif()
