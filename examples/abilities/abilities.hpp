#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "surefoot/game/animation.hpp"
#include "surefoot/game/game.hpp"

/// Four moves built on the public headers alone. Copy one as the start of your own.
namespace example {

inline constexpr surefoot::Buttons grapple_button = surefoot::button::user(0);
inline constexpr surefoot::Buttons melee_button = surefoot::button::user(1);
inline constexpr surefoot::Buttons shoot_button = surefoot::button::user(2);
inline constexpr surefoot::Buttons power_button = surefoot::button::user(3);

/// The `tag` of their `EventType::custom` events.
namespace tag {
inline constexpr std::uint32_t hooked = 1;  ///< `value` is the rope's length.
inline constexpr std::uint32_t unhooked = 2;
inline constexpr std::uint32_t slash = 3;
inline constexpr std::uint32_t pogo = 4;
inline constexpr std::uint32_t shot = 5;  ///< `value` is how far the shot flies.
inline constexpr std::uint32_t power = 6;
}  // namespace tag

struct Entry {
  std::string_view name;  ///< "grapple", "melee", "shoot" or "power_up".
  std::string_view help;
  surefoot::Buttons button;
};
std::span<const Entry> entries();

/// Adds one to the moveset, whose tuning must be set already. Fails with the list of names. Only
/// the grapple has a 3D form.
surefoot::Status add_ability(surefoot::Moveset& moveset, std::string_view name);

/// All four, for `load_recording`.
std::vector<std::shared_ptr<const surefoot::Ability>> all_abilities();
/// Those for `load_recording3d`.
std::vector<std::shared_ptr<const surefoot::Ability>> all_abilities_3d();

/// What the game should do about one of a player's events: a power-up starts its modifier.
std::optional<surefoot::GameCommand> reaction(const surefoot::Game& game, std::uint32_t player,
                                              const surefoot::Event& event);
/// The same for a player on any body, in this level and with this motor.
std::optional<surefoot::GameCommand> reaction(const surefoot::Level& level,
                                              const surefoot::Motor& motor, std::uint32_t player,
                                              const surefoot::Event& event);

/// Plays "meleeattack" on the whole body and "shoot" on the upper. Call it before the update.
void animate(surefoot::Animator& animator, const surefoot::Events& events);

/// What there is to draw, in the world's coordinates.
struct Effects {
  struct Line {
    surefoot::Vec2 from;
    surefoot::Vec2 to;
  };
  std::optional<Line> rope{};
  std::optional<surefoot::Rect> blade{};  ///< Also what a slash hits.
  std::optional<Line> shot{};
  double power_left = 0;  ///< From 1 down to 0.
};
Effects effects(const surefoot::Motor& motor, const surefoot::MotorState& state,
                const surefoot::AbilityMemory& memory, surefoot::Vec2 feet, surefoot::Vec2 size);
Effects effects(const surefoot::Character& character);
/// Where a 3D character's grapple is hooked, if it is.
std::optional<surefoot::Vec3> hook_3d(const surefoot::Moveset& moveset,
                                      const surefoot::AbilityMemory& memory);

}  // namespace example
