#pragma once

#include <memory>
#include <vector>

#include "io/cells.hpp"
#include "io/plane.hpp"
#include "surefoot/io/art.hpp"

namespace surefoot::io {

struct ArtFrame {
  int image = -1;
  Rect source{};
  double ends_at = 0;  ///< Seconds into the loop.
};

struct ArtPiece {
  Sprite sprite{};
  std::shared_ptr<const std::vector<ArtFrame>> frames{};  ///< Null unless it is animated.
  bool shown = false;

  /// `square` maps the unit square to where the picture goes.
  void place(const Affine& square) {
    sprite.corner = square.origin;
    sprite.across = square.x_axis;
    sprite.down = square.y_axis;
  }
  /// Cuts an upright piece to the box, and hides it if nothing is left.
  void crop(const Rect& box);
  Affine square() const { return {sprite.corner, sprite.across, sprite.down}; }
};

struct ArtLayer {
  Vec2 offset{};
  Vec2 parallax{1, 1};
  Vec2 parallax_origin{};
  Color tint{255, 255, 255, 255};
  bool repeat_x = false;
  bool repeat_y = false;
  std::vector<ArtPiece> pieces{};
  /// A cell of value n shows `stamps[n]`, measured from the cell's top left.
  std::shared_ptr<const Cells> cells{};
  Vec2 cell_size{};
  std::vector<ArtPiece> stamps{};
  bool right_to_left = false;  ///< The order in which cells are drawn.
  bool bottom_to_top = false;
  /// Set by `measure`.
  Rect pieces_box{};
  Rect stamps_box{};
  bool has_moving_pieces = false;

  void measure();
};

Color multiplied(Color a, Color b);

}  // namespace surefoot::io

namespace surefoot::detail {

struct ArtLayers {
  std::vector<io::ArtLayer> back_to_front;
};

}  // namespace surefoot::detail
