// A swinging grapple: an ability that takes control from the built-in moves.
#include <algorithm>
#include <cmath>

#include "moves.hpp"

namespace example {
namespace {

using surefoot::AbilityContext;
using surefoot::Vec2;
namespace button = surefoot::button;

// In tiles and seconds.
constexpr double longest_rope = 9;
constexpr double shortest_rope = 1.5;
constexpr double reel_speed = 5;
constexpr double pump_acceleration = 10;

enum GrappleMemory : std::uint8_t { rope_length, anchor_x, anchor_y, grapple_memory_size };

/// With sqrt, which rounds alike on every machine. std::hypot does not.
double length_of(Vec2 v) {
  return std::sqrt(v.x * v.x + v.y * v.y);
}

class Grapple final : public surefoot::Ability {
 public:
  std::string_view name() const override { return "grapple"; }
  std::size_t memory_size() const override { return grapple_memory_size; }
  surefoot::Buttons buttons() const override { return grapple_button; }

  void before(AbilityContext& context) const override {
    if ((context.input.pressed & grapple_button) != 0 && !context.outranked) throw_hook(context);
    if (context.memory[rope_length] == 0) return;
    if (must_let_go(context)) {
      context.memory[rope_length] = 0;
      context.emit(tag::unhooked);
    } else if (context.state.contacts.ground) {
      // On the ground the built-in moves run, and the rope takes up its slack.
      context.memory[rope_length] = length_of(to_anchor(context));
    } else {
      context.take_control = true;
      swing(context);
    }
  }

 private:
  static Vec2 to_anchor(const AbilityContext& context) {
    return Vec2{context.memory[anchor_x], context.memory[anchor_y]} - figure_of(context).chest();
  }

  static void throw_hook(AbilityContext& context) {
    const double up = -context.state.down;
    const bool straight_up = (context.input.held & button::up) != 0;
    const Vec2 aim = straight_up ? Vec2{0, up} : Vec2{0.6 * context.state.facing, 0.8 * up};
    const Vec2 from = figure_of(context).chest();
    const Vec2 reach = aim * (longest_rope * context.tuning.tile_size);
    const auto hit = context.body.cast_ray(from, reach);
    // The anchor is a fixed point, so it cannot be on something that moves.
    if (!hit || hit->velocity != Vec2{}) return;
    const Vec2 rope = reach * hit->fraction;
    context.memory[rope_length] = length_of(rope);
    context.memory[anchor_x] = from.x + rope.x;
    context.memory[anchor_y] = from.y + rope.y;
    context.refill = true;
    context.emit(tag::hooked, length_of(rope));
  }

  static bool must_let_go(const AbilityContext& context) {
    const bool jumps_off =
        !context.state.contacts.ground && (context.input.pressed & button::jump) != 0;
    if ((context.input.held & grapple_button) == 0 || jumps_off || context.outranked) return true;
    // The rope snaps after a teleport, or when the player walks too far.
    const double slack = context.tuning.tile_size;
    const double distance = length_of(to_anchor(context));
    if (distance > std::min(context.memory[rope_length], longest_rope * slack) + slack) return true;
    // It also needs a clear line to something that is still there.
    const auto hit = context.body.cast_ray(figure_of(context).chest(), to_anchor(context) * 1.01);
    return !hit || hit->fraction < 0.9;
  }

  static void swing(AbilityContext& context) {
    const double tile = context.tuning.tile_size;
    const double dt = context.seconds;
    double& rope = context.memory[rope_length];
    rope -= context.input.stick.y * reel_speed * tile * dt;
    rope = std::clamp(rope, shortest_rope * tile, longest_rope * tile);
    // Against a wall the body cannot follow the reel, and tension must not build up.
    rope = std::max(rope, length_of(to_anchor(context)) - reel_speed * tile * dt);

    Vec2& velocity = context.velocity;
    velocity.x += context.input.stick.x * pump_acceleration * tile * dt;
    velocity.y += context.tuning.fall.gravity.value_or(0) * context.state.down * dt;

    // If this step would end past the rope's reach, end it on the circle instead.
    const Vec2 pull = to_anchor(context) - velocity * dt;
    const double distance = length_of(pull);
    if (distance > rope) velocity = velocity + pull * ((distance - rope) / distance / dt);
  }
};

}  // namespace

std::shared_ptr<const surefoot::Ability> make_grapple() {
  return std::make_shared<Grapple>();
}

void show_grapple(const Figure& figure, std::span<const double> memory, Effects& effects) {
  if (memory[rope_length] == 0) return;
  effects.rope = {figure.chest(), {memory[anchor_x], memory[anchor_y]}};
}

}  // namespace example
