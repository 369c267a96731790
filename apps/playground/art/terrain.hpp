#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "playground/art/palette.hpp"
#include "surefoot/world/geometry.hpp"

namespace surefoot::playground {

/// The part of a tile grid that is in view, drawn as the grove's earth.
class Terrain {
 public:
  /// `tile_at(column, row)` is asked only for cells of the grid.
  Terrain(const Easel& easel, const TileGrid& grid, double tile_size,
          const std::function<TileId(int, int)>& tile_at);

  /// What is behind caves and water.
  void draw_caves() const;
  void draw_ground() const;
  /// It goes in front of the characters.
  void draw_water() const;

 private:
  struct Cell {
    const TileType* type = nullptr;
    bool full = false;   ///< Solid from corner to corner.
    bool solid = false;  ///< In part at least.
    bool cave = false;
  };

  std::size_t index(int x, int y) const;
  const Cell& at(int x, int y) const { return cells_[index(x, y)]; }
  Vec2 corner(int x, int y) const;
  Rect box(int x, int y) const { return {corner(x, y), corner(x + 1, y + 1)}; }
  template <class Draw>
  void each_cell(const Draw& draw) const;

  void find_caves();
  bool is_deep_cave(int x, int y) const;
  double depth(int x, int y) const;
  bool covers(int x, int y, Vec2 side) const;
  std::vector<Vec2> outline(int x, int y, const std::vector<Vec2>& within_cell) const;
  void draw_earth(int x, int y) const;
  void draw_faces(int x, int y, bool tops) const;
  void draw_fixture(int x, int y) const;

  const Easel& easel_;
  Vec2 origin_;
  Vec2 cell_size_;
  int left_ = 0;  ///< The cells to draw. Those kept reach further, to know their surroundings.
  int top_ = 0;
  int right_ = 0;
  int bottom_ = 0;
  std::vector<Cell> cells_;
};

}  // namespace surefoot::playground
