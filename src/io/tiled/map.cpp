#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "io/image.hpp"
#include "io/limits.hpp"
#include "io/tiled/tiled.hpp"
#include "io/words.hpp"
#include "surefoot/io/files.hpp"

namespace surefoot::io {
namespace {

/// A rectangle of cells and its data: a whole layer, or a chunk of an infinite one.
struct Chunk {
  CellBox box;
  Json data;

  std::size_t cells() const { return static_cast<std::size_t>(box.width() * box.height()); }
};

std::string tiled_layer_type(Json layer) {
  std::string type = folded(short_text(layer["type"]));
  if (!type.empty()) return type;
  if (layer["layers"]) return "group";
  return layer["objects"] ? "objectgroup" : layer["image"] ? "imagelayer" : "tilelayer";
}

std::uint8_t alpha_of(Json opacity) {
  return static_cast<std::uint8_t>(std::lround(std::clamp(opacity.number(1), 0.0, 1.0) * 255));
}

class MapReader {
 public:
  MapReader(Json root, const std::filesystem::path& file, TiledLibrary& library)
      : root_(root), file_(file), library_(library), project_(library.project()) {}

  SourceLevel read() {
    const std::string orientation = folded(short_text(root_["orientation"]));
    if (!orientation.empty() && orientation != "orthogonal") {
      root_["orientation"].fail("the map is " + orientation +
                                "; only orthogonal maps can be played");
    }
    level_.name = path_text(file_.stem());
    level_.file = path_text(file_);
    level_.cell_size = {tile_length(root_["tilewidth"]), tile_length(root_["tileheight"])};
    level_.background = read_color(root_["backgroundcolor"]);
    read_properties(root_["properties"], level_.tags, project_);
    add_class_defaults(short_text(root_["class"]), level_.tags, project_);
    infinite_ = root_["infinite"].flag(false);
    if (!infinite_) {
      extent_ = {0, 0, cell_count(root_["width"], 0) - 1, cell_count(root_["height"], 0) - 1};
    }
    for (const Json entry : root_["tilesets"].items()) {
      const auto first = static_cast<std::uint32_t>(entry["firstgid"].integer(1, gid_bit::tile, 1));
      tilesets_[first] = &library_.tileset(entry, file_);
    }
    const std::size_t cells_before = project_.cells.left();
    const std::size_t objects_before = project_.objects.left();
    count_layers(root_);
    if (objects_before - project_.objects.left() > 250'000) check_objects(root_);

    SourceLayer top;
    top.art.parallax_origin = {root_["parallaxoriginx"].number(0),
                               root_["parallaxoriginy"].number(0)};
    const std::string render_order = short_text(root_["renderorder"]);
    top.art.right_to_left = render_order.starts_with("left");
    top.art.bottom_to_top = render_order.ends_with("up");
    read_layers(root_, top);
    // A few kilobytes can unpack to gigabytes, so cells come last, and many are proved sound first.
    if (cells_before - project_.cells.left() > 12'000'000) {
      for (const auto& [index, json] : tile_layers_) check_cells(json);
    }
    for (const auto& [index, json] : tile_layers_) read_cells(json, level_.layers[index]);
    measure_bounds();
    return std::move(level_);
  }

 private:
  static double tile_length(Json value) {
    const double length = value.number();
    if (length < 1 || length > 100'000) value.fail("a tile is from 1 to 100,000 pixels across");
    return length;
  }

  static int cell_count(Json value, std::int64_t fallback) {
    return static_cast<int>(value.integer(0, max_tiles_from_origin, fallback));
  }

  template <class Visit>
  void for_each_chunk(Json layer, Visit&& visit) const {
    const auto chunk_of = [&](Json json, int x, int y) {
      const int width = cell_count(json["width"], extent_.width());
      const int height = cell_count(json["height"], extent_.height());
      if (std::max(x + width, y + height) > max_tiles_from_origin) {
        json.fail(past_coordinate_limit, ErrorCode::over_limit);
      }
      return Chunk{{x, y, x + width - 1, y + height - 1}, json["data"]};
    };
    const auto coordinate = [](Json value) {
      return static_cast<int>(value.integer(-max_tiles_from_origin, max_tiles_from_origin, 0));
    };
    for (const Json chunk : layer["chunks"].items()) {
      visit(chunk_of(chunk, coordinate(chunk["x"]), coordinate(chunk["y"])));
    }
    const Json data = layer["data"];
    const bool blank = data.is_text() ? trimmed(data.text()).empty() : data.size() == 0;
    if (!layer["chunks"] && !(blank && infinite_)) visit(chunk_of(layer, 0, 0));
  }

  /// Holds what the layers declare to the limits.
  void count_layers(Json group) {
    for (const Json layer : group["layers"].items()) {
      const std::string type = tiled_layer_type(layer);
      project_.layers.spend(1, layer);
      project_.objects.spend(layer["objects"].size(), layer);
      if (type == "group") count_layers(layer);
      if (type != "tilelayer") continue;
      for_each_chunk(layer,
                     [&](const Chunk& chunk) { project_.cells.spend(chunk.cells(), layer); });
    }
  }

  /// Reads every object without keeping it: one takes thirty times the bytes of the shortest.
  void check_objects(Json group) {
    for (const Json layer : group["layers"].items()) {
      check_objects(layer);
      const std::pair budgets{project_.points, project_.properties};
      for (const Json instance : layer["objects"].items()) {
        SourceObject object;
        read_object(instance, object);
        check_limit(object.anchor, instance);
      }
      std::tie(project_.points, project_.properties) = budgets;
    }
  }

  /// Decodes a layer without keeping it.
  void check_cells(Json layer) const {
    for_each_chunk(layer, [&](const Chunk& chunk) {
      decode_gids(layer, chunk.data, chunk.cells(), [&](std::span<const std::uint32_t> gids) {
        // Zero wraps around to the top, so this finds the least tile that is used.
        std::uint32_t least = UINT32_MAX;
        for (const std::uint32_t gid : gids) least = std::min(least, (gid & gid_bit::tile) - 1);
        if (least != UINT32_MAX) tileset_of(least + 1, chunk.data);
      });
    });
  }

  /// The first gid of the tileset that holds this one, and the tileset.
  const std::pair<const std::uint32_t, Tileset*>& tileset_of(std::uint32_t gid, Json place) const {
    const auto after = tilesets_.upper_bound(gid & gid_bit::tile);
    if (after == tilesets_.begin()) {
      place.fail("tile " + std::to_string(gid & gid_bit::tile) +
                 " is used, but the map has no tileset for it");
    }
    return *std::prev(after);
  }

  void check_limit(Vec2 point, Json place) const {
    if (!is_within_limit(point, level_.tile_size())) {
      place.fail(past_coordinate_limit, ErrorCode::over_limit);
    }
  }

  /// The layer with what it inherits from its group, and no content yet.
  SourceLayer read_header(Json json, const SourceLayer& group) {
    SourceLayer layer{.groups = group.groups, .art = group.art};
    layer.tags = {.name = short_text(json["name"]), .class_name = short_text(json["class"])};
    read_properties(json["properties"], layer.tags, project_);
    add_class_defaults(layer.tags.class_name, layer.tags, project_);
    layer.path = group.groups.empty() ? layer.tags.name : group.path + "/" + layer.tags.name;
    layer.visible = group.visible && json["visible"].flag(true);
    // Before Tiled 0.15 an image layer had x and y instead of an offset.
    const bool old_image = json["image"] && !json["offsetx"] && !json["offsety"];
    ArtLayer& art = layer.art;
    art.offset = art.offset + Vec2{json[old_image ? "x" : "offsetx"].number(0),
                                   json[old_image ? "y" : "offsety"].number(0)};
    check_limit(art.offset, json);
    art.parallax = {art.parallax.x * json["parallaxx"].number(1),
                    art.parallax.y * json["parallaxy"].number(1)};
    art.tint = multiplied(art.tint, {255, 255, 255, alpha_of(json["opacity"])});
    if (const auto tint = read_color(json["tintcolor"])) art.tint = multiplied(art.tint, *tint);
    return layer;
  }

  void read_layers(Json parent, const SourceLayer& group) {
    for (const Json json : parent["layers"].items()) {
      SourceLayer layer = read_header(json, group);
      const std::string type = tiled_layer_type(json);
      if (type == "group") {
        layer.groups.push_back(std::make_shared<const Tags>(std::move(layer.tags)));
        read_layers(json, layer);
        continue;
      }
      if (type == "tilelayer") {
        tile_layers_.emplace_back(level_.layers.size(), json);
      } else if (type == "objectgroup") {
        read_objects(json, layer);
      } else if (type == "imagelayer") {
        read_image(json, layer);
      } else {
        project_.warn(level_.file + ": the layer " + in_quotes(layer.path) +
                      " is of the unknown type " + in_quotes(type) + ", and is left out");
        continue;
      }
      level_.layers.push_back(std::move(layer));
    }
  }

  void read_cells(Json json, SourceLayer& layer) {
    auto cells = std::make_shared<Cells>();
    std::unordered_map<std::uint32_t, std::uint32_t> stamp_of_gid;
    layer.stamps.emplace_back();
    layer.art.stamps.emplace_back();
    std::uint32_t last_gid = 0;
    std::uint32_t stamp = 0;
    for_each_chunk(json, [&](const Chunk& chunk) {
      int x = chunk.box.left;
      int y = chunk.box.top;
      decode_gids(json, chunk.data, chunk.cells(), [&](std::span<const std::uint32_t> gids) {
        for (const std::uint32_t gid : gids) {
          if ((gid & gid_bit::tile) != 0) {
            if (gid != last_gid) {
              std::uint32_t& known = stamp_of_gid[last_gid = gid];
              if (known == 0) known = add_stamp(gid, chunk.data, layer);
              stamp = known;
            }
            cells->add(x, y, stamp);
            ++layer.stamps[stamp].cells;
          }
          if (++x > chunk.box.right) {
            x = chunk.box.left;
            ++y;
          }
        }
      });
    });
    cells->finish();
    layer.art.cells = std::move(cells);
    layer.art.cell_size = level_.cell_size;
  }

  std::uint32_t add_stamp(std::uint32_t gid, Json place, SourceLayer& layer) {
    project_.stamps.spend(1, place);
    const auto& [first, tileset] = tileset_of(gid, place);
    const SourceTile& tile = tileset->tile((gid & gid_bit::tile) - first, place);
    const Affine square = tileset->square_in_cell(tile, gid, level_.cell_size);
    check_limit(square.origin, place);
    check_limit(square({1, 1}), place);
    layer.stamps.push_back({&tile, square});
    layer.art.stamps.emplace_back(tile.art).place(square);
    return static_cast<std::uint32_t>(layer.stamps.size() - 1);
  }

  void read_image(Json json, SourceLayer& layer) {
    layer.kind = LayerKind::image;
    if (!layer.visible) return;
    const int image =
        project_.find_image(file_, json["image"].text(""), read_color(json["transparentcolor"]));
    const std::optional<Vec2> size =
        image < 0 ? std::nullopt : project_.sources.image_size(project_.images[image].file);
    if (!size) return;
    layer.art.repeat_x = json["repeatx"].flag(false);
    layer.art.repeat_y = json["repeaty"].flag(false);
    layer.art.pieces.push_back({.sprite = {.image = image, .source = {{}, *size}}, .shown = true});
    layer.art.pieces.back().place(Affine::stretch(*size));
  }

  void read_objects(Json json, SourceLayer& layer) {
    layer.kind = LayerKind::objects;
    layer.objects.reserve(json["objects"].size());
    std::vector<std::pair<double, std::size_t>> draw_order;
    std::vector<ArtPiece> pieces;
    const bool top_down = short_text(json["draworder"]) != "index";
    for (const Json instance : json["objects"].items()) {
      SourceObject& object = layer.objects.emplace_back();
      const ObjectFields fields = read_object(instance, object);
      // Files from before Tiled 0.11 have no ids.
      if (object.id.empty()) object.id = "#" + std::to_string(++unnumbered_objects_);
      for (const Vec2 point : outline_of(object, layer)) check_limit(point, instance);
      if (object.tile == nullptr || !object.tile->art.shown || !fields["visible"].flag(true)) {
        continue;
      }
      object.piece = static_cast<std::int32_t>(pieces.size());
      pieces.emplace_back(object.tile->art).place(object.square);
      pieces.back().sprite.tint.a = alpha_of(fields["opacity"]);
      draw_order.emplace_back(top_down ? instance["y"].number(0) : 0, layer.objects.size() - 1);
    }
    std::sort(draw_order.begin(), draw_order.end());
    for (const auto& [y, index] : draw_order) {
      std::int32_t& piece = layer.objects[index].piece;
      layer.art.pieces.push_back(std::move(pieces[piece]));
      piece = static_cast<std::int32_t>(layer.art.pieces.size() - 1);
    }
  }

  ObjectFields read_object(Json instance, SourceObject& object) {
    std::vector<const TiledLibrary::Template*> templates;
    ObjectFields fields = library_.object_fields(instance, file_, templates);
    object.id = short_text(instance["id"]);
    object.tags = fields.tags(project_);
    object.anchor = fields.placement().origin;
    for (std::size_t index = 0; index < fields.sources().size(); ++index) {
      const Json gid = fields.sources()[index]["gid"];
      if (!gid || (read_gid(gid) & gid_bit::tile) == 0) continue;
      place_tile_object(gid, index == 0 ? nullptr : templates[index - 1], fields, object);
      add_class_defaults(object.tags.class_name, object.tags, project_, object.tile->tags);
      return fields;
    }
    add_class_defaults(object.tags.class_name, object.tags, project_);
    fields.read_form(object, project_);
    return fields;
  }

  /// A template's gid counts in the template's own tileset.
  void place_tile_object(Json gid_value, const TiledLibrary::Template* owner,
                         const ObjectFields& fields, SourceObject& object) {
    const std::uint32_t gid = read_gid(gid_value);
    std::pair<std::uint32_t, Tileset*> home;
    if (owner == nullptr) {
      home = tileset_of(gid, gid_value);
    } else {
      const Json entry = owner->document->root()["tileset"];
      if (!entry["source"]) gid_value.fail("the template uses a tile, but names no tileset");
      home = {static_cast<std::uint32_t>(entry["firstgid"].integer(1, gid & gid_bit::tile, 1)),
              &library_.tileset(entry, owner->file)};
    }
    object.form = ObjectForm::tile;
    object.tile = &home.second->tile((gid & gid_bit::tile) - home.first, gid_value);
    Vec2 size{fields["width"].number(0), fields["height"].number(0)};
    if (size.x == 0 || size.y == 0) size = object.tile->size;
    object.square = fields.placement() * home.second->square_as_object(*object.tile, gid, size);
  }

  /// An infinite map is as large as its tiles or, with none, its objects.
  void measure_bounds() {
    const Affine cell = Affine::stretch(level_.cell_size);
    const auto area_of = [&](const CellBox& box) {
      return Rect{cell({box.left + 0.0, box.top + 0.0}), cell({box.right + 1.0, box.bottom + 1.0})};
    };
    std::optional<Rect> all;
    const auto include = [&](const Rect& box) { all = all ? box_around(*all, box) : box; };
    if (extent_.width() > 0 && extent_.height() > 0) include(area_of(extent_));
    for (const SourceLayer& layer : level_.layers) {
      if (!infinite_ || !layer.art.cells || layer.art.cells->count() == 0) continue;
      include(shifted(area_of(layer.art.cells->box()), layer.art.offset));
    }
    const bool by_objects = !all;
    for (const SourceLayer& layer : level_.layers) {
      if (!by_objects) break;
      for (const SourceObject& each : layer.objects) include(box_around(outline_of(each, layer)));
    }
    level_.bounds = all.value_or(Rect{{}, level_.cell_size});
  }

  Json root_;
  const std::filesystem::path& file_;
  TiledLibrary& library_;
  SourceProject& project_;
  SourceLevel level_;
  std::map<std::uint32_t, Tileset*> tilesets_;
  std::vector<std::pair<std::size_t, Json>> tile_layers_;
  CellBox extent_;
  std::size_t unnumbered_objects_ = 0;
  bool infinite_ = false;
};

}  // namespace

bool is_tiled_map(Json root) {
  return root.is_object() &&
         (short_text(root["type"]) == "map" || (root["layers"].is_array() && root["tilewidth"]));
}

SourceLevel read_tiled_map(Json root, const std::filesystem::path& file, TiledLibrary& library) {
  return MapReader(root, file, library).read();
}

}  // namespace surefoot::io
