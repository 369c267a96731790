// The part of `LevelBuilder` that turns layers of cells into grids, shapes and markers.
#include <algorithm>

#include "io/import/grid_edits.hpp"
#include "io/import/level_builder.hpp"
#include "io/import/structure.hpp"
#include "io/native_level.hpp"

namespace surefoot::io {
namespace {

bool is_whole_cell(const Outline& outline) {
  const auto at_corner = [](Vec2 p) { return (p.x == 0 || p.x == 1) && (p.y == 0 || p.y == 1); };
  return outline.points.size() == 4 && !outline.open &&
         std::all_of(outline.points.begin(), outline.points.end(), at_corner);
}

}  // namespace

std::vector<Outline> LevelBuilder::outlines_in_cell(const Item& item, int leaning) const {
  const Vec2 cell = item.layer->art.cell_size;
  Affine square = Affine::stretch({1 / cell.x, 1 / cell.y}) * item.stamp->square;
  std::vector<Outline> outlines = context_.outlines.of(item);
  if (outlines.empty()) {
    const Rule* rule = item.decision().rule;
    if (item.decision().says_slope && leaning != 0 && !(rule != nullptr && rule->outlines)) {
      return {{{{leaning > 0 ? 1.0 : 0.0, 0}, {1, 1}, {0, 1}}}};
    }
    const Outline box{corners(box_around(square))};
    Outline snapped = box;
    snap_to_edges(snapped, {0.25, 0.25});
    return {is_whole_cell(snapped) ? snapped : box};
  }
  for (Outline& outline : outlines) {
    outline.points = transformed(square, outline.points);
    snap_to_edges(outline, {std::max(0.02, 0.6 / cell.x), std::max(0.02, 0.6 / cell.y)});
  }
  return outlines;
}

void LevelBuilder::add_cells(SourceLayer& layer) {
  TileGrid pattern{.origin = layer.art.offset, .cell_size = layer.art.cell_size};
  std::vector<TileId> ids(layer.stamps.size());
  // Shapes that reach out of their cell cannot be part of a grid.
  std::vector<std::vector<Shape>> loose(layer.stamps.size());
  std::vector<int> leanings;
  bool any_loose = false;
  for (std::size_t number = 1; number < layer.stamps.size(); ++number) {
    Stamp& stamp = layer.stamps[number];
    const Item item{&source_, &layer, &stamp, nullptr};
    any_loose = any_loose || stamp.decision.meaning > Meaning::trigger;
    if (is_marker(stamp.decision.meaning)) count_pieces(stamp.cells, 0);
    if (!is_geometry(stamp.decision.meaning)) continue;
    if (stamp.decision.says_slope && leanings.empty()) leanings = rightward_leanings(layer);
    std::vector<Outline> outlines = outlines_in_cell(item, leanings.empty() ? 0 : leanings[number]);
    const std::vector<Shape> others = take_other_kinds(item, outlines, 1);
    if (!outlines.empty()) {
      const TileType type = tile_type(item, outlines, loose[number]);
      count(item, type.surface.kind);
      if (loose[number].empty()) ids[number] = id_of(type, pattern.types);
    }
    loose[number].insert(loose[number].end(), others.begin(), others.end());
    for (const Shape& shape : loose[number])
      count_pieces(stamp.cells, stamp.cells * shape.points.size());
    any_loose = any_loose || !loose[number].empty() || passes_through_floors(item);
  }
  for (TileGrid& grid : make_grids(*layer.art.cells, ids, pattern)) {
    if (context_.project.is_ldtk) clip_grid(grid, shifted(source_.bounds, layer.art.offset));
    level().grids.push_back(std::move(grid));
  }
  if (!any_loose) return;
  std::map<std::pair<int, Meaning>, std::size_t> markers_above;
  layer.art.cells->for_each([&](int x, int y, std::uint32_t number) {
    const Affine cell = Affine::shift(layer.art.offset) * Affine::stretch(layer.art.cell_size) *
                        Affine::shift({x + 0.0, y + 0.0});
    for (const Shape& shape : loose[number]) {
      level().shapes.push_back(
          {transformed(cell, shape.points), shape.surface, shape.open, shape.mechanism});
    }
    const Item item{&source_, &layer, &layer.stamps[number], nullptr};
    if (passes_through_floors(item)) ladders_through_floors_.push_back(box_around(cell));
    if (item.decision().meaning > Meaning::trigger) {
      add_cell_marker(item, cell.origin, markers_above, x);
    }
  });
  for (std::size_t number = 1; number < layer.stamps.size(); ++number) {
    const Meaning meaning = layer.stamps[number].decision.meaning;
    if (meaning == Meaning::pickup || meaning == Meaning::spawn)
      layer.art.stamps[number].shown = false;
  }
}

TileType LevelBuilder::tile_type(const Item& item, const std::vector<Outline>& outlines,
                                 std::vector<Shape>& loose) {
  const Material material = material_of(item);
  TileType type{.surface = material.surface, .mechanism = material.mechanism};
  if (outlines.size() == 1 && is_whole_cell(outlines[0])) return type;
  bool inside = true;
  for (const Outline& outline : outlines) {
    const Rect box = box_around(outline.points);
    inside = inside && box.min.x >= 0 && box.min.y >= 0 && box.max.x <= 1 && box.max.y <= 1;
    for (Shape& shape : sound_shapes(outline, {.kind = type.surface.kind}, 1, mended_)) {
      shape.surface = type.surface;
      shape.mechanism = type.mechanism;
      loose.push_back(std::move(shape));
    }
  }
  if (!inside) return type;
  for (const Shape& shape : loose) {
    if (!shape.open) type.outlines.push_back(shape.points);
    for (std::size_t at = 1; shape.open && at < shape.points.size(); ++at) {
      const Shape edge{{shape.points[at - 1], shape.points[at]}};
      if (check_shape(edge, 1)) type.outlines.push_back(edge.points);
    }
  }
  loose.clear();
  return type;
}

TileId LevelBuilder::id_of(const TileType& type, std::vector<TileType>& types) const {
  auto same = std::find(types.begin(), types.end(), type);
  if (same == types.end()) {
    if (types.size() >= 8192) {
      fail(source_.file + ": a layer is over the limit of 8,192 different tile shapes",
           ErrorCode::over_limit);
    }
    same = types.insert(same, type);
  }
  return static_cast<TileId>(same - types.begin() + 1);
}

void LevelBuilder::add_cell_marker(const Item& item, Vec2 corner,
                                   std::map<std::pair<int, Meaning>, std::size_t>& above,
                                   int column) {
  const Meaning meaning = item.decision().meaning;
  const Affine square = Affine::shift(corner) * item.stamp->square;
  const Rect area = box_around(square);
  if (meaning == Meaning::spawn) {
    if (!built_.spawn) built_.spawn = feet_of(area);
    return;
  }
  if (!is_marker(meaning)) return;
  const auto [upper, fresh] = above.try_emplace({column, meaning}, level().markers.size());
  if (!fresh && meaning != Meaning::pickup &&
      level().markers[upper->second].area.max.y >= area.min.y) {
    Marker& marker = level().markers[upper->second];
    marker.area = box_around(marker.area, area);
    add_to_counts(built_.counts, marker.kind);
    return;
  }
  upper->second = level().markers.size();
  if (meaning == Meaning::pickup) {
    ArtPiece& piece = item.layer->art.pieces.emplace_back(
        item.layer->art.stamps[item.stamp - item.layer->stamps.data()]);
    piece.place(Affine::shift(-item.layer->art.offset) * square);
    piece.sprite.marker = static_cast<int>(level().markers.size());
  }
  add_marker(item, area);
}

}  // namespace surefoot::io
