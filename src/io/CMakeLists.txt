surefoot_library(io
  art.cpp bindings.cpp bindings_file.cpp cells.cpp control_names.cpp document.cpp files.cpp
  formats.cpp image.cpp input_script.cpp json.cpp json_edit.cpp json_parse.cpp json_writer.cpp
  level_file.cpp mechanism_keys.cpp
  native_read.cpp native_write.cpp picture.cpp plane.cpp raster.cpp sources.cpp tuning_file.cpp
  words.cpp symbols/flag_colors.cpp symbols/marker_symbols.cpp symbols/surface_symbols.cpp
  import/assemble.cpp import/build.cpp import/doors.cpp import/evidence.cpp import/guesses.cpp
  import/inference.cpp import/layer_inference.cpp import/motion.cpp import/rules.cpp
  import/silhouettes.cpp import/source_map.cpp import/spawn.cpp import/structure.cpp
  import/build_cells.cpp import/build_objects.cpp import/fences.cpp import/key_pools.cpp
  import/mechanisms.cpp
  import/grid_edits.cpp import/item_blocks.cpp import/locks.cpp import/tile_doubts.cpp
  import/row_settings.cpp import/rows.cpp import/rule_edits.cpp import/surfaces.cpp
  import/tile_outlines.cpp import/vocabulary.cpp
  ldtk/definitions.cpp ldtk/entity_art.cpp ldtk/project.cpp
  tiled/cell_data.cpp tiled/map.cpp tiled/objects.cpp tiled/project.cpp tiled/tileset.cpp
  tiled/world.cpp)
target_link_libraries(surefoot_io PUBLIC surefoot::surefoot
                      PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> pugixml::pugixml
                              ZLIB::ZLIB Zstd::Zstd)
target_include_directories(surefoot_io SYSTEM PRIVATE ${Stb_INCLUDE_DIR})

# stb is C with macros of its own, and is compiled apart from our code.
set_source_files_properties(image.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(NOT MSVC)
  set_source_files_properties(image.cpp PROPERTIES COMPILE_OPTIONS "-O1;-Wno-unused-function")
endif()

target_sources(surefoot_io PRIVATE level3d_file.cpp)
if(SUREFOOT_GLTF)
  target_sources(surefoot_io PRIVATE gltf_model.cpp gltf_scene.cpp)
  target_compile_definitions(surefoot_io PRIVATE SUREFOOT_HAS_GLTF)
  # Debian's package and tinygltf's own spell the target differently.
  if(TARGET TinyGLTF::TinyGLTF)
    target_link_libraries(surefoot_io PRIVATE TinyGLTF::TinyGLTF)
  else()
    target_link_libraries(surefoot_io PRIVATE tinygltf::tinygltf)
  endif()
endif()
