#include "playground/scenes/mechanism_view.hpp"

#include <algorithm>

#include "playground/art/palette.hpp"
#include "playground/draw/plane.hpp"

namespace surefoot::playground {
namespace {

/// In tiles. A symbol may reach this far past its thing, as a spring's arrows do.
constexpr double symbol_reach = 2;
/// From further off than this many pixels to a tile, a symbol's lines only cost time.
constexpr double least_tile_pixels_for_lines = 6;
constexpr double body_opacity_over_art = 0.3;
constexpr double mark_opacity_over_art = 0.7;

void draw_symbol(Canvas& canvas, const detail::Symbol& symbol, double tile, bool over_art) {
  const bool with_lines = tile / canvas.pixel_size() >= least_tile_pixels_for_lines;
  for (const detail::Stroke& stroke : symbol.strokes) {
    const Paint paint =
        paint_of(stroke.color) *
        (!over_art ? 1 : (stroke.is_body ? body_opacity_over_art : mark_opacity_over_art));
    if (stroke.width > 0) {
      if (with_lines || stroke.is_body) canvas.path(stroke.points, stroke.width, paint);
    } else if (stroke.is_body) {
      canvas.fill(stroke.points, paint);
    } else {
      canvas.convex(stroke.points, paint);
    }
  }
}

}  // namespace

MechanismView::MechanismView(const Level& level, const Moment& now, const detail::FlagColors& flags,
                             const Rect& view, double alpha, double seconds)
    : level_(level),
      now_(now),
      style_{.flags = flags, .tile_size = level.tile_size, .seconds = seconds},
      view_(grown(view, symbol_reach * level.tile_size)) {
  for (std::size_t index = 0; index < level.grids.size(); ++index) {
    detail::visit_symbol_cells(level.grids[index], level.tile_size, view_, [&](const Shape& cell) {
      add(cell,
          now.world == nullptr ? is_allowed(cell) : is_there(now.colliders->grids[index], cell));
    });
  }
  for (std::size_t index = 0; index < level.shapes.size(); ++index) {
    const Shape& shape = level.shapes[index];
    if (detail::has_symbol(shape.surface, shape.mechanism)) add(shape, has_shape(index));
  }
  for (std::size_t index = 0; index < now.platforms.size(); ++index) {
    const Platform& platform = level.platforms[index];
    if (!detail::has_symbol(platform.shape.surface, platform.shape.mechanism) &&
        platform.moves_when.empty()) {
      continue;
    }
    add(drawn_shape(platform.shape, now.platforms[index], alpha), has_platform(index),
        platform.moves_when);
  }
  for (std::size_t index = 0; index < level.crates.size(); ++index) {
    const Crate& crate = level.crates[index];
    // On a rigid body, crates turn, and are drawn with the other moving things.
    if (!crate.pushable || now.has_rigid_crates) continue;
    if (index < now.crates.size() && !now.crates[index].shown) continue;
    const Vec2 center = index < now.crates.size()
                            ? between(now.crates[index].previous, now.crates[index].center, alpha)
                            : middle(crate.area);
    symbols_.push_back(detail::crate_symbol(around(center, extent(crate.area) * 0.5), style_));
  }
}

void MechanismView::add(const Shape& shape, bool there, std::string_view moves_when) {
  if (!meet(box_of(shape.points), view_)) return;
  detail::SymbolStyle style = style_;
  style.absent = !there;
  symbols_.push_back(detail::symbol_of(shape, style, moves_when));
  if (!there) gone_.push_back(box_of(shape.points));
}

bool MechanismView::is_allowed(const Shape& shape) const {
  return now_.allows(shape.mechanism.when, shape.mechanism.unless);
}

bool MechanismView::is_there(ColliderId collider, const Shape& shape) const {
  if (shape.mechanism == Mechanism{}) return true;
  // A little inside, so that a neighbouring cell of the same grid does not count.
  const Rect box = box_of(shape.points);
  const Vec2 size = extent(box);
  const double margin = level_.tile_size / 16;
  const Rect probe = around(middle(box), Vec2{std::max(size.x / 2 - margin, margin / 2),
                                              std::max(size.y / 2 - margin, margin / 2)});
  bool found = false;
  now_.world->visit_shapes(probe, [&](ColliderId id, const Shape& met) {
    found = found || (id == collider && meet(box_of(met.points), probe));
  });
  return found;
}

bool MechanismView::has_shape(std::size_t index) const {
  const Shape& shape = level_.shapes[index];
  return now_.world == nullptr ? is_allowed(shape) : is_there(now_.colliders->shapes[index], shape);
}

bool MechanismView::has_platform(std::size_t index) const {
  if (now_.world == nullptr) return is_allowed(level_.platforms[index].shape);
  if (level_.platforms[index].shape.mechanism == Mechanism{}) return true;
  return is_there(now_.colliders->platforms[index],
                  drawn_shape(level_.platforms[index].shape, now_.platforms[index], 1));
}

bool MechanismView::has_marker(std::size_t index) const {
  const Marker& marker = level_.markers[index];
  if (marker.kind == MarkerKind::pickup && now_.collected[index]) return false;
  return now_.allows(marker.when, marker.unless);
}

void MechanismView::draw_marker(Canvas& canvas, std::size_t index, bool pictured) const {
  const Marker& marker = level_.markers[index];
  const double tile = level_.tile_size;
  detail::SymbolStyle style = style_;
  style.absent = !has_marker(index);
  style.on = !marker.sets.empty() && now_.flag(marker.sets);
  const detail::Symbol symbol = detail::symbol_of(marker, style);
  const bool shown = !style.absent && !symbol.name.empty();
  const Paint paint = paint_of(symbol.color);
  if (shown && (marker.kind == MarkerKind::pickup || style.on)) {
    canvas.glow(middle(marker.area), 1.6 * tile, paint * 0.4);
  }
  if (shown && pictured) {
    canvas.outline(marker.area, 0.09 * tile, paint);
  } else {
    draw_symbol(canvas, symbol, tile, false);
  }
  if (shown && !marker.grants.empty()) {
    canvas.text(middle(marker.area) - Vec2{0, 0.75 * tile}, detail::grants_text(marker), paint);
  }
}

void MechanismView::draw(Canvas& canvas, bool over_art,
                         const std::vector<bool>& pictured_markers) const {
  for (const detail::Symbol& symbol : symbols_) {
    draw_symbol(canvas, symbol, level_.tile_size, over_art);
  }
  for (std::size_t index = 0; index < level_.markers.size(); ++index) {
    if (meet(level_.markers[index].area, view_))
      draw_marker(canvas, index, pictured_markers[index]);
  }
}

}  // namespace surefoot::playground
