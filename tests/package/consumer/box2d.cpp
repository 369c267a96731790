#include "surefoot/box2d/game.hpp"
#include "surefoot/motor/presets.hpp"

int main() {
  using namespace surefoot;
  const Level level{.spawn = {1, 0}, .shapes = {{corners({{0, 0}, {40, 1}})}}};
  box2d::Game game = *box2d::Game::make({.levels = {level}, .players = {{*preset("nimble")}}});
  for (int step = 0; step < 60; ++step) game.step({.held = button::right});
  return game.character().grounded() && game.character().position().x > 8 ? 0 : 1;
}
