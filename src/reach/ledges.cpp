// Finds the ground of a level by dropping the body on every face and walking it both ways.

#include "reach/course.hpp"
#include "reach/crew.hpp"
#include "surefoot/world/move.hpp"

namespace surefoot::reach::detail {
namespace {

// In tiles.
constexpr double walking_stride = 0.125;
constexpr double longest_half_ledge = 96;

enum class Underfoot : std::uint8_t { safe, swept, unusable };

class LedgeFinder {
 public:
  LedgeFinder(Course& course, std::uint32_t level)
      : course_(course),
        level_(level),
        stage_(course.stages[level]),
        tuning_(stage_.motor.tuning()),
        fixed_(stage_.world) {
    for (const Track& track : stage_.tracks) static_cast<void>(fixed_.remove(track.collider));
  }

  void run(Meter& meter) {
    fixed_.visit_shapes(grown(stage_.bounds, stage_.tile), [&](ColliderId, const Shape& shape) {
      if (!supports(shape.surface.kind)) return;
      stage_.bouncy = stage_.bouncy || shape.surface.bounce > 0;
      const std::size_t count = shape.points.size();
      for (std::size_t i = 0; i + (shape.open ? 1 : 0) < count; ++i) {
        try_face(shape.points[i], shape.points[(i + 1) % count], meter);
      }
    });
    for (Track& track : stage_.tracks) {
      // Ground that turns is no place to stop, so only a flood crosses it.
      if (!supports(track.kind) || track.turn_seconds > 0) continue;
      const double top = stage_.down > 0 ? track.shape.min.y : track.shape.max.y;
      const Vec2 left{track.shape.min.x - stage_.size.x / 2, top};
      const Vec2 right{track.shape.max.x + stage_.size.x / 2, top};
      track.ledge = static_cast<Spot>(course_.ledges.size());
      course_.ledges.push_back({level_, {left, right}, {left, right}, track.collider});
    }
  }

 private:
  static bool supports(Kind kind) {
    return kind == Kind::solid || kind == Kind::one_way || kind == Kind::ladder;
  }

  bool meets(const Rect& box, Kind kind) const {
    return fixed_.overlap(box, {}, {.kinds = kinds(kind)}) > 0;
  }

  Underfoot underfoot(Vec2 feet) const {
    const Rect box = body_box(feet, stage_.size, stage_.down);
    const double inset =
        std::min({tuning_.body.hurt_inset, stage_.size.x * 0.45, stage_.size.y * 0.45});
    const bool swims = tuning_.swim.speed > 0 &&
                       meets(grown({middle(box), middle(box)}, stage_.tile / 100), Kind::water);
    if (swims || meets(grown(box, -inset), Kind::hazard) ||
        !contains(grown(stage_.bounds, stage_.size.x + stage_.tile), feet)) {
      return Underfoot::unusable;
    }
    for (const Track& track : stage_.tracks) {
      const bool dangerous = track.kind == Kind::hazard || track.kind == Kind::solid;
      if (dangerous && track.passes(grown(box, -stage_.tile / 1000))) return Underfoot::swept;
    }
    return Underfoot::safe;
  }

  void try_face(Vec2 a, Vec2 b, Meter& meter) {
    if (a.x > b.x) std::swap(a, b);
    const double slope = (b.y - a.y) / (b.x - a.x);
    // No tuning walks on more than 85 degrees.
    if (!(std::abs(slope) < 12)) return;
    const double half = stage_.size.x / 2;
    const double lift = half * std::abs(slope) + stage_.tile / 1000;
    const auto try_at = [&](double x) {
      const double y = a.y + (std::clamp(x, a.x, b.x) - a.x) * slope;
      try_from({x, y}, lift);
    };
    const double left = std::max(a.x, stage_.bounds.min.x),
                 right = std::min(b.x, stage_.bounds.max.x);
    for (std::int64_t i = 0; left + static_cast<double>(i) * stage_.tile / 2 <= right; ++i) {
      if (i % 256 == 0 && meter.stopped()) return;
      try_at(left + static_cast<double>(i) * stage_.tile / 2);
    }
    // A niche that just holds the body, and a sill that just holds its toe.
    for (const double x : {a.x + half, b.x - half, a.x - 0.98 * half, b.x + 0.98 * half}) try_at(x);
  }

  void try_from(Vec2 face, double lift) {
    if (course_.ledge_at(level_, face) != no_spot) return;
    Mover mover{.position = face - Vec2{0, stage_.down * lift},
                .velocity = {0, stage_.down * 2 * lift * course_.rate},
                .size = stage_.size,
                .max_slope_degrees = tuning_.body.max_slope_degrees,
                .step_up = tuning_.body.step_up,
                .snap = tuning_.body.snap};
    // The lift must not count against a ceiling that leaves exactly enough room.
    const Vec2 fitting{stage_.size.x, stage_.size.y - stage_.tile / 500};
    if (meets(body_box(mover.position, fitting, stage_.down), Kind::solid)) return;
    if (!move_and_slide(fixed_, mover) || !mover.contacts.ground) return;
    if (course_.ledge_at(level_, mover.position) != no_spot) return;
    const Underfoot kind = underfoot(mover.position);
    if (kind == Underfoot::unusable) return;

    Ledge ledge{.level = level_, .swept = kind == Underfoot::swept};
    walk(mover, -1, kind, ledge.line);
    std::ranges::reverse(ledge.line);
    ledge.line.push_back(mover.position);
    walk(mover, 1, kind, ledge.line);
    add(std::move(ledge));
  }

  void walk(Mover mover, int direction, Underfoot kind, std::vector<Vec2>& line) const {
    const double stride = walking_stride * stage_.tile;
    for (int i = 0; i < longest_half_ledge / walking_stride; ++i) {
      const double before = mover.position.x;
      mover.velocity = {direction * stride * course_.rate - mover.contacts.ground_velocity.x, 0};
      if (!move_and_slide(fixed_, mover) || !mover.contacts.ground) return;
      if ((mover.position.x - before) * direction < stride / 100) return;
      if (underfoot(mover.position) != kind) return;
      const Spot other = course_.ledge_at(level_, mover.position);
      if (other != no_spot && contains(course_.ledges[other].bounds, mover.position)) return;
      line.push_back(mover.position);
    }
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
    const std::int64_t last = cell_of(ledge.bounds.max.x / stage_.tile + 0.25);
    for (std::int64_t column = cell_of(ledge.bounds.min.x / stage_.tile - 0.25); column <= last;
         ++column) {
      stage_.ledges_by_column[column].push_back(static_cast<Spot>(course_.ledges.size()));
    }
    course_.ledges.push_back(std::move(ledge));
  }

  Course& course_;
  std::uint32_t level_;
  Stage& stage_;
  const Tuning& tuning_;
  World fixed_;
};

}  // namespace

void find_ledges(Course& course, std::uint32_t level, Meter& meter) {
  LedgeFinder(course, level).run(meter);
}

}  // namespace surefoot::reach::detail
