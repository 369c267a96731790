#include "abilities.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "moves.hpp"

namespace example {
namespace {

constexpr std::array<Entry, 4> all_entries{{
    {"grapple", "Hold to swing; up and down reel the rope", grapple_button},
    {"melee", "Slash; with down in the air, bounce off hazards", melee_button},
    {"shoot", "Hold to fire while the legs do as they like", shoot_button},
    {"power_up", "Six seconds of speed, height and an extra air jump", power_button},
}};

struct Code {
  std::shared_ptr<const surefoot::Ability> (*make)();
  void (*show)(const Figure&, std::span<const double>, Effects&);
};

/// In the order of `all_entries`.
constexpr std::array<Code, all_entries.size()> all_code{{
    {make_grapple, show_grapple},
    {make_melee, show_melee},
    {make_shoot, show_shoot},
    {make_power_up, show_power_up},
}};

const Code* find_code(std::string_view name) {
  for (std::size_t i = 0; i < all_entries.size(); ++i) {
    if (all_entries[i].name == name) return &all_code[i];
  }
  return nullptr;
}

}  // namespace

std::span<const Entry> entries() {
  return all_entries;
}

surefoot::Status add_ability(surefoot::Moveset& moveset, std::string_view name) {
  const Code* code = find_code(name);
  if (code == nullptr) {
    std::string message = "unknown ability \"" + std::string(name) + "\"; choose one of";
    for (const Entry& entry : all_entries) message += " " + std::string(entry.name) + ",";
    message.pop_back();
    return surefoot::Error{surefoot::ErrorCode::not_found, message};
  }
  const auto is_it = [&](const auto& ability) { return ability->name() == name; };
  if (std::ranges::any_of(moveset.abilities, is_it)) return {};
  const bool in_3d = moveset.tuning.dimensions == 3;
  if (in_3d && code->make != make_grapple) {
    return surefoot::Error{surefoot::ErrorCode::invalid,
                           "\"" + std::string(name) + "\" is for 2D; in 3D there is grapple"};
  }
  moveset.abilities.push_back(in_3d ? make_grapple_3d() : code->make());
  if (code->make == make_power_up) moveset.modifiers.push_back(powered(moveset.tuning));
  return {};
}

std::vector<std::shared_ptr<const surefoot::Ability>> all_abilities() {
  std::vector<std::shared_ptr<const surefoot::Ability>> abilities(all_code.size());
  std::ranges::transform(all_code, abilities.begin(), [](const Code& code) { return code.make(); });
  return abilities;
}

std::vector<std::shared_ptr<const surefoot::Ability>> all_abilities_3d() {
  return {make_grapple_3d()};
}

void animate(surefoot::Animator& animator, const surefoot::Events& events) {
  using surefoot::BodyPart;
  for (const surefoot::Event& event : events) {
    if (event.type != surefoot::EventType::custom) continue;
    if (event.tag == tag::slash) animator.play(BodyPart::whole, "meleeattack", slash_seconds);
    if (event.tag == tag::shot) animator.play(BodyPart::upper, "shoot", shot_seconds);
  }
}

Effects effects(const surefoot::Motor& motor, const surefoot::MotorState& state,
                const surefoot::AbilityMemory& memory, surefoot::Vec2 feet, surefoot::Vec2 size) {
  const Figure figure{motor.tuning(state), state, feet, size};
  Effects shown;
  // Each ability's numbers follow those of the one before it.
  std::span<const double> rest = memory;
  for (const auto& ability : motor.moveset().abilities) {
    if (const Code* code = find_code(ability->name())) code->show(figure, rest, shown);
    rest = rest.subspan(ability->memory_size());
  }
  return shown;
}

Effects effects(const surefoot::Character& character) {
  const surefoot::CharacterState& state = character.state();
  return effects(character.motor(), state.motor, state.memory, state.position, state.size);
}

}  // namespace example
