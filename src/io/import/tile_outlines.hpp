#pragma once

#include <map>
#include <set>
#include <vector>

#include "io/import/rules.hpp"
#include "io/import/silhouettes.hpp"

namespace surefoot::io {

/// Finds the shapes of tiles: drawn in the editor, given by a rule, described as slopes, or seen in
/// their pictures.
class TileOutlines {
 public:
  TileOutlines(SourceProject& project, const RuleSet& rules);

  /// From (0, 0) to (1, 1) over the tile's image. None means the whole image.
  std::vector<Outline> of(const Item& item);
  /// Whether `of` takes the outline from the tile's picture.
  bool fits_to_art(const Item& item);

 private:
  /// The heights of the left and right ends, as the map writes them.
  static std::optional<Vec2> written_heights(const SourceTile& tile);

  struct SlopeScale {
    double greatest = 0;
    bool divisors = false;  ///< 2 is half height and 1 is full height.
  };
  std::map<std::string, SlopeScale> scales_;
  std::optional<Silhouettes> silhouettes_;
};

/// Moves points that a mouse left just off the edges of the unit square onto them.
void snap_to_edges(Outline& outline, Vec2 tolerance);

/// Shapes that a world accepts: a line that ends where it starts is closed, and a polygon that
/// crosses itself becomes its edges. `mended` is set if the outline was not sound.
std::vector<Shape> sound_shapes(Outline outline, const Surface& surface, double tile_size,
                                bool& mended);

}  // namespace surefoot::io
