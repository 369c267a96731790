#include "io/import/spawn.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "io/plane.hpp"
#include "surefoot/motor/presets.hpp"

namespace surefoot::io {
namespace {

constexpr std::size_t most_candidates = 4000;
constexpr Kinds footing_kinds = kinds(Kind::solid, Kind::one_way);

std::string place_text(Vec2 point) {
  return "(" + detail::brief_text(point.x) + ", " + detail::brief_text(point.y) + ")";
}

bool is_footing(const Surface& surface) {
  return (kinds(surface.kind) & footing_kinds) != 0;
}

class SpawnFinder {
 public:
  SpawnFinder(const Level& level, const World& world, const Rect& bounds)
      : level_(level), world_(world), bounds_(bounds), tile_(level.tile_size) {
    const Tuning tuning = presets()[0].tuning();
    body_ = Vec2{tuning.body.width, tuning.body.height} * (tile_ / tuning.tile_size);
    const auto goal = std::ranges::find(level.markers, MarkerKind::goal, &Marker::kind);
    if (goal != level.markers.end()) goal_ = middle_of(goal->area);
    // A map is often much larger than what is drawn in it.
    std::vector<Vec2> extremes;
    for (const TileGrid& grid : level.grids) {
      extremes.push_back(grid.origin);
      extremes.push_back(grid.origin +
                         Vec2{grid.width * grid.cell_size.x, grid.height * grid.cell_size.y});
    }
    for (const Shape& shape : level.shapes) {
      if (is_footing(shape.surface))
        extremes.insert(extremes.end(), shape.points.begin(), shape.points.end());
    }
    content_ = extremes.empty() ? bounds : box_around(extremes);
  }

  bool has_goal() const { return goal_.has_value(); }

  /// The nearest place with room: above first, since marks tend to be sunk into the floor.
  std::optional<Vec2> free_place_near(Vec2 mark) const {
    for (int reach = 0; reach <= 24; ++reach) {
      const double step = reach * tile_ / 8;
      for (const Vec2 way :
           {Vec2{0, -1}, Vec2{0, 1}, Vec2{1, 0}, Vec2{-1, 0}, Vec2{1, -1}, Vec2{-1, -1}}) {
        if (is_clear(mark + way * step, body_, kinds(Kind::solid))) return mark + way * step;
      }
    }
    return {};
  }

  /// Where the body comes to rest, unless it falls out of the level or through a hazard.
  std::optional<Vec2> dropped(Vec2 feet, double depth) const {
    const std::optional<Hit> hit = world_.cast_box(box_at(feet, body_), {0, depth});
    if (!hit) return {};
    Vec2 rest = feet + Vec2{0, depth * hit->fraction};
    // Floors are mostly on whole pixels, and a trace reads better without the cast's rounding.
    if (std::abs(rest.y - std::round(rest.y)) < 1e-9 * tile_) rest.y = std::round(rest.y);
    if (!is_clear(rest, body_ + Vec2{0, rest.y - feet.y}, kinds(Kind::hazard))) return {};
    return rest;
  }

  /// Of the best kind of place that there is, the one at the far end from the goal. With no goal,
  /// that is the left end. Among equals the lowest wins.
  std::optional<Vec2> safe_place() const {
    std::vector<Vec2> tops = candidate_tops();
    const Vec2 size = size_of(content_);
    const bool by_height = goal_ && size.y > size.x;
    const double across = starts_at_right() ? -1 : 1;
    const double down = by_height && goal_->y > middle_of(content_).y ? 1 : -1;
    const auto order = [&](Vec2 top) {
      return by_height ? std::pair(down * top.y, across * top.x)
                       : std::pair(across * top.x, -top.y);
    };
    std::sort(tops.begin(), tops.end(), [&](Vec2 a, Vec2 b) { return order(a) < order(b); });
    tops.resize(std::min(tops.size(), 4 * most_candidates));
    std::optional<Vec2> best;
    int best_quality = -1;
    for (const Vec2 top : tops) {
      const Vec2 above = top - Vec2{0, tile_ / 16};
      if (!is_clear(above, body_, kinds(Kind::solid))) continue;
      const std::optional<Vec2> feet = dropped(above, 2 * tile_);
      const int score = feet ? quality(*feet) : -1;
      if (score > best_quality) best = feet;
      best_quality = std::max(best_quality, score);
      if (score == 15) break;
    }
    return best;
  }

 private:
  bool starts_at_right() const { return goal_ && goal_->x < middle_of(content_).x; }

