// Makes the motors of a game: one for each level and each set of grants that a player could hold.
// They are all made beforehand, so that taking a pickup allocates nothing and cannot fail.
#include <algorithm>

#include "base/text.hpp"
#include "game/game_data.hpp"
#include "game/rules_data.hpp"
#include "surefoot/motor/settings.hpp"

namespace surefoot::detail {
namespace {

Status apply_grants(const GrantSet& set, Tuning& tuning) {
  for (const Grant& grant : set.grants) {
    const Result<const Setting*> setting = find_setting(grant.setting);
    if (!setting) return setting.error();
    if ((*setting)->group().empty()) return invalid(grant.setting + " cannot be granted");
    SettingValue value = grant.value;
    if (value && (*setting)->scales) *value *= tuning.tile_size / set.tile_size;
    if (Status status = set_setting(tuning, grant.setting, value); !status) return status;
  }
  return {};
}

/// Grants for a time come last, so that they win over those for good.
Result<Moveset> with_grants(Moveset moveset, std::span<const GrantSet> sets, std::uint32_t held) {
  for (const bool timed : {false, true}) {
    for (std::size_t i = 0; i < sets.size(); ++i) {
      if ((held >> i & 1U) == 0 || sets[i].timed != timed) continue;
      Status status = apply_grants(sets[i], moveset.tuning);
      for (Tuning& modifier : moveset.modifiers) {
        if (status) status = apply_grants(sets[i], modifier);
      }
      if (!status) return status.error();
    }
  }
  return moveset;
}

Error naming_grants(std::span<const GrantSet> sets, std::uint32_t held, Error error) {
  std::string names;
  for (std::size_t i = 0; i < sets.size(); ++i) {
    if ((held >> i & 1U) != 0) names += (names.empty() ? "" : " together with ") + sets[i].giver;
  }
  if (!names.empty()) error.message = "the grants of " + names + ": " + error.message;
  return error;
}

}  // namespace

Result<LevelMotors> make_motors(const GameData& data, const Moveset& moveset, bool takes_grants) {
  if (moveset.tuning.dimensions != 2) return invalid("the tuning is for 3D, and a game is 2D");
  std::span<const GrantSet> sets = RulesAccess::data(data.rules).grant_sets;
  if (!takes_grants) sets = {};
  std::vector<Motor> motors;
  for (std::uint32_t held = 0; held < 1U << sets.size(); ++held) {
    const Result<Moveset> granted = with_grants(moveset, sets, held);
    if (!granted) return naming_grants(sets, held, granted.error());
    const auto first = static_cast<std::ptrdiff_t>(motors.size());
    for (const Level& level : data.setup.levels) {
      const auto known = std::find_if(
          motors.begin() + first, motors.end(),
          [&](const Motor& motor) { return motor.tuning().tile_size == level.tile_size; });
      const Result<Motor> motor =
          known != motors.end() ? *known : Motor::make(*granted, level.tile_size, data.step_rate);
      if (!motor) return naming_grants(sets, held, motor.error());
      motors.push_back(*motor);
    }
  }
  return std::make_shared<const std::vector<Motor>>(std::move(motors));
}

}  // namespace surefoot::detail
