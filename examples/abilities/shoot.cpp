// Shooting: an ability that leaves movement alone, so the legs run while the upper body fires.
#include "moves.hpp"

namespace example {
namespace {

constexpr double range_tiles = 12;
constexpr double tracer_seconds = 0.08;

enum ShootMemory : std::uint8_t { reload_left, last_flight, shoot_memory_size };

class Shoot final : public surefoot::Ability {
 public:
  std::string_view name() const override { return "shoot"; }
  std::size_t memory_size() const override { return shoot_memory_size; }

  void after(surefoot::AbilityContext& context) const override {
    double& reload = context.memory[reload_left];
    reload = reload > 1.5 * context.seconds ? reload - context.seconds : 0;
    if (reload > 0 || (context.input.held & shoot_button) == 0) return;

    const double range = range_tiles * context.tuning.tile_size;
    const auto hit =
        context.body.cast_ray(figure_of(context).chest(), {context.state.facing * range, 0});
    const double distance = hit ? hit->fraction * range : range;
    reload = shot_seconds;
    context.memory[last_flight] = context.state.facing * distance;
    context.emit(tag::shot, distance);
  }
};

}  // namespace

std::shared_ptr<const surefoot::Ability> make_shoot() {
  return std::make_shared<Shoot>();
}

void show_shoot(const Figure& figure, std::span<const double> memory, Effects& effects) {
  if (memory[reload_left] <= shot_seconds - tracer_seconds) return;
  effects.shot = {figure.chest(), figure.chest() + surefoot::Vec2{memory[last_flight], 0}};
}

}  // namespace example
