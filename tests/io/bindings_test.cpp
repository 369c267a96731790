#include "surefoot/io/bindings.hpp"

#include <map>

#include "fixtures.hpp"
#include "surefoot/motor/presets.hpp"

namespace surefoot::io_test {
namespace {

/// Keys by name; "mouse:", "pad:" and "axis:" come before the other devices' controls.
ControlReader holding(std::map<std::string, double> controls) {
  return [held = std::move(controls)](Device device, std::string_view name) {
    const std::array<std::string, 4> prefixes{"", "mouse:", "pad:", "axis:"};
    const auto found = held.find(prefixes[static_cast<std::size_t>(device)] + std::string(name));
    return found == held.end() ? 0 : found->second;
  };
}

Result<Bindings> one_binding(const std::string& json) {
  return parse_bindings(R"({"actions": {"a": {"bindings": [)" + json + "]}}}", "keys.json");
}

TEST(Bindings, EveryTypeWorks) {
  const Bindings bindings = *load_bindings(fixture("own/every_type.bindings.json"));
  const auto input = [&](std::map<std::string, double> held) {
    return read_input(bindings, holding(std::move(held)));
  };
  const auto action = [&](const char* name, std::map<std::string, double> held) {
    return read_action(bindings, name, holding(std::move(held)));
  };
  EXPECT_EQ(input({{"D", 1}, {"W", 1}}).held, button::right | button::up);
  EXPECT_EQ(input({{"A", 1}, {"D", 1}}).held, button::left | button::right);
  for (const char* control : {"Space", "mouse:Left", "pad:a"}) {
    EXPECT_EQ(input({{control, 1}}).held, button::jump);
  }
  EXPECT_EQ(input({{"axis:leftx", 0.15}}), Input{});
  EXPECT_NEAR(input({{"axis:leftx", 0.6}}).stick.x, 0.5, 1e-12);
  EXPECT_EQ(input({{"axis:lefty", -1}}).stick, (Vec2{0, 1}));
  EXPECT_EQ(action("save", {{"S", 1}, {"LeftCtrl", 1}}).x, 0);
  EXPECT_EQ(action("save", {{"S", 1}, {"LeftCtrl", 1}, {"RightShift", 1}}).x, 1);
  EXPECT_EQ(action("zoom", {{"-", 1}}).x, -1);
  EXPECT_EQ(action("zoom", {{"axis:righty", -1}}).x, 1);
  EXPECT_EQ(*parse_bindings(format_bindings(bindings)), bindings);
}

TEST(Bindings, EachPresetHasItsPublishedKeys) {
  const auto held = [](const char* name, const char* control, int dimensions = 2) {
    return read_input(default_bindings(name), holding({{control, 1}}), dimensions).held;
  };
  EXPECT_EQ(held("lantern", "W"), button::jump | button::up);
  EXPECT_EQ(held("lantern", "X"), button::dash);
  EXPECT_EQ(held("glider-shipped", "Up"), button::jump | button::up);
  EXPECT_EQ(held("climber", "W"), button::up);
  EXPECT_EQ(held("climber", "axis:lefty"), button::down);
  EXPECT_EQ(held("runner", "P"), button::slide);
  EXPECT_EQ(held("runner", "LeftShift"), button::run);
  EXPECT_EQ(held("explorer", "W", 3), button::forward);
  EXPECT_EQ(held("nimble3d", "C", 3), button::crouch);
  EXPECT_EQ(held("nimble", "axis:lefttrigger"), button::grab);
  for (const Preset& each : presets()) {
    const Bindings bindings = default_bindings(each.name);
    EXPECT_EQ(*parse_bindings(format_bindings(bindings)), bindings) << each.name;
    EXPECT_EQ(read_input(bindings, holding({{"pad:a", 1}})).held, button::jump) << each.name;
  }
}

TEST(Bindings, KeysHaveTheirCommonOtherNames) {
  const auto key = [](std::string_view name) {
    return one_binding(R"({"type": "Key", "key": )" + json_quoted(name) + "}")
        ->actions[0]
        .bindings[0]
        .controls[0];
  };
  for (const std::string_view name : control_names(Device::key)) EXPECT_EQ(key(name), name);
  EXPECT_EQ(key("left shift"), "LeftShift");
  EXPECT_EQ(key("ControlLeft"), "LeftCtrl");
  EXPECT_EQ(key("ArrowUp"), "Up");
  EXPECT_EQ(key("KeyW"), "W");
  EXPECT_EQ(key("Digit1"), "1");
  EXPECT_EQ(key("Enter"), "Return");
}

TEST(Bindings, MistakesNameThePlace) {
  EXPECT_TRUE(fails_with(one_binding(R"({"type": "key", "key": "Spcae"})"),
                         {"keys.json:1: actions.a.bindings[0].key", "did you mean \"Space\""}));
  EXPECT_TRUE(fails_with(one_binding(R"({"type": "wheel"})"), {"gamepad_button"}));
  EXPECT_TRUE(
      fails_with(one_binding(R"({"type": "key", "key": "A", "modifiers": "Q"})"), {"modifier"}));
  EXPECT_TRUE(
      fails_with(one_binding(R"({"type": "vector", "up": "W"})"), {"\"kind\": \"vector\""}));
  EXPECT_TRUE(fails_with(parse_bindings("{}"), {"actions", "missing"}));
}

}  // namespace
}  // namespace surefoot::io_test
