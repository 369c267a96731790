#include "surefoot/jolt/measure3d.hpp"

#include <functional>

#include "motor/prepared.hpp"
#include "surefoot/jolt/game3d.hpp"
#include "surefoot/motor/settings.hpp"

namespace surefoot {
namespace {

/// The character runs toward +x, on ground this long on each side of the origin.
constexpr double track_metres = 4000;
constexpr Buttons sprinting = button::forward | button::run;

Box3d slab(double from_x, double to_x, double top) {
  return {{(from_x + to_x) / 2, top - 250, 0}, {to_x - from_x, 500, 20}};
}

class Track {
 public:
  Track(const Tuning& tuning, std::vector<Box3d> boxes)
      : rate_(tuning.step_rate),
        game_(*Game3d::make({.spawn = {-10 * tuning.body.width, 0, 0},
                             .spawn_yaw_degrees = -90,
                             .fall_limit = -1e9,
                             .boxes = std::move(boxes)},
                            tuning)) {}

  const Character3dState& now() const { return game_->state(); }
  Events step(Buttons held) { return game_->step({.held = held}); }
  int patience() const { return static_cast<int>(60 * rate_); }
  double seconds(std::size_t steps) const { return static_cast<double>(steps) / rate_; }
  Vec2 side_view() const { return {now().position.x, -now().position.y}; }
  Game3d& game() { return *game_; }

  /// The speed after each step, until it is steady. It is put back at `x` whenever it has gone
  /// `leash` from there.
  std::vector<double> hold(Buttons held, double x, double leash) {
    std::vector<double> speeds;
    for (bool steady = false; !steady && static_cast<int>(speeds.size()) < patience();) {
      const Character3dState before = now();
      step(held);
      speeds.push_back(now().velocity.x);
      steady = now().velocity == before.velocity && now().sprint_blend == before.sprint_blend;
      if (std::abs(now().position.x - x) > leash)
        static_cast<void>(game_->apply(command::Teleport3d{{x, 0, 0}, true}));
    }
    return speeds;
  }

  double time_to(const std::vector<double>& speeds, double wanted, double slack) const {
    for (std::size_t i = 0; i < speeds.size(); ++i) {
      if (std::abs(speeds[i] - wanted) <= slack) return seconds(i + 1);
    }
    return detail::unlimited;
  }

