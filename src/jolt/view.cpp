#include "jolt/motor3d.hpp"

namespace surefoot::detail::on_jolt {
namespace {

double finite_or_zero(double value) {
  return std::isfinite(value) ? clamped(value, -1e6, 1e6) : 0;
}

/// The turn still to make, with no more pitch than the limit leaves room for.
Vec2 turn_due(const Prepared& p, const Character3dState& state, Vec2 look) {
  const double most = p.tuning.view.max_pitch_degrees;
  return {
      state.look_left.x + finite_or_zero(look.x),
      clamped(state.look_left.y + finite_or_zero(look.y), -most - state.pitch, most - state.pitch)};
}

double turn_share(const Prepared& p, double seconds) {
  const Tuning::Optional& rate = p.tuning.view.look_rate;
  return rate && *rate > 0 ? eased_share(*rate, seconds) : 1;
}

}  // namespace

double wrapped_degrees(double degrees) {
  return std::abs(degrees) <= 180 ? degrees : degrees - 360 * std::floor((degrees + 180) / 360);
}

void turn_view(const Prepared& p, Character3dState& state, Vec2 look) {
  const Vec2 due = turn_due(p, state, look);
  const Vec2 turn = length(due) < 1e-6 ? due : due * turn_share(p, p.dt);
  state.yaw = wrapped_degrees(state.yaw - turn.x);
  state.pitch += turn.y;
  state.look_left = due - turn;
}

void place_eye(const Prepared& p, Character3dState& state, double stepped, double skin) {
  const Tuning& t = p.tuning;
  const double head = t.body.height + (crouched_height(t) - t.body.height) * state.crouch_share;
  const double highest = state.height - skin;
  const double lowest = lesser(state.width / 2, highest);
  const double place = clamped(head - t.view.eye_depth, lowest, highest);
  double lag = state.stair_lag - stepped;
  if (!t.view.stair_rate || *t.view.stair_rate == 0 || std::abs(lag) < p.rest_speed) lag = 0;
  if (lag != 0) lag *= 1 - eased_share(*t.view.stair_rate, p.dt);
  state.previous_eye_height = lesser(state.eye_height, highest);
  state.eye_height = clamped(place + lag, lowest, highest);
  state.stair_lag = state.eye_height - place;
}

View3d view_of(const Prepared& p, const Character3dState& state, double alpha, Vec2 pending_look) {
  alpha = clamped(finite_or_zero(alpha), 0, 1);
  // The turn runs ahead of the steps and the position behind them: a late view is felt at once.
  const Vec2 turn = turn_due(p, state, pending_look) * turn_share(p, alpha * p.dt);
  View3d view;
  view.feet = state.position + (state.previous - state.position) * (1 - alpha);
  view.eye = view.feet + upward(state.eye_height +
                                (state.previous_eye_height - state.eye_height) * (1 - alpha));
  view.yaw = wrapped_degrees(state.yaw - turn.x - state.ground_turn * (1 - alpha));
  view.heading =
      state.heading ? wrapped_degrees(*state.heading - state.heading_turn * (1 - alpha)) : view.yaw;
  view.pitch = state.pitch + turn.y;
  view.forward = heading(view.yaw) * cos_degrees(view.pitch) + upward(sin_degrees(view.pitch));
  return view;
}

}  // namespace surefoot::detail::on_jolt
