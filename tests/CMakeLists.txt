include(GoogleTest)

add_subdirectory(support)
add_subdirectory(core)
add_subdirectory(soak)
