#pragma once

#include <array>
#include <charconv>
#include <optional>
#include <ranges>
#include <string>
#include <string_view>
#include <type_traits>

#include "surefoot/base/path.hpp"
#include "surefoot/base/surface.hpp"
#include "surefoot/base/vec.hpp"
#include "surefoot/motor/state.hpp"

namespace surefoot::compatibility {

/// Collects labelled lines of values. A number is written so that it reads back exactly.
class Text {
 public:
  template <class... Values>
  void line(std::string_view label, const Values&... values) {
    text_ += label;
    text_ += ':';
    add_all(values...);
    text_ += '\n';
  }

  void jump_and_dash(const JumpState& jump, const DashState& dash) {
    line("jump", jump.air_steps, jump.press_age, jump.sustain_left, jump.air_jumps_used,
         jump.ground_jump_used, jump.controlled, jump.kind);
    line("dash", dash.steps_left, dash.cooldown_left, dash.press_age, dash.air_dashes_used,
         dash.from_ground);
  }

  const std::string& str() const { return text_; }

 private:
  template <class... Values>
  void add_all(const Values&... values) {
    (add(values), ...);
  }

  template <class Value>
  void add(const Value& value) {
    if constexpr (std::is_convertible_v<Value, std::string_view>) {
      text_.append(" \"").append(value).append("\"");
    } else if constexpr (std::ranges::range<Value>) {
      text_ += " [";
      for (const auto& element : value) add(element);
      text_ += " ]";
    } else if constexpr (std::is_enum_v<Value> || std::is_same_v<Value, bool>) {
      add(static_cast<int>(value));
    } else {
      std::array<char, 32> digits{};
      char* end = std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr;
      text_.append(" ").append(digits.data(), end);
    }
  }

  void add(const std::optional<double>& value) {
    if (value) {
      add(*value);
    } else {
      text_ += " none";
    }
  }

  void add(const Vec2& point) { add_all(point.x, point.y); }
  void add(const Vec3& point) { add_all(point.x, point.y, point.z); }
  void add(const Rect& box) { add_all(box.min, box.max); }
  void add(const ColliderId& id) { add_all(id.index, id.generation); }
  void add(const Waypoint& waypoint) { add_all(waypoint.at, waypoint.pause); }
  void add(const Path& path) { add_all(path.waypoints, path.speed, path.mode); }
  void add(const Surface& surface) {
    add_all(surface.kind, surface.climbable, surface.tag, surface.layers, surface.grip,
            surface.conveyor, surface.bounce, surface.flow);
  }

  std::string text_;
};

}  // namespace surefoot::compatibility
