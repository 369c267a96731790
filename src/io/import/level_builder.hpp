#pragma once

#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "io/import/build.hpp"
#include "io/import/doors.hpp"
#include "io/import/motion.hpp"
#include "io/import/surfaces.hpp"
#include "io/import/tile_outlines.hpp"

namespace surefoot::io {

inline bool is_marker(Meaning meaning) {
  return meaning >= Meaning::pickup && meaning <= Meaning::lever;
}

/// What all the levels of a project share while they are built.
struct BuildContext {
  SourceProject& project;
  const RuleSet& rules;
  Doors doors{project, rules};
  TileOutlines outlines{project, rules};
  /// The level and the marker that each object became.
  std::map<const SourceObject*, std::pair<std::size_t, std::size_t>> markers{};
  std::size_t pieces = 0;
  std::size_t points = 0;
};

/// Turns one level whose meanings are decided into geometry.
class LevelBuilder {
 public:
  LevelBuilder(BuildContext& context, std::size_t index)
      : context_(context),
        index_(index),
        source_(context.project.levels[index]),
        tile_(source_.tile_size()) {}

  BuiltLevel build();

 private:
  Level& level() { return built_.level; }

  void note_fitted_tiles(SourceLayer& layer);
  void count_pieces(std::size_t pieces, std::size_t points);
  /// Enemies are not counted among the hazards.
  void count(const Item& item, Kind kind);
  /// Takes out the outlines that say they are of another kind than their tile, as the spikes on a
  /// half block do, and gives their shapes.
  std::vector<Shape> take_other_kinds(const Item& item, std::vector<Outline>& outlines,
                                      double tile_size);
  void add_marker(const Item& item, const Rect& area);

  // These are in build_cells.cpp.
  /// In units of the cell. A tile that is about the size of its cell counts as exactly that.
  std::vector<Outline> outlines_in_cell(const Item& item, int leaning) const;
  void add_cells(SourceLayer& layer);
  TileType tile_type(const Item& item, const std::vector<Outline>& outlines,
                     std::vector<Shape>& loose);
  TileId id_of(const TileType& type, std::vector<TileType>& types) const;
  /// Cells of a goal or door that stand on each other are one, as a flag is with its pole.
  void add_cell_marker(const Item& item, Vec2 corner,
                       std::map<std::pair<int, Meaning>, std::size_t>& above, int column);

  // These are in build_objects.cpp.
  /// A point stands for something about a tile in size.
  Rect area_of(const Item& item) const;
  std::vector<Shape> shapes_of(const Item& item, const Material& material);
  void add_object(const Item& item);
  void add_platform(const Item& item);

  BuildContext& context_;
  std::size_t index_;
  SourceLevel& source_;
  double tile_;
  BuiltLevel built_;
  std::optional<MotionFinder> motions_;
  std::vector<Rect> ladders_through_floors_;
  bool mended_ = false;
};

}  // namespace surefoot::io
