// A timed power-up: a second tuning, prepared beforehand, that a command switches to.
#include <algorithm>

#include "moves.hpp"

namespace example {
namespace {

constexpr double power_seconds = 6;

/// Lets a button stand in for the pickup, so that the power-up can be tried in any level.
class PowerButton final : public surefoot::Ability {
 public:
  std::string_view name() const override { return "power_up"; }

  void before(surefoot::AbilityContext& context) const override {
    if ((context.input.pressed & power_button) != 0 && context.state.modifier == 0) {
      context.emit(tag::power);
    }
  }
};

bool grants_power(const surefoot::Level& level, const surefoot::Event& event) {
  if (event.type == surefoot::EventType::custom) return event.tag == tag::power;
  if (event.type != surefoot::EventType::pickup) return false;
  return level.markers[event.tag].name.starts_with("power");
}

}  // namespace

surefoot::Tuning powered(surefoot::Tuning tuning) {
  tuning.run.speed *= 1.4;
  if (tuning.run.sprint_speed) *tuning.run.sprint_speed *= 1.4;
  if (tuning.jump.height) *tuning.jump.height *= 1.5;
  if (tuning.jump.speed) *tuning.jump.speed *= 1.2;
  tuning.air_jump.count += 1;
  return tuning;
}

std::optional<surefoot::GameCommand> reaction(const surefoot::Game& game, std::uint32_t player,
                                              const surefoot::Event& event) {
  return reaction(game.level(game.progress(player).level), game.character(player).motor(), player,
                  event);
}

std::optional<surefoot::GameCommand> reaction(const surefoot::Level& level,
                                              const surefoot::Motor& motor, std::uint32_t player,
                                              const surefoot::Event& event) {
  if (!grants_power(level, event)) return {};
  const surefoot::Moveset& moveset = motor.moveset();
  const auto is_power = [](const auto& ability) { return ability->name() == "power_up"; };
  if (moveset.modifiers.empty() || std::ranges::none_of(moveset.abilities, is_power)) return {};

  const auto last = static_cast<std::uint32_t>(moveset.modifiers.size() - 1);
  return surefoot::command::ToPlayer{player, surefoot::command::ApplyModifier{last, power_seconds}};
}

std::shared_ptr<const surefoot::Ability> make_power_up() {
  return std::make_shared<PowerButton>();
}

void show_power_up(const Figure& figure, std::span<const double> /*memory*/, Effects& effects) {
  if (figure.state.modifier == 0) return;
  const double seconds = figure.state.modifier_left / figure.tuning.step_rate;
  effects.power_left = std::min(seconds / power_seconds, 1.0);
}

}  // namespace example
