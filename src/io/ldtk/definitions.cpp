#include "io/ldtk/definitions.hpp"

#include <algorithm>

#include "io/words.hpp"

namespace surefoot::io {

LdtkDefinitions::LdtkDefinitions(Json defs, std::filesystem::path file, SourceProject& project)
    : file_(std::move(file)), project_(project) {
  project.layers.spend(defs["layers"].size() + defs["tilesets"].size(), defs);
  for (const Json json : defs["layers"].items()) read_layer(json);
  for (const Json json : defs["tilesets"].items()) read_tileset(json);
  for (const Json json : defs["entities"].items()) entities_[json["uid"].number(-2)] = json;
}

void LdtkDefinitions::read_layer(Json json) {
  Layer& definition = layer(json["uid"]);
  definition.parallax = {1 - json["parallaxFactorX"].number(0),
                         1 - json["parallaxFactorY"].number(0)};
  definition.scales_with_parallax = json["parallaxScaling"].flag(true);
  definition.tile_pivot = {json["tilePivotX"].number(0), json["tilePivotY"].number(0)};
  std::map<double, std::string> groups;
  for (const Json group : json["intGridValuesGroups"].items()) {
    groups[group["uid"].number(-1)] = short_text(group["identifier"]);
  }
  std::int64_t position = 0;
  for (const Json entry : json["intGridValues"].items()) {
    // Before LDtk 0.8 a value was known by its position.
    const std::int64_t number = entry["value"].integer(0, INT32_MAX, ++position);
    SourceTile& tile = project_.add_tile(entry);
    tile.id = static_cast<std::uint32_t>(number);
    tile.tags = {.name = groups[entry["groupUid"].number(-2)],
                 .class_name = short_text(entry["identifier"])};
    tile.art = {.sprite = {.tint = read_color(entry["color"]).value_or(Color{})}, .shown = true};
    definition.values[number] = &tile;
  }
}

void LdtkDefinitions::read_tileset(Json json) {
  Tileset& definition = tileset(json["uid"]);
  definition.json = json;
  definition.tile_size = std::clamp(json["tileGridSize"].number(0), 0.0, 1e5);
  for (const Json tag : json["enumTags"].items()) {
    const std::string name = short_text(tag["enumValueId"]);
    for (const Json id : tag["tileIds"].items()) {
      project_.properties.spend(1, id);
      tile(definition, id.integer(0, INT32_MAX), id).tags.properties.push_back({name, "true"});
    }
  }
  for (const Json entry : json["customData"].items()) {
    read_custom_data(entry["data"],
                     tile(definition, entry["tileId"].integer(0, INT32_MAX), entry).tags);
  }
}

/// Free text, where people write "solid", "solid=true" or a little JSON.
void LdtkDefinitions::read_custom_data(Json data, Tags& tags) {
  const std::string text = short_text(data);
  for (const std::string_view part : split(text, "{},;\r\n")) {
    std::vector<std::string_view> words = split(part, "=:\" \t");
    if (words.empty()) continue;
    project_.properties.spend(1, data);
    tags.properties.push_back(
        {std::string(words[0]), words.size() > 1 ? std::string(words[1]) : "true"});
  }
}

const SourceTile& LdtkDefinitions::value(Layer& layer, std::int64_t number, Json place) {
  const SourceTile*& known = layer.values[number];
  if (known == nullptr) {
    SourceTile& tile = project_.add_tile(place);
    tile.id = static_cast<std::uint32_t>(number);
    known = &tile;
  }
  return *known;
}

SourceTile& LdtkDefinitions::tile(Tileset& tileset, std::int64_t id, Json place) {
  SourceTile*& known = tileset.tiles[id];
  if (known == nullptr) {
    known = &project_.add_tile(place);
    known->tileset = short_text(tileset.json["identifier"]);
    known->id = static_cast<std::uint32_t>(id);
    known->size = {tileset.tile_size, tileset.tile_size};
  }
  return *known;
}

int LdtkDefinitions::image(Tileset& tileset) {
  if (!tileset.image) tileset.image = project_.find_image(file_, tileset.json["relPath"].text(""));
  return *tileset.image;
}

}  // namespace surefoot::io
