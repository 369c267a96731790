// The game's own logic: guards that patrol and can be stomped, health, and a shutter.
#include "duo.hpp"

namespace example::duo {
namespace {

using namespace surefoot;

constexpr std::uint32_t players = 2;
constexpr std::uint32_t guards = 2;
constexpr std::uint32_t guard_layer = 4;
constexpr double wounds_that_kill = 3;
constexpr double safe_steps = 60;
constexpr std::uint64_t shutter_period = 300;

// Each name is the start of a run of numbers in the memory, with one for each guard or player.
constexpr std::size_t walks_left = 0;
constexpr std::size_t wounds = walks_left + guards;
constexpr std::size_t safe_for = wounds + players;
constexpr std::size_t numbers_kept = safe_for + players;

void order(LogicContext& context, std::uint32_t character, const Command& command) {
  *context.apply(command::ToPlayer{character, command});
}

void patrol(LogicContext& context, std::uint32_t guard) {
  double& left = context.memory[walks_left + guard];
  if (context.game.events(players + guard).has(EventType::wall)) left = 1 - left;
  context.drive(players + guard, {.held = left != 0 ? button::left : button::right});
}

/// Returns the index of the guard that has this collider.
std::uint32_t guard_with(const Game& game, ColliderId collider) {
  return game.character(players).state().collider == collider ? players : players + 1;
}

void stomp(LogicContext& context, std::uint32_t player) {
  const Event* land = context.game.events(player).find(EventType::land);
  if (land == nullptr || land->tag != guard_tag) return;
  order(context, player, command::Launch{.speed = 18, .refill = true, .follows_button = true});
  order(context, player, command::Freeze{0.08});
  order(context, guard_with(context.game, land->collider), command::Freeze{2});
}

void wound(LogicContext& context, std::uint32_t player) {
  double& safe = context.memory[safe_for + player];
  if (safe > 0 && --safe == 0) {
    order(context, player, command::SetMask{~0U});
    order(context, player, command::SetFacing{});
  }
  const Event* hit = context.game.events(player).find(EventType::wall);
  if (hit == nullptr || hit->tag != guard_tag) return;
  const int toward = hit->point.x > context.game.character(player).position().x ? 1 : -1;
  order(context, player, command::Knockback{{-8.0 * toward, -10}, 0.2});
  order(context, player, command::SetFacing{.direction = toward, .lock = true});
  order(context, player, command::SetMask{~guard_layer});
  order(context, player, command::Refill{});
  safe = safe_steps;
  if (++context.memory[wounds + player] < wounds_that_kill) return;
  context.memory[wounds + player] = 0;
  *context.apply(command::Kill{player});
}

class DuoLogic final : public Logic {
 public:
  std::string_view name() const override { return "duo"; }
  std::size_t memory_size() const override { return numbers_kept; }

  void step(LogicContext& context) const override {
    for (std::uint32_t guard = 0; guard < guards; ++guard) patrol(context, guard);
    for (std::uint32_t player = 0; player < players; ++player) {
      stomp(context, player);
      wound(context, player);
    }
    const std::uint64_t now = context.game.step_number();
    if (now % shutter_period != 0) return;
    const bool shut = now / shutter_period % 2 == 0;
    *context.apply(command::SetEnabled{0, context.game.colliders(0).shapes[0], shut});
    *context.set_flag("night", !shut);
  }
};

}  // namespace

std::shared_ptr<const surefoot::Logic> make_logic() {
  return std::make_shared<DuoLogic>();
}

}  // namespace example::duo
