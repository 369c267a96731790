#include "abilities/abilities.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "scenes.hpp"
#include "surefoot/game/presentation.hpp"
#include "surefoot/game/recording.hpp"
#include "surefoot/game/sync_test.hpp"

namespace surefoot::game_test {
namespace {

Game game_with(const Level& level, std::initializer_list<std::string_view> abilities,
               const Tuning& tuning = plain_tuning()) {
  Moveset moveset{tuning};
  for (const std::string_view name : abilities) EXPECT_TRUE(example::add_ability(moveset, name));
  return *Game::make({.levels = {level}, .players = {moveset}});
}

std::size_t count_custom(const Log& log, std::uint32_t tag) {
  return static_cast<std::size_t>(std::ranges::count_if(log.seen, [&](const Seen& each) {
    return each.event.type == EventType::custom && each.event.tag == tag;
  }));
}

/// A gap of 9 tiles under a ceiling. A plain jump spans less than 7.
Level chasm(double tile_size = 1) {
  Level level{.tile_size = tile_size, .spawn = {-tile_size, 0}};
  for (const Rect& box : {Rect{{-9, 0}, {0, 9}}, Rect{{9, 0}, {30, 9}}, Rect{{-9, -9}, {30, -8}}}) {
    level.shapes.push_back({corners({box.min * tile_size, box.max * tile_size})});
  }
  return level;
}

double rope_length(const Game& game) {
  const auto rope = example::effects(game.character()).rope;
  return rope ? std::hypot(rope->to.x - rope->from.x, rope->to.y - rope->from.y) : 0;
}

TEST(Grapple, SwingsOverAGapThatAJumpCannotCross) {
  for (const double tile : {1.0, 32.0}) {
    for (const Buttons grapple : {Buttons{0}, example::grapple_button}) {
      Game game = game_with(chasm(tile), {"grapple"});
      hold(game, button::right, 8);
      hold(game, button::right | button::jump, 22);
      const Log swing = hold(game, button::right | grapple, 50);
      const Log after = hold(game, button::right, 80);
      EXPECT_EQ(count_custom(swing, example::tag::hooked), grapple != 0 ? 1U : 0U);
      EXPECT_EQ(swing.count(EventType::death) + after.count(EventType::death) == 0, grapple != 0);
      EXPECT_EQ(game.character().position().x > 9 * tile, grapple != 0);
    }
  }
}

Game hanging() {
  Level level = chasm();
  level.spawn = {1, -3};
  Game game = game_with(level, {"grapple"});
  game.step({example::grapple_button});
  return game;
}

TEST(Grapple, IsAPendulumThatNeverStretchesOrGainsHeight) {
  Game game = hanging();
  const double length = rope_length(game);
  ASSERT_NEAR(length, 4.25 / 0.8, 1e-9);
  double farthest = 0;
  for (int step = 0; step < 600; ++step) {
    game.step({example::grapple_button});
    ASSERT_EQ(game.character().action(), Action::custom);
    ASSERT_LE(rope_length(game), length + 1e-9);
    ASSERT_GE(game.character().position().y, -3 - 1e-9);
    farthest = std::max(farthest, game.character().position().x);
  }
  EXPECT_GT(farthest, 7);
}

TEST(Grapple, ReelsInAndKeepsItsSpeedOnLettingGo) {
  Game game = hanging();
  const double length = rope_length(game);
  hold(game, example::grapple_button | button::up, 24);
  EXPECT_NEAR(rope_length(game), length - 2, 1e-6);
  const Vec2 velocity = game.character().velocity();
  EXPECT_EQ(count_custom(hold(game, 0, 1), example::tag::unhooked), 1U);
  EXPECT_NEAR(game.character().velocity().y, velocity.y + 50.0 / 60, 1e-9);
}

TEST(Grapple, MissesOpenAirAndSnapsOnATeleport) {
  Game open = game_with(drawn_level({"P..", "###"}), {"grapple"});
  EXPECT_EQ(count_custom(hold(open, example::grapple_button, 5), example::tag::hooked), 0U);

  Game game = hanging();
  ASSERT_TRUE(game.apply(command::ToPlayer{0, command::Teleport{{25, -2}}}));
  EXPECT_EQ(count_custom(hold(game, example::grapple_button, 1), example::tag::unhooked), 1U);
  EXPECT_EQ(game.character().velocity().x, 0);
}

TEST(Melee, PogoBouncesOffSpikesThatWouldKill) {
  Level level = drawn_level({".P.", "...", "...", "...", "^^^", "###"});
  Game unarmed = game_with(level, {"melee"});
  EXPECT_GT(hold(unarmed, button::down, 60).count(EventType::death), 0U);

  Game game = game_with(level, {"melee"});
  hold(game, 0, 10);
  Log log = hold(game, button::down | example::melee_button, 12);
  EXPECT_EQ(count_custom(log, example::tag::pogo), 1U);
  EXPECT_EQ(log.count(EventType::death), 0U);
  double top = 99;
  for (int step = 0; step < 25; ++step) {
    hold(game, 0, 1);
    top = std::min(top, game.character().position().y);
  }
  EXPECT_NEAR(top, 4 - 1.25 - 3, 0.35);
}

TEST(Melee, SlashesAheadOnTheGroundAndWinsOverTheDash) {
  Game game = game_with(drawn_level({".P.......", "#########"}), {"melee"}, *preset("lantern"));
  hold(game, example::melee_button | button::down, 1);
  const Rect blade = example::effects(game.character()).blade.value_or(Rect{});
  EXPECT_NEAR(blade.min.x, game.character().bounds().max.x, 1e-9);
  EXPECT_NEAR(blade.max.x - blade.min.x, 1.25, 1e-9);
  EXPECT_EQ(hold(game, button::dash, 11).count(EventType::dash), 0U);
  EXPECT_TRUE(example::effects(game.character()).blade);
  EXPECT_EQ(count_custom(hold(game, example::melee_button, 1), example::tag::slash), 0U);
  EXPECT_FALSE(example::effects(game.character()).blade);
  EXPECT_EQ(hold(game, button::dash, 1).count(EventType::dash), 1U);
}

TEST(Shoot, PlaysOnTheUpperBodyWhileTheLegsRun) {
  const Level level = drawn_level({"P..........#", "############"});
  Game game = game_with(level, {"shoot"});
  Game unarmed = game_of(level);
  Animator animator(presentation("climber").animation);
  std::vector<double> flights;
  for (int step = 0; step < 40; ++step) {
    const Input input{button::right | example::shoot_button};
    const Events& events = game.step(input);
    unarmed.step(input);
    example::animate(animator, events);
    animator.update(game.character().motor(), game.character().state().motor, input, events);
    EXPECT_EQ(animator.upper().clip, "shoot");
    EXPECT_EQ(animator.lower().clip, "move");
    if (const Event* shot = events.find(EventType::custom)) flights.push_back(shot->value);
  }
  EXPECT_EQ(game.character().position(), unarmed.character().position());
  ASSERT_EQ(flights.size(), 3U);
  EXPECT_NEAR(flights[0], 10.5, 1e-6);
  EXPECT_NEAR(flights[2], 6.5, 1e-6);
}

void step_and_react(Recording& recording, Game& game, const Input& input) {
  for (const Event& event : record_step(recording, game, input)) {
    if (const auto command = example::reaction(game, 0, event)) {
      EXPECT_TRUE(record_command(recording, game, *command));
    }
  }
}

TEST(PowerUp, APickupGivesSixSecondsOfSpeed) {
  Level level = chasm();
  level.shapes.push_back({corners({{-200, 0}, {-9, 1}})});
  level.markers = {{.name = "coin", .area = {{-3, -1}, {-2, 0}}},
                   {.name = "power", .area = {{-6, -1}, {-5, 0}}}};
  Game game = game_with(level, {"power_up"});
  Recording recording = start_recording(game);
  int fast_steps = 0;
  for (int step = 0; step < 500; ++step) {
    step_and_react(recording, game, {button::left});
    const bool fast = game.character().velocity().x == -8 * 1.4;
    EXPECT_TRUE(!fast || game.is_collected(0, 1));
    fast_steps += fast ? 1 : 0;
    if (fast && fast_steps == 180) {
      EXPECT_NEAR(example::effects(game.character()).power_left, 0.5, 1e-9);
    }
  }
  EXPECT_EQ(fast_steps, 360);
}

TEST(ExampleAbilities, AnUnknownNameGetsTheList) {
  Moveset moveset;
  EXPECT_EQ(example::add_ability(moveset, "fly").error().message,
            "unknown ability \"fly\"; choose one of grapple, melee, shoot, power_up");
}

TEST(ExampleAbilities, AllFourRollBackAndReplayWithEveryPreset) {
  for (const Preset& each : presets()) {
    if (each.tuning().dimensions != 2) continue;
    GameSetup setup = busy_setup();
    setup.players = {{each.tuning()}};
    for (const example::Entry& entry : example::entries()) {
      ASSERT_TRUE(example::add_ability(setup.players[0], entry.name));
    }
    Game game = *Game::make(setup);
    Recording recording = start_recording(game);
    for (std::uint64_t step = 0; step < 600; ++step) {
      const Input input = restless_input(3, step);
      Game trial = game;
      const Status in_sync = sync_step(trial, {&input, 1});
      ASSERT_TRUE(in_sync) << each.name << ": " << in_sync.error().message;
      step_and_react(recording, game, input);
    }
    EXPECT_FALSE(recording.commands.empty()) << each.name;
    EXPECT_TRUE(verify(*load_recording(save(recording), example::all_abilities()))) << each.name;
    EXPECT_EQ(load_recording(save(recording)).error().code, ErrorCode::not_found);
  }
}

}  // namespace
}  // namespace surefoot::game_test
