#include <SDL.h>

#include "playground/desk.hpp"
#include "playground/session/keymap.hpp"
#include "playground/shell/devices.hpp"
#include "surefoot/motor/presets.hpp"

namespace surefoot::playground {
namespace {

using Keymaps = Desk;

std::string controls_line(const std::string& preset_name) {
  Keymap keymap({}, {});
  EXPECT_TRUE(keymap.follow(preset_name, 2));
  std::string line;
  for (const Keymap::Hint& hint : keymap.hints(*preset(preset_name), {}, false)) {
    line += hint.control + " " + hint.move + "; ";
  }
  return line;
}

TEST_F(Keymaps, TheLineOfControlsListsThePresetsOwnMoves) {
  EXPECT_EQ(controls_line("runner"), "WASD move; Space jump; Shift sprint; P slide; R restart; ");
  EXPECT_EQ(controls_line("climber"), "WASD move; Space jump; W climb; R restart; ");
}

TEST_F(Keymaps, AMoveThatThePresetLacksGetsOnlyFreeControls) {
  Keymap keymap({}, {});
  ASSERT_TRUE(keymap.follow("runner", 2));
  EXPECT_EQ(keymap.with_controls("{dash}, {run}, {100%} {", false), "[X], [Shift], {100%} {");
}

TEST_F(Keymaps, AFileIsReloadedAndABrokenOneKeepsTheLastGood) {
  const auto jump_on = [](const std::string& key) {
    return R"({"actions": {"Jump": {"kind": "button", "bindings": [{"type": "key", "key": ")" +
           key + "\"}]}}}";
  };
  Keymap keymap(save("b.json", jump_on("G")), {});
  ASSERT_TRUE(keymap.follow("nimble", 2));
  save("b.json", jump_on("NoSuchKey"));
  EXPECT_FALSE(keymap.changed_on_disk());
  EXPECT_TRUE(keymap.changed_on_disk());
  EXPECT_FALSE(keymap.reload());
  EXPECT_EQ(keymap.control_for("jump", false), "G");
  save("b.json", jump_on("H"));
  EXPECT_TRUE(keymap.reload());
  EXPECT_EQ(keymap.control_for("jump", false), "H");

  ASSERT_TRUE(keymap.reset());
  ASSERT_TRUE(keymap.change(default_bindings("runner")));
  EXPECT_EQ(*read_file(folder / "b.json.bak"), jump_on("H"));
}

#if SDL_VERSION_ATLEAST(2, 0, 14)
TEST(Gamepads, OneCanBePluggedInPlayedAndPulledOut) {
  SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
  Notices notices;
  std::optional<Devices> devices(std::in_place);
  const auto input = [&] {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) devices->take(event, true, notices);
    return read_input(default_bindings("nimble"), [&](Device device, std::string_view name) {
      return devices->read(device, name);
    });
  };
  input();
  const std::size_t real_ones = devices->gamepads().size();
  const int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0);
  ASSERT_GE(index, 0) << SDL_GetError();
  input();
  ASSERT_EQ(devices->gamepads().size(), real_ones + 1);

  SDL_Joystick* pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
  SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, 6000);
  EXPECT_EQ(input().stick.x, 0) << "within the dead zone";
  SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, 32767);
  SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, 1);
  EXPECT_EQ(input().stick.x, 1);
  EXPECT_NE(input().held & button::jump, 0U);
  EXPECT_TRUE(devices->gamepad_used_last());

  SDL_JoystickDetachVirtual(index);
  EXPECT_EQ(input(), Input{});
  EXPECT_EQ(devices->gamepads().size(), real_ones);
  devices.reset();
  SDL_Quit();
}
#endif

}  // namespace
}  // namespace surefoot::playground
