// Finds the ground of a level by dropping the body on every face and walking it both ways.

#include <map>
#include <utility>

#include "reach/terrain.hpp"
#include "reach/worker_pool.hpp"
#include "surefoot/world/move.hpp"

namespace surefoot::reach::detail {
namespace {

// In tiles.
constexpr double walking_stride = 0.125;
constexpr double shortest_piece = 0.5;
constexpr double longest_half_ledge = 96;

enum class Underfoot : std::uint8_t { safe, unsafe, unusable };

class LedgeFinder {
 public:
  LedgeFinder(Terrain& terrain, std::uint32_t level)
      : terrain_(terrain),
        level_(level),
        map_(terrain.maps[level]),
        tuning_(map_.motor.tuning()),
        fixed_(terrain.fixed_world(
            level, [](const Condition&) { return false; }, false)) {}

  void run(BudgetMeter& meter) {
    try_faces(grown(map_.bounds, map_.tile), meter);
    try_parts(meter);
    for (MovingPlatform& moving : map_.platforms) {
      // Ground that turns is no place to stop, so only a flood crosses it.
      if (!supports(moving.kind) || moving.turn_seconds > 0) continue;
      const double top = map_.down > 0 ? moving.shape.min.y : moving.shape.max.y;
      const Vec2 left{moving.shape.min.x - map_.size.x / 2, top};
      const Vec2 right{moving.shape.max.x + map_.size.x / 2, top};
      moving.ledge = static_cast<Spot>(terrain_.ledges.size());
      terrain_.ledges.push_back(
          {level_, {left, right}, {left, right}, moving.collider, false, moving.ledge});
    }
  }

 private:
  static bool supports(Kind kind) {
    return kind == Kind::solid || kind == Kind::one_way || kind == Kind::ladder;
  }

  void try_faces(const Rect& area, BudgetMeter& meter) {
    fixed_.visit_shapes(area, [&](ColliderId, const Shape& shape) {
      if (!supports(shape.surface.kind) || (on_parts_ && shape.mechanism == Mechanism{})) return;
      map_.bouncy = map_.bouncy || shape.surface.bounce > 0;
      const std::size_t count = shape.points.size();
      for (std::size_t i = 0; i + (shape.open ? 1 : 0) < count; ++i) {
        try_face(shape.points[i], shape.points[(i + 1) % count], meter);
      }
    });
  }

  /// Finds the ground that comes and goes, in a world for each condition that any of it has.
  void try_parts(BudgetMeter& meter) {
    on_parts_ = true;
    std::map<std::pair<std::uint32_t, std::uint32_t>, Rect> areas;
    for (const Part& part : map_.parts) {
      if (part.moves || !supports(part.kind)) continue;
      Rect& area =
          areas.try_emplace({part.condition.when, part.condition.unless}, part.area).first->second;
      area = joined(area, part.area);
    }
    for (const auto& entry : areas) {
      const auto is_it = [&](const Condition& condition) {
        return std::pair(condition.when, condition.unless) == entry.first;
      };
      fixed_ = terrain_.fixed_world(level_, is_it, true);
      try_faces(grown(entry.second, map_.tile / 4), meter);
    }
  }

  bool stands_on(const Rect& feet, bool Part::*property) const {
    const Rect soles{feet.min - Vec2{map_.size.x / 2, map_.tile / 50},
                     feet.max + Vec2{map_.size.x / 2, map_.tile / 50}};
    return on_parts_ && std::ranges::any_of(map_.parts, [&](const Part& part) {
             return part.*property && !part.moves && overlaps(part.area, soles);
           });
  }

  bool meets(const Rect& box, Kind kind) const {
    return fixed_.overlap(box, {}, {.kinds = kinds(kind)}) > 0;
  }

