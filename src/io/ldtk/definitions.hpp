#pragma once

#include <filesystem>
#include <map>

#include "io/import/source_map.hpp"

namespace surefoot::io {

/// The "defs" of an LDtk project: its tilesets and what its layers' values are called.
class LdtkDefinitions {
 public:
  struct Layer {
    Vec2 parallax{1, 1};
    bool scales_with_parallax = true;
    Vec2 tile_pivot{};
    std::map<std::int64_t, const SourceTile*> values{};
  };

  struct Tileset {
    Json json{};
    double tile_size = 0;
    std::optional<int> image{};  ///< Looked for when it is first drawn.
    std::map<std::int64_t, SourceTile*> tiles{};
  };

  LdtkDefinitions(Json defs, std::filesystem::path file, SourceProject& project);

  /// An unknown uid gives a blank definition.
  Layer& layer(Json uid) { return layers_[uid.number(-1)]; }
  Tileset& tileset(Json uid) { return tilesets_[uid.number(-1)]; }

  /// It is missing for an unknown uid.
  Json entity(Json uid) { return entities_[uid.number(-1)]; }

  const SourceTile& value(Layer& layer, std::int64_t number, Json place);
  SourceTile& tile(Tileset& tileset, std::int64_t id, Json place);
  /// -1 if it has none that can be drawn.
  int image(Tileset& tileset);

 private:
  void read_layer(Json json);
  void read_tileset(Json json);
  void read_custom_data(Json data, Tags& tags);

  std::filesystem::path file_;
  SourceProject& project_;
  std::map<double, Layer> layers_;
  std::map<double, Tileset> tilesets_;
  std::map<double, Json> entities_;
};

}  // namespace surefoot::io
