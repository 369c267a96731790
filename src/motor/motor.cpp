#include "surefoot/motor/motor.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "motor/jump.hpp"

namespace surefoot {

Motor::Motor(std::shared_ptr<const detail::MotorData> data) : data_(std::move(data)) {}

Result<Motor> Motor::make(const Moveset& moveset, double tile_size, double step_rate) {
  constexpr std::size_t most = 255;
  if (moveset.modifiers.size() > most || moveset.abilities.size() > most) {
    return Error{ErrorCode::over_limit, "a moveset holds at most 255 modifiers and 255 abilities"};
  }
  std::size_t memory = 0;
  for (const auto& ability : moveset.abilities) {
    if (!ability) return detail::invalid("an ability is null");
    memory += std::min(ability->memory_size(), most);
    if (memory > AbilityMemory{}.size()) {
      return Error{ErrorCode::over_limit, "with \"" + std::string(ability->name()) +
                                              "\", the abilities keep more than 16 numbers"};
    }
  }

  auto data = std::make_shared<detail::MotorData>();
  const Result<detail::Prepared> base = detail::prepare(moveset.tuning, tile_size, step_rate);
  if (!base) return base.error();
  data->base = *base;
  for (const Tuning& tuning : moveset.modifiers) {
    const Result<detail::Prepared> modifier = detail::prepare(tuning, tile_size, step_rate);
    if (!modifier) {
      return detail::invalid("modifier " + std::to_string(data->modifiers.size()) + ": " +
                             modifier.error().message);
    }
    data->modifiers.push_back(*modifier);
  }
  data->moveset = moveset;
  data->has_abilities = !moveset.abilities.empty();
  return Motor(std::move(data));
}

const Moveset& Motor::moveset() const {
  return data_->moveset;
}

const Tuning& Motor::tuning() const {
  return data_->base.tuning;
}

const Tuning& Motor::tuning(const MotorState& state) const {
  return data_->in_force(state.modifier).tuning;
}

double Motor::air_time(const MotorState& state) const {
  return state.contacts.ground ? 0 : state.jump.air_steps * data_->base.dt;
}

double Motor::hang_time_left(const MotorState& state) const {
  const detail::Prepared& p = data_->in_force(state.modifier);
  return std::max(p.hang_steps - state.wall.hang_steps, 0) * p.dt;
}

double Motor::stamina_left(const MotorState& state) const {
  const detail::Prepared& p = data_->in_force(state.modifier);
  const double used = static_cast<double>(state.wall.stamina_used) * p.dt;
  return std::max(p.tuning.wall.stamina.value_or(detail::unlimited) - used, 0.0);
}

int Motor::jumps_left(const MotorState& state) const {
  const detail::Prepared& p = data_->in_force(state.modifier);
  if (p.jump_speed == 0) return 0;
  if (state.contacts.ground) return 1 + p.tuning.air_jump.count;
  const bool ground_jump = detail::has_ground_jump(p, state.jump, state.jump.air_steps + 1);
  return std::max(p.tuning.air_jump.count - state.jump.air_jumps_used, 0) + (ground_jump ? 1 : 0);
}

int Motor::air_dashes_left(const MotorState& state) const {
  const Tuning::Dash& dash = tuning(state).dash;
  return dash.speed == 0 ? 0 : std::max(dash.air_count - detail::air_dashes_spent(state.dash), 0);
}

}  // namespace surefoot
