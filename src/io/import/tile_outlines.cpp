#include "io/import/tile_outlines.hpp"

#include <algorithm>
#include <cmath>

#include "io/words.hpp"

namespace surefoot::io {

TileOutlines::TileOutlines(SourceProject& project, const RuleSet& rules) {
  if (rules.fit_to_art) silhouettes_.emplace(project);
  std::map<std::string, std::map<std::uint32_t, Vec2>> slopes;
  for (const SourceTile& tile : project.tiles()) {
    if (const std::optional<Vec2> heights = written_heights(tile))
      slopes[tile.tileset][tile.id] = *heights;
  }
  for (const auto& [tileset, heights_by_id] : slopes) {
    SlopeScale& scale = scales_[tileset];
    for (const auto& [id, heights] : heights_by_id) {
      scale.greatest = std::max({scale.greatest, heights.x, heights.y});
      // Neighbours in a tileset continue each other, so in 0-2, 2-1 the 2 is half way to the 1.
      const auto next = heights_by_id.find(id + 1);
      if (heights == Vec2{0, 2} && next != heights_by_id.end() && next->second == Vec2{2, 1}) {
        scale.divisors = true;
      }
    }
  }
}

std::optional<Vec2> TileOutlines::written_heights(const SourceTile& tile) {
  const Property* left =
      find_property(tile.tags, "lefttop topleft leftheight heightleft slopeleft lefty floorleft");
  const Property* right = find_property(
      tile.tags, "righttop topright rightheight heightright sloperight righty floorright");
  const Property* left_depth = find_property(tile.tags, "slopetopleft");
  const Property* right_depth = find_property(tile.tags, "slopetopright");
  if (left_depth != nullptr && right_depth != nullptr) {
    // These count pixel rows from the top, so the last row is the floor.
    const auto height = [&](const Property* depth) {
      const double rest = tile.size.y - std::max(to_number(depth->value).value_or(0), 0.0);
      return rest > 1 ? rest : 0;
    };
    const Vec2 heights{height(left_depth), height(right_depth)};
    return heights == Vec2{} ? std::nullopt : std::optional(heights);
  }
  std::vector<std::string_view> parts;
  if (left != nullptr && right != nullptr) {
    parts = {left->value, right->value};
  } else if (const Property* both = find_property(tile.tags, "slope ramp")) {
    parts = split(both->value, "_,;:-/ ");
  }
  if (parts.size() != 2) return {};
  const std::optional<double> first = to_number(parts[0]);
  const std::optional<double> second = to_number(parts[1]);
  if (!first || !second || *first < 0 || *second < 0 || *first + *second == 0) return {};
  return Vec2{*first, *second};
}

bool TileOutlines::fits_to_art(const Item& item) {
  const Decision& decision = item.decision();
  const SourceTile* tile = item.tile();
  const bool blocks = decision.meaning == Meaning::solid || decision.meaning == Meaning::one_way ||
                      decision.meaning == Meaning::platform;
  // The pictures in a hidden layer are only marks.
  const bool stacked = item.stamp != nullptr && item.stamp->stacked;
  return silhouettes_ && blocks && !stacked && item.layer->visible && tile != nullptr &&
         tile->shapes.empty() && !(decision.rule != nullptr && decision.rule->outlines) &&
         !written_heights(*tile) && silhouettes_->of(*tile);
}

std::vector<Outline> TileOutlines::of(const Item& item) {
  if (fits_to_art(item)) return {*silhouettes_->of(*item.tile())};
  const Rule* rule = item.decision().rule;
  if (rule != nullptr && rule->outlines) return *rule->outlines;
  const SourceTile* tile = item.tile();
  if (tile == nullptr) return {};
  if (!tile->shapes.empty()) return tile->shapes;
  const std::optional<Vec2> written = written_heights(*tile);
  if (!written) return {};
  const SlopeScale& scale = scales_.at(tile->tileset);
  const auto top = [&](double height) {
    if (scale.divisors) return height >= 1 ? 1 - 1 / height : 1;
    const double full = scale.greatest <= 4 ? std::max(scale.greatest, 1.0)
                                            : std::max(tile->size.y, scale.greatest);
    return 1 - height / full;
  };
  Outline slope{{{0, top(written->x)}, {1, top(written->y)}, {1, 1}, {0, 1}}};
  if (slope.points[0] == slope.points[3]) slope.points.pop_back();
  slope.points.erase(std::unique(slope.points.begin(), slope.points.end()), slope.points.end());
  return {slope};
}

void snap_to_edges(Outline& outline, Vec2 tolerance) {
  const auto snap = [](double& value, double reach) {
    if (std::abs(value) <= reach) value = 0;
    if (std::abs(value - 1) <= reach) value = 1;
  };
  for (Vec2& point : outline.points) {
    snap(point.x, tolerance.x);
    snap(point.y, tolerance.y);
  }
}

std::vector<Shape> sound_shapes(Outline outline, const Surface& surface, double tile_size,
                                bool& mended) {
  std::vector<Vec2>& points = outline.points;
  points.erase(std::unique(points.begin(), points.end()), points.end());
  if (points.size() > 3) {
    const Vec2 gap = points.back() - points.front();
    if (std::max(std::abs(gap.x), std::abs(gap.y)) <= (outline.open ? tile_size / 32 : 0)) {
      points.pop_back();
      outline.open = false;
    }
  }
  Shape shape{std::move(points), surface, outline.open};
  if (shape.points.size() == 2) shape.open = false;
  if (check_shape(shape, tile_size)) return {std::move(shape)};
  const Vec2 size = size_of(box_around(shape.points));
  mended = mended || (size.x > 0 && size.y > 0);
  if (shape.points.empty()) return {};
  if (shape.points.back() != shape.points.front()) shape.points.push_back(shape.points.front());
  shape.open = true;
  if (check_shape(shape, tile_size)) return {std::move(shape)};
  return {};
}

}  // namespace surefoot::io