  static Rect box_at(Vec2 feet, Vec2 size) {
    return {feet - Vec2{size.x / 2, size.y}, feet + Vec2{size.x / 2, 0}};
  }

  bool is_clear(Vec2 feet, Vec2 size, Kinds of) const {
    return world_.overlap(box_at(feet, size), {}, {.kinds = of}) == 0;
  }

  int quality(Vec2 feet) const {
    const auto floor_at = [&](double across) {
      return world_.cast_ray(feet + Vec2{across * tile_, -tile_ / 16}, {0, tile_ / 8}).has_value();
    };
    const Rect body = box_at(feet, body_);
    const bool inside = body.min.x >= bounds_.min.x && body.max.x <= bounds_.max.x &&
                        body.min.y >= bounds_.min.y && body.max.y <= bounds_.max.y;
    const bool calm =
        is_clear(feet + Vec2{0, tile_ / 2}, Vec2{3, 3} * tile_, kinds(Kind::hazard)) &&
        is_clear(feet, body_, kinds(Kind::water));
    // Room for the largest of the presets.
    const bool roomy = is_clear(feet, Vec2{1.5, 2.5} * tile_, kinds(Kind::solid));
    return (inside ? 8 : 0) + (calm ? 4 : 0) + (floor_at(-1) && floor_at(1) ? 2 : 0) +
           (roomy ? 1 : 0);
  }

  std::vector<Vec2> candidate_tops() const {
    std::vector<Vec2> tops;
    for (const TileGrid& grid : level_.grids) {
      const auto blocks = [&](int x, int y) {
        const TileId id = y < 0 ? 0 : grid.cells[static_cast<std::size_t>(y) * grid.width + x];
        return id != 0 && is_footing(grid.types[id - 1U].surface);
      };
      const std::size_t enough = tops.size() + most_candidates;
      for (int column = 0; column < grid.width && tops.size() < enough; ++column) {
        const int x = starts_at_right() ? grid.width - 1 - column : column;
        for (int y = grid.height - 1; y >= 0 && tops.size() < enough; --y) {
          if (!blocks(x, y) || blocks(x, y - 1)) continue;
          tops.push_back(grid.origin + Vec2{(x + 0.5) * grid.cell_size.x, y * grid.cell_size.y});
        }
      }
    }
    for (const Shape& shape : level_.shapes) {
      for (std::size_t at = 0; is_footing(shape.surface) && at < shape.points.size(); ++at) {
        const Rect edge =
            box_around(std::array{shape.points[at], shape.points[(at + 1) % shape.points.size()]});
        const Vec2 size = size_of(edge);
        if (size.x <= size.y) continue;
        const double rise = size.y / size.x * body_.x;
        tops.push_back(middle_of(edge) - Vec2{0, rise});
        if (size.y != 0 || size.x <= 3 * tile_) continue;
        const Vec2 inset{1.5 * tile_, 0};
        tops.push_back(starts_at_right() ? edge.max - inset : edge.min + inset);
      }
    }
    return tops;
  }

  const Level& level_;
  const World& world_;
  Rect bounds_;
  double tile_;
  Vec2 body_;
  Rect content_;
  std::optional<Vec2> goal_;
};

}  // namespace

SpawnChoice choose_spawn(const Level& level, const World& world, const Rect& bounds,
                         std::optional<Vec2> mark) {
  const SpawnFinder finder(level, world, bounds);
  std::string cause = "the map marks none";
  if (mark) {
    if (const std::optional<Vec2> free = finder.free_place_near(*mark)) {
      const double depth = std::max(bounds.max.y - free->y, 0.0) + level.tile_size;
      const Vec2 feet = finder.dropped(*free, depth).value_or(*free);
      if (feet == *mark) return {feet};
      return {feet, false,
              "spawn: moved from the mark at " + place_text(*mark) + " to " + place_text(feet) +
                  ", to stand clear on the ground"};
    }
    cause = "the mark at " + place_text(*mark) + " is buried in solid ground";
  }
  if (const std::optional<Vec2> feet = finder.safe_place()) {
    const char* where =
        finder.has_goal() ? "safe ground at the far end from the goal" : "the leftmost safe ground";
    return {*feet, true,
            "spawn: " + cause + ", so it is on " + where + ", at " + place_text(*feet)};
  }
  const Vec2 above{middle_of(bounds).x, std::min(bounds.min.y, surefoot::bounds(level).min.y)};
  return {above, true,
          "spawn: " + cause + " and there is no safe ground, so it is in the air at " +
              place_text(above)};
}

}  // namespace surefoot::io
