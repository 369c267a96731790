#include "surefoot/jolt/game3d.hpp"
#include "surefoot/motor/presets.hpp"

int main() {
  using namespace surefoot;
  const Level3d level{.boxes = {{.center = {0, -0.5, 0}, .size = {40, 1, 40}}}};
  const std::unique_ptr<Game3d> game = *Game3d::make(level, *preset("nimble3d"));
  for (int step = 0; step < 60; ++step) game->step({.held = button::right});
  return game->player().position.x > 4 ? 0 : 1;
}
