surefoot_tests(io
  SOURCES bad_files_test.cpp bindings_test.cpp files_test.cpp fixtures.cpp inference_test.cpp
          input_script_test.cpp json_writer_test.cpp ldtk_test.cpp map_conventions_test.cpp
          map_formats_test.cpp map_rows_test.cpp mechanism_keys_test.cpp
          native_level_test.cpp
          picture_test.cpp rules_test.cpp samples_test.cpp silhouettes_test.cpp tiled_test.cpp
          tuning_file_test.cpp versions_test.cpp
  LIBRARIES surefoot::io ZLIB::ZLIB Zstd::Zstd)
# The sample levels' expected counts are about the readers' own model.
target_include_directories(io_tests PRIVATE ${PROJECT_SOURCE_DIR}/src)
if(SUREFOOT_GLTF)
  target_compile_definitions(io_tests PRIVATE SUREFOOT_HAS_GLTF)
endif()
