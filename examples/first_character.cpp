// A character on your own tile array, in your own SDL2 loop. Arrows run, space jumps, X dashes.
#include <SDL.h>

#include "surefoot/base/clock.hpp"
#include "surefoot/character/character.hpp"
#include "surefoot/motor/presets.hpp"

constexpr int size = 32, columns = 20, rows = 9;
constexpr char map[] =
    "#..................#"
    "#..................#"
    "#..........####....#"
    "#..................#"
    "#..................#"
    "#.....###..........#"
    "#...............####"
    "#...............####"
    "####################";

int main(int /*argc*/, char** /*argv*/) {
  using namespace surefoot;
  World world = *World::make({.tile_size = size});
  *world.add_tiles(columns, rows, [](int x, int y) { return map[y * columns + x] == '#'; });
  Character hero = *Character::spawn(world, *preset("nimble"), {3 * size, 8 * size});
  FixedClock clock(world.settings().step_rate);
  InputLatch latch;

  SDL_Window* window = nullptr;
  SDL_Renderer* screen = nullptr;
  SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
  if (SDL_CreateWindowAndRenderer(columns * size, rows * size, 0, &window, &screen) != 0) return 1;
  const auto draw = [&](Vec2 corner, Vec2 extent, Uint8 red, Uint8 green, Uint8 blue) {
    const SDL_FRect box{float(corner.x), float(corner.y), float(extent.x), float(extent.y)};
    SDL_SetRenderDrawColor(screen, red, green, blue, 255);
    SDL_RenderFillRectF(screen, &box);
  };

  for (Uint64 then = SDL_GetTicks64(); !SDL_QuitRequested();) {
    SDL_FlushEvents(SDL_QUIT + 1, SDL_LASTEVENT);
    const Uint8* keys = SDL_GetKeyboardState(nullptr);
    latch.feed(
        {.held = keys[SDL_SCANCODE_LEFT] * button::left | keys[SDL_SCANCODE_RIGHT] * button::right |
                 keys[SDL_SCANCODE_SPACE] * button::jump | keys[SDL_SCANCODE_X] * button::dash});
    const Uint64 now = SDL_GetTicks64();
    for (int steps = clock.advance(double(now - then) / 1000); steps > 0; --steps) {
      world.step();
      hero.step(world, latch.take());
    }
    then = now;

    draw({0, 0}, {columns * size, rows * size}, 24, 28, 40);
    for (int i = 0; i < columns * rows; ++i) {
      const int x = i % columns * size, y = i / columns * size;
      if (map[i] == '#') draw({double(x), double(y)}, {size, size}, 90, 110, 140);
    }
    const Vec2 feet = hero.drawn_position(clock.alpha()), body = hero.state().size;
    draw(feet - Vec2{body.x / 2, body.y}, body, 255, 190, 60);
    SDL_RenderPresent(screen);
  }
  SDL_DestroyRenderer(screen);
  SDL_Quit();
  return 0;
}
