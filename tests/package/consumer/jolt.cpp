#include "surefoot/jolt/game3d.hpp"
#include "surefoot/motor/presets.hpp"

#ifdef JPH_USE_AVX2
#error "Jolt's flags must reach only those who link Jolt themselves"
#endif

int main() {
  const surefoot::Level3d level{.boxes = {{.center = {0, -0.5, 0}, .size = {40, 1, 40}}}};
  const auto game = surefoot::Game3d::make(level, *surefoot::preset("explorer"));
  if (!game) return 1;
  for (int step = 0; step < 50; ++step) (*game)->step({.held = surefoot::button::forward});
  return (*game)->state().ground.on && (*game)->state().position.z < -2 ? 0 : 1;
}
