#include <algorithm>
#include <cmath>

#include "io/document.hpp"
#include "io/ldtk/definitions.hpp"
#include "io/ldtk/entity_art.hpp"
#include "io/ldtk/ldtk.hpp"
#include "io/limits.hpp"
#include "io/words.hpp"
#include "surefoot/io/files.hpp"

namespace surefoot::io {
namespace {

/// Beside a tile's two bits for flips, this one says that its cell holds other tiles too.
constexpr unsigned stacked_bit = 4;

/// Reads the layers of one level.
class LdtkLayerReader {
 public:
  LdtkLayerReader(LdtkDefinitions& definitions, SourceProject& project, Json json,
                  const Rect& level_bounds)
      : definitions_(definitions),
        project_(project),
        json_(json),
        level_bounds_(level_bounds),
        definition_(definitions.layer(json["layerDefUid"])),
        grid_(static_cast<double>(json["__gridSize"].integer(1, 100'000))) {}

  SourceLayer read() {
    layer_.path = layer_.tags.name = short_text(json_["__identifier"]);
    layer_.visible = json_["visible"].flag(true);
    ArtLayer& art = layer_.art;
    art.offset =
        checked({json_["__pxTotalOffsetX"].number(0), json_["__pxTotalOffsetY"].number(0)}, json_);
    art.parallax = definition_.parallax;
    // A layer that is not scaled lines up with the level when the camera is at its middle.
    if (!definition_.scales_with_parallax) art.parallax_origin = middle_of(level_bounds_);
    art.cell_size = {grid_, grid_};
    art.tint.a =
        static_cast<std::uint8_t>(std::clamp(json_["__opacity"].number(1), 0.0, 1.0) * 255);
    const std::string type = folded(short_text(json_["__type"]));
    if (type == "entities") {
      layer_.kind = LayerKind::objects;
      project_.objects.spend(json_["entityInstances"].size(), json_);
      layer_.objects.reserve(json_["entityInstances"].size());
      for (const Json entity : json_["entityInstances"].items()) read_entity(entity);
      return std::move(layer_);
    }
    layer_.kind = type == "intgrid" ? LayerKind::values
                  : type == "tiles" ? LayerKind::tiles
                                    : LayerKind::auto_tiles;
    width_ = json_["__cWid"].integer(0, max_tiles_from_origin);
    cell_count_ = width_ * json_["__cHei"].integer(0, max_tiles_from_origin);
    layer_.stamps.emplace_back();
    art.stamps.emplace_back();
    read_tiles(json_["gridTiles"]);
    read_tiles(json_["autoLayerTiles"]);
    if (layer_.kind == LayerKind::values) read_values();
    add_placed_cells();
    cells_->finish();
    art.cells = cells_;
    return std::move(layer_);
  }

 private:
  Vec2 checked(Vec2 point, Json place) const {
    if (!is_within_limit(point, grid_)) place.fail(past_coordinate_limit, ErrorCode::over_limit);
    return point;
  }

  void add_cell(std::int64_t x, std::int64_t y, const SourceTile& tile, unsigned flips) {
    std::uint32_t& stamp = stamp_numbers_[{&tile, flips}];
    if (stamp == 0) {
      project_.stamps.spend(1, json_);
      stamp = static_cast<std::uint32_t>(layer_.stamps.size());
      const Affine square = Affine::stretch({grid_, grid_}) * mirrored(flips);
      layer_.stamps.push_back(
          {.tile = &tile, .square = square, .stacked = (flips & stacked_bit) != 0});
      // As in the editor, an IntGrid with no tiles to show is drawn in its values' colours.
      layer_.art.stamps.emplace_back(layer_.art.pieces.empty() ? tile.art : ArtPiece{})
          .place(square);
    }
    cells_->add(static_cast<int>(x), static_cast<int>(y), stamp);
    ++layer_.stamps[stamp].cells;
  }

  static Affine mirrored(unsigned flips) {
    const double x = (flips & 1U) != 0 ? 1 : 0;
    const double y = (flips & 2U) != 0 ? 1 : 0;
    return {{x, y}, {1 - 2 * x, 0}, {0, 1 - 2 * y}};
  }

  void read_values() {
    const Json list = json_["intGridCsv"];
    if (!list && json_["intGrid"]) {
      // Before LDtk 0.8: only the filled cells, with values that count from 0.
      for (const Json cell : json_["intGrid"].items()) {
        const std::int64_t index = cell["coordId"].integer(0, cell_count_ - 1);
        const std::int64_t number = cell["v"].integer(0, INT32_MAX - 1) + 1;
        placed_[{index / width_, index % width_}] = {&definitions_.value(definition_, number, cell),
                                                     0};
      }
      return;
    }
    project_.cells.spend(static_cast<std::size_t>(cell_count_), json_);
    if (list.size() != static_cast<std::size_t>(cell_count_)) {
      list.fail(std::string(list.size() < static_cast<std::size_t>(cell_count_)
                                ? "the data is truncated"
                                : "the data goes past its declared size") +
                ": it holds " + counted(list.size(), "cell") + ", and the layer declares " +
                std::to_string(cell_count_));
    }
    std::int64_t index = 0;
    for (const Json cell : list.items()) {
      if (const std::int64_t number = cell.integer(0, INT32_MAX); number != 0) {
        add_cell(index % width_, index / width_, definitions_.value(definition_, number, cell), 0);
      }
      ++index;
    }
  }

  void read_tiles(Json tiles) {
    if (tiles.size() == 0) return;
    LdtkDefinitions::Tileset& tileset = definitions_.tileset(json_["__tilesetDefUid"]);
    const int image = definitions_.image(tileset);
    const Vec2 size = Vec2{1, 1} * (tileset.tile_size > 0 ? tileset.tile_size : grid_);
    const Vec2 pivot_shift = definition_.tile_pivot * (grid_ - size.x);
    for (const Json json : tiles.items()) {
      const Vec2 at = checked(json["px"].vec2(), json);
      const auto flips = static_cast<unsigned>(json["f"].integer(0, 3, 0));
      if (image >= 0) {
        const Vec2 source = json["src"].vec2();
        ArtPiece piece{.sprite = {.image = image, .source = {source, source + size}},
                       .shown = true};
        piece.sprite.tint.a =
            static_cast<std::uint8_t>(std::clamp(json["a"].number(1), 0.0, 1.0) * 255);
        piece.place(Affine::shift(at + pivot_shift) * Affine::stretch(size) * mirrored(flips));
        piece.crop(level_bounds_);
        if (definition_.scales_with_parallax) {
          constexpr double least_scale = 0.01;
          const double scale = std::max(definition_.parallax.x, least_scale);
          piece.place(Affine::stretch({scale, scale}) * piece.square());
        }
        layer_.art.pieces.push_back(std::move(piece));
      }
      if (layer_.kind == LayerKind::values) continue;
      SourceTile& tile = definitions_.tile(tileset, json["t"].integer(0, INT32_MAX, 0), json);
      if (image >= 0 && !tile.art.shown) {
        const Vec2 source = json["src"].vec2();
        tile.art = {.sprite = {.image = image, .source = {source, source + size}}, .shown = true};
      }
      // Tiles stack. The cell goes to the top one, unless only one beneath says what it is.
      auto& [holder, holder_flips] =
          placed_[{std::llround(at.y / grid_), std::llround(at.x / grid_)}];
      const unsigned stacked = holder != nullptr ? stacked_bit : 0;
      if (holder == nullptr || holder->tags.properties.empty() || !tile.tags.properties.empty()) {
        holder = &tile;
        holder_flips = flips;
      }
      holder_flips |= stacked;
    }
  }

  void add_placed_cells() {
    for (const auto& [place, tile] : placed_) {
      add_cell(place.second, place.first, *tile.first, tile.second);
    }
  }

  void read_entity(Json json) {
    SourceObject& object = layer_.objects.emplace_back();
    object.id = short_text(json["iid"]);
    if (object.id.empty()) object.id = "#" + std::to_string(layer_.objects.size());
    object.tags.class_name = json["__identifier"].text().substr(0, 200);
    const Vec2 size{json["width"].number(grid_), json["height"].number(grid_)};
    const Vec2 pivot = json["__pivot"].vec2({});
    const Vec2 corner = json["px"].vec2() - Vec2{pivot.x * size.x, pivot.y * size.y};
    checked(corner + size, json);
    // A pivot on the far edge still belongs to the cell that the entity stands in.
    object.anchor = corner + Vec2{pivot.x * (size.x - 1), pivot.y * (size.y - 1)};
    object.square = Affine::shift(checked(corner, json)) * Affine::stretch(size);
    const Json definition = definitions_.entity(json["defUid"]);
    for (const Json field : json["fieldInstances"].items())
      read_field(field, definition, object.tags);
    for (const Json tag : json["__tags"].items())
      add_property({"tag", short_text(tag)}, object.tags);
    read_entity_art(json["__tile"], object, pivot, definition);
  }

  void add_property(Property property, Tags& tags) {
    project_.properties.spend(1, json_);
    tags.properties.push_back(std::move(property));
  }

  void read_field(Json field, Json entity_definition, Tags& tags) {
    Property property{.name = short_text(field["__identifier"])};
    const auto read_value = [&](Json value) {
      if (!value.is_object()) {
        property.items.push_back(short_text(value));
      } else if (value["cx"]) {
        project_.points.spend(1, value);
        const Vec2 cell{value["cx"].number() + 0.5, value["cy"].number() + 0.5};
        property.points.push_back(checked(cell * grid_, value));
      } else if (value["entityIid"]) {
        property.items.push_back(short_text(value["entityIid"]));
        property.is_reference = true;
      }
    };
    const Json value = field["__value"];
    if (!value) return;
    if (value.is_array()) {
      for (const Json item : value.items()) read_value(item);
    } else {
      read_value(value);
    }
    std::erase(property.items, "");
    project_.properties.spend(property.items.size() / 2, field);
    if (!property.items.empty()) property.value = property.items[0];
    if (!property.points.empty()) {
      for (const Json each : entity_definition["fieldDefs"].items()) {
        if (short_text(each["identifier"]) != property.name) continue;
        property.points_loop = short_text(each["editorDisplayMode"]) == "PointPathLoop";
      }
    }
    add_property(std::move(property), tags);
  }

  void read_entity_art(Json tile, SourceObject& object, Vec2 pivot, Json definition) {
    const Rect box = box_around(object.square);
    const Vec2 size = size_of(box);
    if (!tile["w"]) return;
    const int image = definitions_.image(definitions_.tileset(tile["tilesetUid"]));
    const Vec2 source{tile["x"].number(0), tile["y"].number(0)};
    const Vec2 source_size{tile["w"].number(), tile["h"].number(0)};
    if (image < 0 || !(source_size.x >= 1 && source_size.y >= 1 && size.x >= 1 && size.y >= 1))
      return;
    const std::vector<ArtPiece> pieces = entity_pieces(
        {.image = image, .source = {source, source + source_size}}, box, pivot, definition);
    if (pieces.empty()) return;
    project_.objects.spend(pieces.size() - 1, tile);
    object.piece = static_cast<std::int32_t>(layer_.art.pieces.size());
    object.piece_count = static_cast<std::int32_t>(pieces.size());
    layer_.art.pieces.insert(layer_.art.pieces.end(), pieces.begin(), pieces.end());
  }

  LdtkDefinitions& definitions_;
  SourceProject& project_;
  Json json_;
  Rect level_bounds_;
  LdtkDefinitions::Layer& definition_;
  double grid_;
  std::int64_t width_ = 0;
  std::int64_t cell_count_ = 0;
  SourceLayer layer_;
  std::shared_ptr<Cells> cells_ = std::make_shared<Cells>();
  std::map<std::pair<const SourceTile*, unsigned>, std::uint32_t> stamp_numbers_;
  /// Cells that come in no order, by row and column.
  std::map<std::pair<std::int64_t, std::int64_t>, std::pair<const SourceTile*, unsigned>> placed_;
};

class LdtkReader {
 public:
  LdtkReader(Json root, const std::filesystem::path& file, SourceProject& project)
      : file_(file),
        project_(project),
        definitions_(root["defs"], file, project),
        default_grid_(static_cast<double>(root["defaultGridSize"].integer(1, 100'000, 16))) {}

  void read_world(Json world) {
    const std::string layout = folded(short_text(world["worldLayout"]));
    const std::string name = short_text(world["identifier"]);
    Vec2 next_place;
    for (const Json json : world["levels"].items()) {
      SourceLevel& level = read_level(json);
      level.world = name;
      if (layout == "linearhorizontal" || layout == "linearvertical") {
        level.stands_alone = true;
        level.position = next_place;
        const Vec2 size = level.bounds.max;
        next_place = next_place + (layout == "linearvertical" ? Vec2{0, size.y} : Vec2{size.x, 0});
      }
      if (!is_within_limit(level.position, level.tile_size()) ||
          !is_within_limit(level.position + level.bounds.max, level.tile_size())) {
        json.fail(past_coordinate_limit, ErrorCode::over_limit);
      }
    }
  }

  SourceLevel& read_level(Json json) {
    if (project_.levels.size() >= max_levels) {
      json.fail("over the limit of 10,000 levels", ErrorCode::over_limit);
    }
    SourceLevel& level = project_.levels.emplace_back();
    level.name = short_text(json["identifier"]);
    level.id = short_text(json["iid"]);
    level.file = path_text(file_);
    level.bounds.max = {static_cast<double>(json["pxWid"].integer(1, INT32_MAX)),
                        static_cast<double>(json["pxHei"].integer(1, INT32_MAX))};
    level.position = {json["worldX"].number(0), json["worldY"].number(0)};
    level.depth = json["worldDepth"].number(0);
    project_.properties.spend(json["fieldInstances"].size(), json);
    for (const Json field : json["fieldInstances"].items()) {
      level.tags.properties.push_back(
          {short_text(field["__identifier"]), short_text(field["__value"])});
    }
    if (json["layerInstances"]) {
      read_layers(json["layerInstances"], level);
    } else {
      read_layers(read_external(json["externalRelPath"])->root()["layerInstances"], level);
    }
    add_backdrop(json, level);
    return level;
  }

 private:
  std::unique_ptr<JsonDocument> read_external(Json reference) {
    if (!reference) reference.fail("the level has no layerInstances, and no file that holds them");
    const std::string name = in_quotes(reference.text());
    const std::optional<std::filesystem::path> file =
        project_.sources.find(file_, reference.text());
    if (!file) {
      project_.sources.remember(Sources::literal(file_, reference.text()));
      reference.fail("the level file " + name + " is missing", ErrorCode::not_found);
    }
    if (identity_of(*file) == identity_of(file_) ||
        !external_files_.insert(identity_of(*file)).second) {
      reference.fail(name + " is already in use: a cycle, or two levels in one file");
    }
    std::unique_ptr<JsonDocument> document = read_document(project_.sources, *file);
    if (!document->root()["layerInstances"]) {
      reference.fail(
          name + " is not an LDtk level with layers of its own" +
          (document->root()["externalRelPath"] ? "; it refers on, perhaps in a cycle" : ""));
    }
    return document;
  }

  /// A level's tile is the cell of its fullest IntGrid, or else the project's default.
  void read_layers(Json layers, SourceLevel& level) {
    project_.layers.spend(layers.size(), layers);
    level.cell_size = {default_grid_, default_grid_};
    double most = 0;
    for (const Json json : layers.items()) {
      const SourceLayer& layer = level.layers.emplace_back(
          LdtkLayerReader(definitions_, project_, json, level.bounds).read());
      if (layer.kind != LayerKind::values) continue;
      const Vec2 cell = layer.art.cell_size;
      const double area = static_cast<double>(layer.art.cells->count()) * cell.x * cell.y;
      if (area > most) level.cell_size = cell;
      most = std::max(most, area);
    }
  }

  void add_backdrop(Json json, SourceLevel& level) {
    SourceLayer& layer = level.layers.emplace_back();
    layer.kind = LayerKind::image;
    if (const std::optional<Color> color = read_color(json["__bgColor"])) {
      layer.art.pieces.push_back({.sprite = {.tint = *color}, .shown = true});
      layer.art.pieces.back().place(Affine::stretch(level.bounds.max));
    }
    const Json place = json["__bgPos"];
    const int image = project_.find_image(file_, json["bgRelPath"].text(""));
    if (image < 0 || place["cropRect"].size() != 4) return;
    std::vector<double> crop;
    for (const Json number : place["cropRect"].items()) crop.push_back(number.number());
    const Rect source{{crop[0], crop[1]}, {crop[0] + crop[2], crop[1] + crop[3]}};
    layer.art.pieces.push_back({.sprite = {.image = image, .source = source}, .shown = true});
    layer.art.pieces.back().place(Affine::shift(place["topLeftPx"].vec2({})) *
                                  Affine::stretch(place["scale"].vec2({1, 1})) *
                                  Affine::stretch(size_of(source)));
  }

  const std::filesystem::path& file_;
  SourceProject& project_;
  LdtkDefinitions definitions_;
  double default_grid_;
  std::set<std::filesystem::path> external_files_;
};

}  // namespace

void read_ldtk(Json root, const std::filesystem::path& file, SourceProject& project) {
  project.is_ldtk = true;
  LdtkReader reader(root, file, project);
  if (root["layerInstances"]) {
    project.warn(path_text(file) + ": this is one level without its project, which holds the " +
                 "names of its values and its images; open the .ldtk file instead");
    reader.read_level(root).position = {};
    return;
  }
  reader.read_world(root);
  for (const Json world : root["worlds"].items()) reader.read_world(world);
  if (project.levels.empty()) root.fail("the project has no level");
}

}  // namespace surefoot::io
