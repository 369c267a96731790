# The packages' own targets are visible only in this folder, so Surefoot sees just these wrappers.
foreach(engine IN LISTS OWN_ENGINES)
  find_package(${engine} REQUIRED)
  add_library(${engine} INTERFACE)
  target_link_libraries(${engine} INTERFACE ${engine}::${engine})
endforeach()
set(CMAKE_DISABLE_FIND_PACKAGE_Jolt ON PARENT_SCOPE)
set(CMAKE_DISABLE_FIND_PACKAGE_box2d ON PARENT_SCOPE)
