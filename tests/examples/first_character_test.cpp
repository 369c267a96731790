// Runs the example as it stands, on SDL's software renderer, with a scripted clock and keyboard,
// and reads the character's place from the pixels.
#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <vector>

namespace scripted {

constexpr int frame_milliseconds = 20;
constexpr int run_frame = 10;
constexpr int jump_frame = 110;
constexpr int last_frame = 180;
constexpr int width = 640;
constexpr int height = 288;

/// The bottom right corner of the character, in each frame.
std::vector<SDL_Point> corners;

int frame() {
  return static_cast<int>(corners.size());
}

Uint64 ticks() {
  return static_cast<Uint64>(frame()) * frame_milliseconds;
}

const Uint8* keyboard(int* /*count*/) {
  static std::array<Uint8, SDL_NUM_SCANCODES> keys;
  keys[SDL_SCANCODE_RIGHT] = frame() >= run_frame;
  keys[SDL_SCANCODE_SPACE] = frame() >= jump_frame;
  return keys.data();
}

void present(SDL_Renderer* screen) {
  std::vector<Uint32> pixels(std::size_t{width} * height);
  ASSERT_EQ(
      SDL_RenderReadPixels(screen, nullptr, SDL_PIXELFORMAT_ARGB8888, pixels.data(), width * 4), 0);
  int end = width * height;
  for (const Uint32* first = pixels.data(); end > 0 && first[end - 1] != 0xFFFFBE3C;) --end;
  corners.push_back({end % width, end / width + 1});
  SDL_Event quit{.type = SDL_QUIT};
  if (frame() == last_frame) SDL_PushEvent(&quit);
}

}  // namespace scripted

#define main run_example
#define SDL_GetTicks64 scripted::ticks
#define SDL_GetKeyboardState scripted::keyboard
#define SDL_RenderPresent scripted::present
#include "../../examples/first_character.cpp"
#undef main

static void expect_it_to_play(int (*example)(int, char**)) {
  using scripted::corners;
  corners.clear();
  SDL_SetMainReady();
  SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
  SDL_SetHintWithPriority(SDL_HINT_RENDER_VSYNC, "0", SDL_HINT_OVERRIDE);
  ASSERT_EQ(example(0, nullptr), 0) << SDL_GetError();
  ASSERT_EQ(corners.size(), scripted::last_frame);

  EXPECT_NEAR(corners[scripted::run_frame - 1].x, 3.4 * size, 2);
  EXPECT_NEAR(corners[scripted::run_frame - 1].y, 8 * size, 1);
  EXPECT_NEAR(corners[scripted::jump_frame - 1].x, 16 * size, 2);
  EXPECT_NEAR(corners[scripted::jump_frame - 1].y, 8 * size, 1);
  EXPECT_NEAR(std::ranges::min(corners, {}, &SDL_Point::y).y, (8 - 3.3) * size, 3);
  EXPECT_NEAR(corners.back().x, 19 * size, 2);
  EXPECT_NEAR(corners.back().y, 6 * size, 1);
}

TEST(FirstCharacter, StandsRunsToTheStepAndJumpsOntoIt) {
  expect_it_to_play(run_example);
}

#ifdef SUREFOOT_HAS_C
extern "C" {
int run_c_example(int argc, char** argv);
Uint64 scripted_ticks() {
  return scripted::ticks();
}
const Uint8* scripted_keyboard(int* count) {
  return scripted::keyboard(count);
}
void scripted_present(SDL_Renderer* screen) {
  scripted::present(screen);
}
}

TEST(FirstCharacter, DoesTheSameInC) {
  expect_it_to_play(run_c_example);
}
#endif
