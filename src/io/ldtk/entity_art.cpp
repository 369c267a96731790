#include "io/ldtk/entity_art.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>

namespace surefoot::io {
namespace {

ArtPiece piece_at(const Sprite& tile, Vec2 corner, Vec2 size) {
  ArtPiece piece{.sprite = tile, .shown = true};
  piece.place(Affine::shift(corner) * Affine::stretch(size));
  return piece;
}

/// Fills the box with copies from its top left, and cuts the last ones.
void add_repeated(const Sprite& tile, const Rect& box, std::vector<ArtPiece>& pieces) {
  constexpr double most_copies = 64;
  const Vec2 size = size_of(tile.source);
  const Vec2 room = size_of(box);
  if (std::min({size.x, size.y, room.x, room.y}) <= 0) return;
  const int across = static_cast<int>(std::min(std::ceil(room.x / size.x), most_copies));
  const int down = static_cast<int>(std::min(std::ceil(room.y / size.y), most_copies));
  for (int y = 0; y < down; ++y) {
    for (int x = 0; x < across; ++x) {
      pieces.push_back(piece_at(tile, box.min + Vec2{x * size.x, y * size.y}, size));
      pieces.back().crop(box);
    }
  }
}

/// The borders are given as top, right, bottom and left.
void add_nine_slices(const Sprite& tile, const Rect& box, Json borders,
                     std::vector<ArtPiece>& pieces) {
  std::vector<double> widths;
  for (const Json width : borders.items()) widths.push_back(width.number());
  widths.resize(4);
  const auto cuts = [&](const Rect& whole) {
    return std::array{whole.min, whole.min + Vec2{widths[3], widths[0]},
                      whole.max - Vec2{widths[1], widths[2]}, whole.max};
  };
  const auto slice = [&](const Rect& whole, std::size_t x, std::size_t y) {
    const std::array<Vec2, 4> at = cuts(whole);
    return Rect{{at[x].x, at[y].y}, {at[x + 1].x, at[y + 1].y}};
  };
  for (std::size_t y = 0; y < 3; ++y) {
    for (std::size_t x = 0; x < 3; ++x) {
      add_repeated({.image = tile.image, .source = slice(tile.source, x, y)}, slice(box, x, y),
                   pieces);
    }
  }
}

}  // namespace

std::vector<ArtPiece> entity_pieces(const Sprite& tile, const Rect& box, Vec2 pivot,
                                    Json definition) {
  const Vec2 room = size_of(box);
  const Vec2 own = size_of(tile.source);
  const double fits_inside = std::min(room.x / own.x, room.y / own.y);
  // With no definition at hand, a long entity such as a ladder is taken to repeat its tile.
  const std::string_view mode =
      definition["tileRenderMode"].text(fits_inside == 1 ? "Repeat" : "FitInside");
  std::vector<ArtPiece> pieces;
  if (mode == "Repeat") {
    add_repeated(tile, box, pieces);
  } else if (mode == "NineSlice") {
    add_nine_slices(tile, box, definition["nineSliceBorders"], pieces);
  } else {
    Vec2 size = own * fits_inside;
    if (mode == "Stretch") size = room;
    if (mode == "Cover") size = own * std::max(room.x / own.x, room.y / own.y);
    if (mode.starts_with("FullSize")) size = own;
    const Vec2 spare = room - size;
    pieces.push_back(piece_at(tile, box.min + Vec2{pivot.x * spare.x, pivot.y * spare.y}, size));
    if (mode != "FullSizeUncropped") pieces.back().crop(box);
  }
  return pieces;
}

}  // namespace surefoot::io
