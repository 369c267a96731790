#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <span>

#include "io/import/source_map.hpp"

namespace surefoot::io {

namespace gid_bit {
inline constexpr std::uint32_t horizontal = 0x80000000;
inline constexpr std::uint32_t vertical = 0x40000000;
inline constexpr std::uint32_t diagonal = 0x20000000;
inline constexpr std::uint32_t tile = 0x0FFFFFFF;
}  // namespace gid_bit

std::uint32_t read_gid(Json value);

/// Gives `take` exactly `count` gids, a block at a time, so that memory does not depend on what the
/// file claims. `layer` names the encoding of `data`.
void decode_gids(Json layer, Json data, std::size_t count,
                 const std::function<void(std::span<const std::uint32_t>)>& take);

/// Adds the "properties" of `owner`, in any version's form. One of the same name is replaced.
void read_properties(Json properties, Tags& tags, SourceProject& project);

/// Reads the classes of the Tiled project that holds `file`, if one lies beside or above it.
void read_tiled_project(const std::filesystem::path& file, SourceProject& project);

/// Adds the default properties of a class that neither `tags` nor `inherited` has.
void add_class_defaults(const std::string& class_name, Tags& tags, SourceProject& project,
                        const Tags& inherited = {});

/// An object, with the templates that it falls back on.
class ObjectFields {
 public:
  explicit ObjectFields(Json object) : sources_{object} {}

  void add_template(Json object) { sources_.push_back(object); }
  Json operator[](std::string_view name) const;
  /// The instance first.
  const std::vector<Json>& sources() const { return sources_; }

  Tags tags(SourceProject& project) const;
  /// Its x, y and rotation.
  Affine placement() const;
  /// Sets the form, square and points of an object that is not a tile.
  void read_form(SourceObject& object, SourceProject& project) const;

 private:
  std::vector<Json> sources_;
};

class TiledLibrary;

class Tileset {
 public:
  Tileset(Json json, std::filesystem::path file, TiledLibrary& library);

  const SourceTile& tile(std::uint32_t id, Json place);
  /// Where the tile's image lies, from the cell's top left.
  Affine square_in_cell(const SourceTile& tile, std::uint32_t flips, Vec2 cell_size) const;
  /// Likewise from the x and y of an object of that size.
  Affine square_as_object(const SourceTile& tile, std::uint32_t flips, Vec2 size) const;

 private:
  void read_sheet(Json json);
  void read_tile(Json json, std::uint32_t id);
  void read_shapes(Json objects, SourceTile& tile);
  void read_animation(Json frames, SourceTile& tile);
  SourceTile& tile_for_edit(std::uint32_t id, Json place);
  Affine square_in(const Rect& box, const SourceTile& tile, std::uint32_t flips) const;

  TiledLibrary& library_;
  SourceProject& project_;
  std::filesystem::path file_;
  std::string name_;
  std::map<std::uint32_t, SourceTile*> tiles_;
  Vec2 tile_size_;
  Vec2 offset_;
  Vec2 alignment_{0, 1};
  double margin_ = 0;
  double spacing_ = 0;
  std::int64_t columns_ = 0;
  std::int64_t count_ = 0;
  int image_ = -1;
  bool has_sheet_ = false;
  bool grid_sized_ = false;
  bool keeps_aspect_ = false;
};

/// Tilesets and templates, each read once however many maps use it.
class TiledLibrary {
 public:
  struct Template {
    const JsonDocument* document = nullptr;
    std::filesystem::path file{};
  };

  explicit TiledLibrary(SourceProject& project) : project_(project) {}

  SourceProject& project() { return project_; }
  /// The tileset that `entry` in the file `from` holds or names.
  Tileset& tileset(Json entry, const std::filesystem::path& from);
  /// An object of the file `from`. The templates that it falls back on are added to `templates`.
  ObjectFields object_fields(Json instance, const std::filesystem::path& from,
                             std::vector<const Template*>& templates);

 private:
  const Template& object_template(Json reference, const std::filesystem::path& from);
  std::filesystem::path find(Json reference, const std::filesystem::path& from, const char* what);

  SourceProject& project_;
  std::deque<Tileset> tilesets_;
  std::deque<Template> templates_;
  /// By the way that a reference was written, and by the file's identity.
  std::map<std::string, Tileset*> known_tilesets_;
  std::map<std::string, const Template*> known_templates_;
  std::vector<std::filesystem::path> tileset_chain_;
};

bool is_tiled_map(Json root);
SourceLevel read_tiled_map(Json root, const std::filesystem::path& file, TiledLibrary& library);
/// Adds each map of the world to the project.
void read_tiled_world(Json root, const std::filesystem::path& file, TiledLibrary& library);

}  // namespace surefoot::io
