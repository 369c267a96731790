// A sword with a downward pogo: an ability that runs beside the built-in moves and then changes
// their result.
#include <cmath>

#include "moves.hpp"

namespace example {
namespace {

// In tiles and seconds.
constexpr double blade_length = 1.25;
constexpr double pogo_height = 3;
constexpr double recovery_seconds = 0.1;

enum MeleeMemory : std::uint8_t { slash_left, slash_is_down, melee_memory_size };

/// Half a step of slack keeps rounding from adding a step.
bool blade_is_out(std::span<const double> memory, const surefoot::Tuning& tuning) {
  return memory[slash_left] > recovery_seconds + 0.5 / tuning.step_rate;
}

surefoot::Rect blade_of(const Figure& figure, bool downward) {
  const double length = blade_length * figure.tuning.tile_size;
  const surefoot::Vec2 half = downward ? surefoot::Vec2{figure.size.x, length / 2}
                                       : surefoot::Vec2{length, figure.size.y} * 0.5;
  const surefoot::Vec2 middle =
      downward
          ? figure.feet + surefoot::Vec2{0, figure.state.down * half.y}
          : figure.chest() + surefoot::Vec2{figure.state.facing * (figure.size.x / 2 + half.x), 0};
  return {middle - half, middle + half};
}

class Melee final : public surefoot::Ability {
 public:
  std::string_view name() const override { return "melee"; }
  std::size_t memory_size() const override { return melee_memory_size; }
  surefoot::Buttons buttons() const override { return melee_button; }

  void before(surefoot::AbilityContext& context) const override {
    double& left = context.memory[slash_left];
    left = left > 1.5 * context.seconds ? left - context.seconds : 0;
    if (left == 0) context.memory[slash_is_down] = 0;
    if (left == 0 && (context.input.pressed & melee_button) != 0) {
      const bool down = (context.input.held & surefoot::button::down) != 0;
      left = slash_seconds + recovery_seconds;
      context.memory[slash_is_down] = down && !context.state.contacts.ground ? 1 : 0;
      context.emit(tag::slash);
    }
    // The sword wins over the dash.
    if (blade_is_out(context.memory, context.tuning)) {
      context.vetoed |= surefoot::actions(surefoot::Action::dash);
    }
  }

  void after(surefoot::AbilityContext& context) const override {
    if (!blade_is_out(context.memory, context.tuning) || context.memory[slash_is_down] == 0) return;
    const surefoot::Rect blade = blade_of(figure_of(context), true);
    if (!context.body.overlap(blade, surefoot::kinds(surefoot::Kind::hazard))) return;

    const double gravity = context.tuning.fall.gravity.value_or(0);
    const double speed = std::sqrt(2 * gravity * pogo_height * context.tuning.tile_size);
    context.velocity.y = -context.state.down * speed;
    context.refill = true;
    context.memory[slash_left] = recovery_seconds;
    context.emit(tag::pogo, speed);
  }
};

}  // namespace

std::shared_ptr<const surefoot::Ability> make_melee() {
  return std::make_shared<Melee>();
}

void show_melee(const Figure& figure, std::span<const double> memory, Effects& effects) {
  if (!blade_is_out(memory, figure.tuning)) return;
  effects.blade = blade_of(figure, memory[slash_is_down] != 0);
}

}  // namespace example
