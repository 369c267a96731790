/* A character on your own tile array, in your own SDL2 loop. Arrows run, space jumps, X dashes. */
#include <SDL.h>
#include <stdio.h>

#include "surefoot/surefoot.h"

enum { size = 32, columns = 20, rows = 9 };
static const char map[] =
    "#..................#"
    "#..................#"
    "#..........####....#"
    "#..................#"
    "#..................#"
    "#.....###..........#"
    "#...............####"
    "#...............####"
    "####################";

static void draw(SDL_Renderer* screen, double x, double y, double w, double h, Uint32 rgb) {
  const SDL_FRect box = {(float)x, (float)y, (float)w, (float)h};
  SDL_SetRenderDrawColor(screen, (Uint8)(rgb >> 16), (Uint8)(rgb >> 8), (Uint8)rgb, 255);
  SDL_RenderFillRectF(screen, &box);
}

static surefoot_input read_keys(void) {
  const Uint8* keys = SDL_GetKeyboardState(NULL);
  surefoot_input input = {0};
  if (keys[SDL_SCANCODE_LEFT]) input.held |= SUREFOOT_BUTTON_LEFT;
  if (keys[SDL_SCANCODE_RIGHT]) input.held |= SUREFOOT_BUTTON_RIGHT;
  if (keys[SDL_SCANCODE_SPACE]) input.held |= SUREFOOT_BUTTON_JUMP;
  if (keys[SDL_SCANCODE_X]) input.held |= SUREFOOT_BUTTON_DASH;
  return input;
}

int main(int argc, char** argv) {
  (void)argc, (void)argv;
  uint16_t cells[columns * rows];
  for (int i = 0; i < columns * rows; ++i) cells[i] = map[i] == '#' ? SUREFOOT_TILE_SOLID : 0;
  const surefoot_tiles tiles = {.width = columns, .height = rows, .cells = cells};

  surefoot_world* world = NULL;
  surefoot_tuning* tuning = NULL;
  surefoot_character* hero = NULL;
  surefoot_clock* clock = NULL;
  if (surefoot_world_create(size, 60, 0, NULL, &world) ||
      surefoot_world_add_tiles(world, &tiles, NULL) || surefoot_tuning_create("nimble", &tuning) ||
      surefoot_character_create(world, tuning, 3 * size, 8 * size, &hero) ||
      surefoot_clock_create(60, &clock)) {
    fprintf(stderr, "%s\n", surefoot_last_error());
    return 1;
  }

  SDL_Window* window = NULL;
  SDL_Renderer* screen = NULL;
  SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
  if (SDL_CreateWindowAndRenderer(columns * size, rows * size, 0, &window, &screen) != 0) return 1;

  for (Uint64 then = SDL_GetTicks64(); !SDL_QuitRequested();) {
    SDL_FlushEvents(SDL_QUIT + 1, SDL_LASTEVENT);
    const Uint64 now = SDL_GetTicks64();
    surefoot_input input = read_keys();
    int32_t steps = 0;
    double alpha = 0;
    surefoot_clock_advance(clock, (double)(now - then) / 1000, &input, &steps, &alpha);
    for (; steps > 0; --steps) {
      surefoot_clock_take_input(clock, &input);
      surefoot_world_step(world);
      surefoot_character_step(hero, &input, NULL);
    }
    then = now;

    draw(screen, 0, 0, columns * size, rows * size, 0x181C28);
    for (int i = 0; i < columns * rows; ++i) {
      const int x = i % columns * size, y = i / columns * size;
      if (cells[i]) draw(screen, x, y, size, size, 0x5A6E8C);
    }
    surefoot_state at;
    surefoot_character_get_state(hero, &at);
    const double x = at.previous.x + (at.position.x - at.previous.x) * alpha;
    const double y = at.previous.y + (at.position.y - at.previous.y) * alpha;
    const double w = at.bounds.max.x - at.bounds.min.x, h = at.bounds.max.y - at.bounds.min.y;
    draw(screen, x - w / 2, y - h, w, h, 0xFFBE3C);
    SDL_RenderPresent(screen);
  }

  surefoot_destroy(clock), surefoot_destroy(hero), surefoot_destroy(tuning),
      surefoot_destroy(world);
  SDL_DestroyRenderer(screen);
  SDL_Quit();
  return 0;
}
