#include <variant>

#include "c/conversions.hpp"
#include "c/handles.hpp"

using namespace surefoot;
using namespace surefoot::c;

namespace {

static_assert(std::variant_size_v<Command> == SUREFOOT_COMMAND_SET_GRAVITY + 1 &&
                  std::variant_size_v<GameCommand> ==
                      SUREFOOT_COMMAND_SET_ENABLED - SUREFOOT_COMMAND_SET_TILE + 2,
              "every command needs a constant in commands.h");

Command character_command_from(const surefoot_command& given) {
  const Vec2 vector = from_c(given.vector);
  const bool on = given.on != 0;
  switch (given.type) {
    case SUREFOOT_COMMAND_KNOCKBACK:
      return command::Knockback{vector, given.seconds};
    case SUREFOOT_COMMAND_FORCE_JUMP:
      return command::ForceJump{given.value};
    case SUREFOOT_COMMAND_TELEPORT:
      return command::Teleport{vector, on};
    case SUREFOOT_COMMAND_RESIZE:
      return command::Resize{vector};
    case SUREFOOT_COMMAND_FLIP_GRAVITY:
      return command::FlipGravity{};
    case SUREFOOT_COMMAND_APPLY_MODIFIER:
      return command::ApplyModifier{given.index, given.seconds};
    case SUREFOOT_COMMAND_LOCK_INPUT:
      return command::LockInput{given.seconds};
    case SUREFOOT_COMMAND_VETO:
      return command::Veto{given.bits};
    case SUREFOOT_COMMAND_SET_RESPAWN_POINT:
      return command::SetRespawnPoint{vector};
    case SUREFOOT_COMMAND_RESPAWN:
      return command::Respawn{};
    case SUREFOOT_COMMAND_LAUNCH:
      return command::Launch{given.value, given.refill != 0, on};
    case SUREFOOT_COMMAND_REFILL:
      return command::Refill{};
    case SUREFOOT_COMMAND_SET_FACING:
      return command::SetFacing{given.direction, on};
    case SUREFOOT_COMMAND_FREEZE:
      return command::Freeze{given.seconds};
    case SUREFOOT_COMMAND_SET_MASK:
      return command::SetMask{given.bits};
    case SUREFOOT_COMMAND_LIFT:
      return command::Lift{collider_from(given.collider)};
    case SUREFOOT_COMMAND_THROW:
      return command::Throw{vector};
    case SUREFOOT_COMMAND_SET_GRAVITY:
      return command::SetGravity{need_enum(given.direction, Gravity::right, "the gravity")};
    default:
      const bool for_game =
          given.type >= SUREFOOT_COMMAND_SET_TILE && given.type <= SUREFOOT_COMMAND_SET_ENABLED;
      fail(SUREFOOT_INVALID, for_game ? "only a game takes this command"
                                      : "a command's type cannot be " + std::to_string(given.type));
  }
}

void give(surefoot_character* character, const Command& command) {
  const auto found = find(character);
  check(found->write().apply(found->write_world(), command));
}

surefoot_status give(const char* function, surefoot_character* character, const Command& command) {
  return guarded(function, [&] { give(character, command); });
}

}  // namespace

GameCommand surefoot::c::command_from(const surefoot_command& given) {
  switch (given.type) {
    case SUREFOOT_COMMAND_SET_TILE:
      return command::SetTile{given.level, given.index, given.column, given.row,
                              need_enum(given.tile, TileId{UINT16_MAX}, "the tile")};
    case SUREFOOT_COMMAND_MOVE_PLATFORM:
      return command::MovePlatform{given.level, given.index, from_c(given.vector)};
    case SUREFOOT_COMMAND_TELEPORT_PLATFORM:
      return command::TeleportPlatform{given.level, given.index, from_c(given.vector)};
    case SUREFOOT_COMMAND_TURN_PLATFORM:
      return command::TurnPlatform{given.level, given.index, given.value};
    case SUREFOOT_COMMAND_RETUNE:
      return command::Retune{given.character, find(given.tuning)->value};
    case SUREFOOT_COMMAND_KILL:
      return command::Kill{given.character};
    case SUREFOOT_COMMAND_RESTART:
      return command::Restart{};
    case SUREFOOT_COMMAND_SET_FLAG:
      return command::SetFlag{std::string(need_text(given.name, "the flag's name")), given.on != 0};
    case SUREFOOT_COMMAND_SET_ENABLED:
      return command::SetEnabled{given.level, collider_from(given.collider), given.on != 0};
    default:
      return command::ToPlayer{given.character, character_command_from(given)};
  }
}

surefoot_status surefoot_command_defaults(surefoot_command* command, size_t struct_size) {
  return give_defaults(__func__, command, struct_size, blank<surefoot_command>());
}

surefoot_status surefoot_character_apply(surefoot_character* character,
                                         const surefoot_command* command) {
  return guarded(__func__,
                 [&] { give(character, character_command_from(need_sized(command, "command"))); });
}

surefoot_status surefoot_character_knockback(surefoot_character* character, double vx, double vy,
                                             double lock_seconds) {
  return give(__func__, character, command::Knockback{{vx, vy}, lock_seconds});
}

surefoot_status surefoot_character_force_jump(surefoot_character* character, double speed) {
  return give(__func__, character, command::ForceJump{speed});
}

surefoot_status surefoot_character_teleport(surefoot_character* character, double x, double y,
                                            int32_t keep_velocity) {
  return give(__func__, character, command::Teleport{{x, y}, keep_velocity != 0});
}

surefoot_status surefoot_character_resize(surefoot_character* character, double width,
                                          double height) {
  return give(__func__, character, command::Resize{{width, height}});
}

surefoot_status surefoot_character_flip_gravity(surefoot_character* character) {
  return give(__func__, character, command::FlipGravity{});
}

surefoot_status surefoot_character_apply_modifier(surefoot_character* character, uint32_t index,
                                                  double seconds) {
  return give(__func__, character, command::ApplyModifier{index, seconds});
}

surefoot_status surefoot_character_lock_input(surefoot_character* character, double seconds) {
  return give(__func__, character, command::LockInput{seconds});
}

surefoot_status surefoot_character_veto(surefoot_character* character, uint32_t actions) {
  return give(__func__, character, command::Veto{actions});
}

surefoot_status surefoot_character_set_respawn_point(surefoot_character* character, double x,
                                                     double y) {
  return give(__func__, character, command::SetRespawnPoint{{x, y}});
}

surefoot_status surefoot_character_respawn(surefoot_character* character) {
  return give(__func__, character, command::Respawn{});
}