 private:
  double rate_;
  std::unique_ptr<Game3d> game_;
};

MeasuredJump jump_on(Track& track, Buttons steering, bool full) {
  const Vec2 start = track.side_view();
  MeasuredJump jump{.air_time = detail::unlimited, .distance = detail::unlimited, .arc = {{}}};
  for (int step = 1; step <= track.patience(); ++step) {
    const Events events = track.step(steering | (full || step == 1 ? button::jump : 0));
    if (step == 1 && !events.has(EventType::jump)) return {};
    const Vec2 at = jump.arc.emplace_back(track.side_view() - start);
    if (-at.y > jump.height) {
      jump.height = -at.y;
      jump.time_to_apex = track.seconds(step);
    }
    if (!track.now().ground.on) continue;
    jump.air_time = track.seconds(step);
    jump.distance = at.x;
    break;
  }
  return jump;
}

void measure_dash(Track& track, Measurements& out) {
  const double start = track.now().position.x;
  track.step(button::dash);
  for (std::size_t steps = 1; track.now().action == Action::dash; ++steps) {
    out.dash_length = track.now().position.x - start;
    out.dash_time = track.seconds(steps);
    track.step(0);
  }
}

Measurements measure_on_the_flat(const Tuning& tuning) {
  Track track(tuning, {slab(-track_metres, track_metres, 0)});
  const Bytes standing = track.game().save();
  const auto from = [&](const Bytes& moment) -> Track& {
    static_cast<void>(track.game().load(moment));
    return track;
  };
  Measurements out;
  const std::vector<double> speeds = track.hold(button::forward, 0, 0);
  const Bytes running = track.game().save();
  out.top_speed = speeds.back();
  const double slack = 0.01 * out.top_speed;
  out.time_to_top_speed = track.time_to(speeds, out.top_speed, slack);
  out.stopping_time = track.time_to(track.hold(0, 0, detail::unlimited), 0, slack);
  out.stopping_distance =
      std::isfinite(out.stopping_time) ? track.side_view().x : detail::unlimited;
  out.turning_time = track.time_to(from(running).hold(button::back, 0, 0), -out.top_speed, slack);
  out.sprint_speed = from(running).hold(sprinting, 0, 0).back();
  out.sprinting_jump = jump_on(track, sprinting, true);
  out.full_jump = jump_on(from(running), button::forward, true);
  out.shortest_jump = jump_on(from(running), button::forward, false);
  out.standing_jump = jump_on(from(standing), button::forward, true);
  measure_dash(from(standing), out);
  return out;
}

/// One way to use every move between a take-off and a landing.
struct Style {
  bool late =
      false;  ///< Leaves on the last step of coyote time, and air jumps when back down level.
  bool dashes = false;
};

/// Sprints at x = 0 and goes as far and as high as the style takes it, until it lands or falls.
Arc attempt(Track& track, const Tuning& tuning, Style style) {
  const double stride = track.hold(sprinting, -100, 0).back() / tuning.step_rate;
  const double coyote = detail::whole_steps(tuning.jump.coyote_time, tuning.step_rate);
  const double radius = tuning.body.width / 2;
  const int run_up = static_cast<int>(radius / detail::greater(stride, radius / 1000)) + 1;
  const double take_off = (style.late ? 0.98 : -1) * radius;
  static_cast<void>(
      track.game().apply(command::Teleport3d{{take_off - run_up * stride, 0, 0}, true}));
  for (int step = 0; step < run_up; ++step) track.step(sprinting);
  Arc arc{track.side_view()};
  // The first of these steps begins on the ground and ends in the air.
  for (int step = 1; style.late && step < coyote; ++step) {
    track.step(sprinting);
    arc.push_back(track.side_view());
  }
  for (int step = 0; step < track.patience(); ++step) {
    const Character3dState& now = track.now();
    if (step > 0 && (now.ground.on || now.position.y < -100)) break;
    const bool falling = step > 0 && now.velocity.y <= 0 && now.dash.steps_left <= 1;
    const bool dashes = style.dashes && falling && now.dash.cooldown_left == 0 &&
                        now.dash.air_dashes_used < tuning.dash.air_count;
    const bool jumps = falling && !dashes && (!style.late || now.position.y <= 0) &&
                       now.jump.air_jumps_used < tuning.air_jump.count;
    track.game().step({.held = sprinting | button::jump,
                       .pressed = (dashes ? button::dash : 0) | (jumps ? button::jump : 0)});
    arc.push_back(track.side_view());
  }
  return arc;
}

/// The greatest size at which `play` gives an arc, to a millimetre.
MeasuredLimit greatest(const std::function<std::optional<Arc>(double size)>& play) {
  constexpr double beyond_reach = 400;
  MeasuredLimit best;
  double too_much = beyond_reach;
  while (too_much - best.size > 0.001) {
    const double size = std::min((best.size + too_much) / 2, 2 * best.size + 1);
    if (std::optional<Arc> arc = play(size)) {
      best = {size, *std::move(arc)};
    } else {
      too_much = size;
    }
  }
  if (too_much == beyond_reach) best.size = detail::unlimited;
  return best;
}

void measure_limits(const Tuning& tuning, Measurements& out) {
  const auto landed = [&](std::vector<Box3d> boxes, Style style, double x, double y) {
    Track track(tuning, std::move(boxes));
    const Arc arc = attempt(track, tuning, style);
    const Ground3d& ground = track.now().ground;
    const bool there = ground.on && ground.point.x > x - 1e-3 && ground.point.y > y - 1e-3;
    return there ? std::optional(arc) : std::nullopt;
  };
  const Box3d run_up = slab(-track_metres, 0, 0);
  for (const bool dashes : {false, true}) {
    if (dashes && tuning.dash.speed == 0) continue;
    MeasuredLimit gap = greatest([&](double size) {
      return landed({run_up, slab(size, track_metres, 0)}, {true, dashes}, size, 0);
    });
    if (gap.size > out.widest_gap.size) out.widest_gap = std::move(gap);
  }
  out.highest_ledge = greatest([&](double size) {
    return landed({run_up, slab(0, track_metres, size)}, {}, 0, size);
  });
}

void scale_lengths(Measurements& m, double scale) {
  const auto scale_arc = [scale](Arc& arc) {
    for (Vec2& point : arc) point = point * scale;
  };
  for (double* length : {&m.top_speed, &m.sprint_speed, &m.stopping_distance, &m.dash_length}) {
    *length *= scale;
  }
  for (MeasuredJump* jump : {&m.full_jump, &m.shortest_jump, &m.standing_jump, &m.sprinting_jump}) {
    jump->height *= scale;
    jump->distance *= scale;
    scale_arc(jump->arc);
  }
  for (MeasuredLimit* limit : {&m.widest_gap, &m.highest_ledge}) {
    limit->size *= scale;
    scale_arc(limit->arc);
  }
}

}  // namespace

Result<Measurements> measure3d(const Tuning& tuning, const MeasureOptions& options) {
  if (const auto game = Game3d::make({}, tuning); !game) return game.error();
  const Tuning in_metres = rescaled(tuning, 1);
  Measurements out = measure_on_the_flat(in_metres);
  if (options.limits) measure_limits(in_metres, out);
  scale_lengths(out, tuning.tile_size);
  return out;
}

}  // namespace surefoot