  Underfoot underfoot(const Mover& mover) const {
    const Vec2 feet = mover.position;
    const Rect box = body_box(feet, map_.size, map_.down);
    const double inset =
        std::min({tuning_.body.hurt_inset, map_.size.x * 0.45, map_.size.y * 0.45});
    const bool swims = tuning_.swim.speed > 0 &&
                       meets(grown({middle(box), middle(box)}, map_.tile / 100), Kind::water);
    if (swims || meets(grown(box, -inset), Kind::hazard) ||
        !contains(grown(map_.bounds, map_.size.x + map_.tile), feet)) {
      return Underfoot::unusable;
    }
    for (const MovingPlatform& moving : map_.platforms) {
      const bool dangerous = moving.kind == Kind::hazard || moving.kind == Kind::solid;
      if (dangerous && moving.passes(grown(box, -map_.tile / 1000))) return Underfoot::unsafe;
    }
    const bool gives_way = stands_on({feet, feet}, &Part::breaks_on_landing);
    return mover.contacts.spring || gives_way ? Underfoot::unsafe : Underfoot::safe;
  }

  void try_face(Vec2 a, Vec2 b, BudgetMeter& meter) {
    if (a.x > b.x) std::swap(a, b);
    const double slope = (b.y - a.y) / (b.x - a.x);
    // No tuning walks on more than 85 degrees.
    if (!(std::abs(slope) < 12)) return;
    const double half = map_.size.x / 2;
    const double lift = half * std::abs(slope) + map_.tile / 1000;
    const auto try_at = [&](double x) {
      const double y = a.y + (std::clamp(x, a.x, b.x) - a.x) * slope;
      try_from({x, y}, lift);
    };
    const double left = std::max(a.x, map_.bounds.min.x), right = std::min(b.x, map_.bounds.max.x);
    for (std::int64_t i = 0; left + static_cast<double>(i) * map_.tile / 2 <= right; ++i) {
      if (i % 256 == 0 && meter.stopped()) return;
      try_at(left + static_cast<double>(i) * map_.tile / 2);
    }
    // A niche that just holds the body, and a sill that just holds its toe.
    for (const double x : {a.x + half, b.x - half, a.x - 0.98 * half, b.x + 0.98 * half}) try_at(x);
  }

  void try_from(Vec2 face, double lift) {
    if (terrain_.ledge_at(level_, face) != no_spot) return;
    Mover mover{.position = face - Vec2{0, map_.down * lift},
                .velocity = {0, map_.down * 2 * lift * terrain_.rate},
                .size = map_.size,
                .max_slope_degrees = tuning_.body.max_slope_degrees,
                .step_up = tuning_.body.step_up,
                .snap = tuning_.body.snap};
    // The lift must not count against a ceiling that leaves exactly enough room.
    const Vec2 fitting{map_.size.x, map_.size.y - map_.tile / 500};
    if (meets(body_box(mover.position, fitting, map_.down), Kind::solid)) return;
    if (!move_and_slide(fixed_, mover) || !mover.contacts.ground) return;
    if (terrain_.ledge_at(level_, mover.position) != no_spot) return;
    const Underfoot kind = underfoot(mover);
    if (kind == Underfoot::unusable) return;

    Ledge ledge{.level = level_, .unsafe = kind == Underfoot::unsafe};
    walk(mover, -1, kind, ledge.line);
    std::ranges::reverse(ledge.line);
    ledge.line.push_back(mover.position);
    walk(mover, 1, kind, ledge.line);
    add_in_pieces(ledge);
  }

  void walk(Mover mover, int direction, Underfoot kind, std::vector<Vec2>& line) const {
    const double stride = walking_stride * map_.tile;
    for (int i = 0; i < longest_half_ledge / walking_stride; ++i) {
      const double before = mover.position.x;
      mover.velocity = {direction * stride * terrain_.rate - mover.contacts.ground_velocity.x, 0};
      if (!move_and_slide(fixed_, mover) || !mover.contacts.ground) return;
      if ((mover.position.x - before) * direction < stride / 100) return;
      if (underfoot(mover) != kind) return;
      const Spot other = terrain_.ledge_at(level_, mover.position);
      if (other != no_spot && contains(terrain_.ledges[other].bounds, mover.position)) return;
      line.push_back(mover.position);
    }
  }

  /// The x of each thing that makes one side of it a different place from the other.
  std::vector<double> cuts_in(const Ledge& ledge) const {
    std::vector<double> cuts;
    const auto cut_at = [&](const Rect& area) {
      const Vec2 feet = ledge.point_at(middle(area).x);
      if (overlaps(grown(body_box(feet, map_.size, map_.down), -map_.tile / 50), area))
        cuts.push_back(feet.x);
    };
    for (const Part& part : map_.parts) {
      if (!part.moves && (part.kind == Kind::solid || part.kind == Kind::hazard)) cut_at(part.area);
    }
    for (const Mark& mark : terrain_.marks) {
      if (mark.level == level_ && (mark.is_trigger || mark.kind == MarkerKind::goal))
        cut_at(mark.area);
    }
    if (terrain_.holds_crates_still) {
      for (const Crate& crate : terrain_.game->level(level_).crates) {
        if (crate.pushable) cut_at(crate.area);
      }
    }
    std::ranges::sort(cuts);
    return cuts;
  }

  void add_in_pieces(const Ledge& whole) {
    const double shortest = shortest_piece * map_.tile;
    const std::vector<double> cuts = cuts_in(whole);
    auto cut = cuts.begin();
    Ledge piece{.level = level_, .unsafe = whole.unsafe, .floor = floor_for(whole)};
    for (const Vec2 point : whole.line) {
      piece.line.push_back(point);
      const auto next = std::upper_bound(cut, cuts.end(), point.x);
      if (std::exchange(cut, next) == next || point.x - piece.line[0].x < shortest ||
          whole.line.back().x - point.x < shortest) {
        continue;
      }
      add(piece);
      piece.line = {point};
    }
    add(piece);
  }

  /// A bridge or a hatch makes one floor of itself and the ledges at its ends.
  Spot floor_for(const Ledge& ledge) {
    const auto floor = static_cast<Spot>(terrain_.ledges.size());
    if (!on_parts_ || ledge.unsafe) return floor;
    const Vec2 stride{walking_stride * map_.tile, 0};
    for (const Vec2 past_end : {ledge.line.front() - stride, ledge.line.back() + stride}) {
      const Spot neighbour = terrain_.ledge_at(level_, past_end);
      if (neighbour == no_spot || terrain_.ledges[neighbour].unsafe) continue;
      const Spot old = terrain_.ledges[neighbour].floor;
      for (Ledge& other : terrain_.ledges) {
        if (other.floor == old) other.floor = floor;
      }
    }
    return floor;
  }

  void add(Ledge ledge) {
    std::vector<Vec2> corners;
    ledge.bounds = {ledge.line[0], ledge.line[0]};
    for (const Vec2 point : ledge.line) {
      ledge.bounds = joined(ledge.bounds, point);
      if (corners.size() >= 2) {
        const Vec2 along = corners.back() - corners[corners.size() - 2],
                   on = point - corners.back();
        if (std::abs(along.y / along.x - on.y / on.x) < 1e-6) corners.pop_back();
      }
      corners.push_back(point);
    }
    ledge.line = std::move(corners);
    ledge.crumbles = stands_on(ledge.bounds, &Part::crumbles);
    const std::int64_t last = cell_of(ledge.bounds.max.x / map_.tile + 0.25);
    for (std::int64_t column = cell_of(ledge.bounds.min.x / map_.tile - 0.25); column <= last;
         ++column) {
      map_.ledges_by_column[column].push_back(static_cast<Spot>(terrain_.ledges.size()));
    }
    terrain_.ledges.push_back(std::move(ledge));
  }

  Terrain& terrain_;
  std::uint32_t level_;
  LevelMap& map_;
  const Tuning& tuning_;
  World fixed_;
  bool on_parts_ = false;
};

}  // namespace

void find_ledges(Terrain& terrain, std::uint32_t level, BudgetMeter& meter) {
  LedgeFinder(terrain, level).run(meter);
}

}  // namespace surefoot::reach::detail
