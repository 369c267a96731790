// The user's abilities and logic, and the searches that run them, through the C API.
#include <algorithm>
#include <cmath>
#include <mutex>
#include <set>
#include <thread>

#include "c/game_fixture.hpp"

namespace {

class CCallbacks : public CGame {
 protected:
  using Step = std::function<surefoot_status(surefoot_ability_context&)>;

  static CCallbacks& self(void* user) { return *static_cast<CCallbacks*>(user); }

  surefoot_ability ability_of(Step before) {
    before_ = std::move(before);
    auto ability = defaults(surefoot_ability_defaults);
    ability.name = "test";
    ability.memory_size = 1;
    ability.buttons = SUREFOOT_BUTTON_USER;
    ability.user = this;
    ability.before = [](void* user, surefoot_ability_context* context) {
      return self(user).before_(*context);
    };
    ability.release = [](void* user) { ++self(user).released; };
    return ability;
  }

  void add_ability(Step before) {
    const surefoot_ability ability = ability_of(std::move(before));
    ASSERT_OK(surefoot_moveset_add_ability(moveset, &ability));
  }

  void set_logic(std::function<surefoot_status(surefoot_logic_context&)> run_logic) {
    logic_step_ = std::move(run_logic);
    logic = defaults(surefoot_logic_defaults);
    logic.name = "rules";
    logic.memory_size = 2;
    logic.user = this;
    logic.step = [](void* user, surefoot_logic_context* context) {
      return self(user).logic_step_(*context);
    };
    setup.logic = &logic;
  }

  surefoot_report* check(const surefoot_check_options* options = nullptr) {
    return made<surefoot_report>([&](auto** out) { return surefoot_check(game, options, out); });
  }

  /// While its button is held, the body rises at 3 tiles a second, and counts the steps.
  static surefoot_status hover(surefoot_ability_context& context) {
    if ((context.input.held & SUREFOOT_BUTTON_USER) == 0) return SUREFOOT_OK;
    context.take_control = 1;
    context.velocity = {0, -3};
    return surefoot_ability_emit(&context, 7, ++context.memory[0]);
  }

  int released = 0;
  surefoot_logic logic{};

 private:
  Step before_;
  std::function<surefoot_status(surefoot_logic_context&)> logic_step_;
};

TEST_F(CCallbacks, AnAbilityMovesTheBodyAndItsMemoryIsRecorded) {
  add_ability(hover);
  start();
  surefoot_recording* recording = record();
  run(20, SUREFOOT_BUTTON_USER, recording);
  EXPECT_NEAR(state().position.y, -1, 1e-9);
  auto details = sized<surefoot_state_details>();
  ASSERT_OK(surefoot_character_get_details(player, &details));
  EXPECT_EQ(details.state.action, SUREFOOT_ACTION_CUSTOM);
  EXPECT_EQ(details.ability, 0);
  ASSERT_EQ(events_of_type(SUREFOOT_EVENT_CUSTOM).size(), 1U);
  EXPECT_EQ(events_of_type(SUREFOOT_EVENT_CUSTOM)[0].event.value, 20);
  double memory = 0;
  std::size_t count = 0;
  ASSERT_OK(surefoot_character_get_memory(player, 0, &memory, 1, &count));
  EXPECT_EQ(memory, 20);

  const std::vector<std::uint8_t> bytes = bytes_of(recording);
  surefoot_recording* loaded = nullptr;
  EXPECT_TRUE(
      fails_with(surefoot_recording_load(bytes.data(), bytes.size(), nullptr, nullptr, &loaded),
                 SUREFOOT_NOT_FOUND, "\"test\""));
  ASSERT_OK(surefoot_recording_load(bytes.data(), bytes.size(), moveset, nullptr, &loaded));
  EXPECT_OK(surefoot_recording_verify(loaded));
  EXPECT_OK(surefoot_destroy(loaded));
}

TEST_F(CCallbacks, AnAbilitySeesAndChangesItsBody) {
  add_box(6, -3, 1, 3);
  auto water = defaults(surefoot_material_defaults);
  water.surface.kind = SUREFOOT_KIND_WATER;
  water.surface.tag = 4;
  add_box(20, -2, 3, 2, &water);
  add_ability([](surefoot_ability_context& context) {
    auto hit = sized<surefoot_hit_details>();
    EXPECT_OK(surefoot_ability_cast(&context, 0, 0, 7, 0, &hit));
    EXPECT_NEAR(hit.hit.fraction, 0.5, 1e-6);
    EXPECT_OK(surefoot_ability_cast_ray(&context, 2, -1, 8, 0, &hit));
    EXPECT_NEAR(hit.point.x, 6, 1e-6);
    const surefoot_rect far{{15, -1}, {21, 0}};
    surefoot_rect bounds{};
    std::int32_t found = 0;
    EXPECT_OK(surefoot_ability_overlap(&context, &far, SUREFOOT_KIND_WATER, &found, &bounds));
    EXPECT_EQ(bounds.max.x, 23);
    auto zone = sized<surefoot_zone>();
    std::size_t count = 0;
    EXPECT_OK(surefoot_ability_find_zones(&context, &far, SUREFOOT_KIND_WATER, &zone, 1, &count));
    EXPECT_EQ(zone.surface.tag, 4U);
    double speed = 0;
    EXPECT_OK(surefoot_ability_get_setting(&context, "run.speed", &speed));
    EXPECT_EQ(speed, 6);
    EXPECT_OK(surefoot_ability_resize(&context, 1, 0.5, &found));
    EXPECT_EQ(context.size.y, 0.5);
    EXPECT_EQ(surefoot_ability_nudge(&context, std::nan(""), 0), SUREFOOT_INVALID);
    return surefoot_ability_nudge(&context, 10, 0);
  });
  start();
  run(1);
  EXPECT_NEAR(state().position.x, 5.5, 1e-6);
}

TEST_F(CCallbacks, AFailedAbilityChangesNothingAndTheStepStillRuns) {
  bool overruns = false;
  add_ability([&](surefoot_ability_context& context) {
    context.velocity.y = -50;
    context.memory[overruns ? 1 : 0] = 1;
    return overruns ? SUREFOOT_OK : SUREFOOT_INVALID;
  });
  start();
  EXPECT_TRUE(fails_with(step(SUREFOOT_BUTTON_RIGHT), SUREFOOT_CALLBACK_FAILED,
                         "the ability \"test\" failed"));
  overruns = true;
  EXPECT_TRUE(fails_with(step(SUREFOOT_BUTTON_RIGHT), SUREFOOT_CALLBACK_FAILED,
                         "more numbers than its memory size"));
  EXPECT_NEAR(state().position.x, 2.2, 1e-9);
  EXPECT_EQ(state().position.y, 0);
}

TEST_F(CCallbacks, AVelocityThatIsNotFiniteAndASecondAbilityOfOneNameAreRefused) {
  const surefoot_ability ability = ability_of([](surefoot_ability_context& context) {
    context.velocity.x = std::nan("");
    return SUREFOOT_OK;
  });
  ASSERT_OK(surefoot_moveset_add_ability(moveset, &ability));
  EXPECT_TRUE(fails_with(surefoot_moveset_add_ability(moveset, &ability), SUREFOOT_INVALID,
                         "two abilities are named"));
  start();
  const surefoot_input input{};
  EXPECT_TRUE(fails_with(surefoot_game_sync_step(game, &input, nullptr, 1),
                         SUREFOOT_CALLBACK_FAILED, "not finite"));
}

TEST_F(CCallbacks, ACallbackCannotChangeWhatIsSteppingOrBeUsedLater) {
  surefoot_ability_context* kept = nullptr;
  add_ability([&](surefoot_ability_context& context) {
    kept = &context;
    surefoot_game* copy = nullptr;
    surefoot_report* report = nullptr;
    EXPECT_TRUE(fails_with(step(), SUREFOOT_INVALID, "cannot change a game"));
    EXPECT_TRUE(
        fails_with(surefoot_game_copy(game, &copy), SUREFOOT_INVALID, "cannot copy a game"));
    EXPECT_TRUE(fails_with(surefoot_check(game, nullptr, &report), SUREFOOT_INVALID,
                           "cannot start a search"));
    return surefoot_destroy(std::exchange(game, nullptr));
  });
  start();
  EXPECT_OK(step(SUREFOOT_BUTTON_RIGHT));
  EXPECT_NEAR(state().position.x, 2.1, 1e-9);
  EXPECT_TRUE(fails_with(surefoot_ability_emit(kept, 1, 0), SUREFOOT_INVALID,
                         "not that of an ability that is running"));
}

TEST_F(CCallbacks, UserDataIsReleasedOnceAfterItsLastUse) {
  surefoot_ability ability = ability_of(hover);
  ability.memory_size = 17;
  EXPECT_TRUE(fails_with(surefoot_moveset_add_ability(moveset, &ability), SUREFOOT_OVER_LIMIT,
                         "more than 16"));
  EXPECT_EQ(released, 1);
  add_ability(hover);
  start();
  ASSERT_OK(surefoot_destroy(std::exchange(moveset, nullptr)));
  ASSERT_OK(surefoot_destroy(std::exchange(game, nullptr)));
  EXPECT_EQ(released, 1);
  ASSERT_OK(surefoot_destroy(std::exchange(player, nullptr)));
  EXPECT_EQ(released, 2);
}

TEST_F(CCallbacks, TheSyncStepFindsStateOutsideTheMemory) {
  double outside = 0;
  add_ability([&](surefoot_ability_context& context) {
    context.velocity.y = --outside;
    context.take_control = 1;
    return SUREFOOT_OK;
  });
  start();
  const surefoot_input input{};
  EXPECT_TRUE(fails_with(surefoot_game_sync_step(game, &input, nullptr, 1), SUREFOOT_INVALID,
                         "position.y"));
}

TEST_F(CCallbacks, LogicDrivesAnEnemyAndSetsAFlagWhenItArrives) {
  add_key_gate_and_goal();
  auto enemy = defaults(surefoot_character_setup_defaults);
  enemy.moveset = moveset;
  enemy.spawn = {30, 0};
  setup.characters = &enemy;
  setup.character_count = 1;
  surefoot_character* seen = nullptr;
  const surefoot_game* running = nullptr;
  set_logic([&](surefoot_logic_context& context) {
    running = context.game;
    if (seen == nullptr)
      seen = made<surefoot_character>(
          [&](auto** out) { return surefoot_game_view_character(context.game, 1, out); });
    const surefoot_input left{SUREFOOT_BUTTON_LEFT, 0, {}};
    EXPECT_TRUE(
        fails_with(surefoot_logic_drive(&context, 0, &left), SUREFOOT_INVALID, "is a player"));
    if (state(seen).position.x > 28.95) ++context.memory[1];
    auto open = defaults(surefoot_command_defaults);
    open.type = SUREFOOT_COMMAND_SET_FLAG;
    open.name = "red";
    open.on = state(seen).position.x < 28.95 ? 1 : 0;
    EXPECT_OK(surefoot_logic_apply(&context, &open));
    return surefoot_logic_drive(&context, 1, &left);
  });
  start();
  run(30);
  // It is driven from the second step on, so it is at 29 after 11 steps.
  double memory[2] = {};
  std::size_t count = 0;
  ASSERT_OK(surefoot_game_get_memory(game, memory, 2, &count));
  EXPECT_EQ(memory[1], 11);
  std::int32_t on = 0;
  ASSERT_OK(surefoot_game_get_flag(game, "red", &on));
  EXPECT_EQ(on, 1);
  EXPECT_TRUE(fails_with(surefoot_game_get_flag(running, "red", &on), SUREFOOT_INVALID,
                         "only during the logic's step"));
}

TEST_F(CCallbacks, TheCheckerUsesAnAbilityOnOneThreadUnlessItIsThreadSafe) {
  add_marker(SUREFOOT_MARKER_GOAL, 2, -5);
  add_box(0, -7, 40, 1);
  std::mutex mutex;
  std::set<std::thread::id> threads;
  add_ability([&](surefoot_ability_context& context) {
    const std::scoped_lock lock(mutex);
    threads.insert(std::this_thread::get_id());
    if ((context.input.pressed & SUREFOOT_BUTTON_USER) != 0 && context.grounded != 0)
      context.velocity.y = -20;
    return SUREFOOT_OK;
  });
  start();
  auto budget = defaults(surefoot_budget_defaults);
  budget.threads = 4;
  auto options = defaults(surefoot_check_options_defaults);
  options.budget = &budget;
  options.targets_only = 1;
  surefoot_report* report = check(&options);
  EXPECT_EQ(threads, std::set{std::this_thread::get_id()});
  auto target = sized<surefoot_target>();
  ASSERT_OK(surefoot_report_get_target(report, 0, &target));
  std::vector presses(16, sized<surefoot_press>());
  std::size_t count = 0;
  ASSERT_OK(
      surefoot_report_get_presses(report, target.route, presses.data(), presses.size(), &count));
  EXPECT_TRUE(std::ranges::any_of(
      presses, [](const auto& each) { return each.button == SUREFOOT_BUTTON_USER; }));
}

TEST_F(CCallbacks, ASearchReportsAnAbilityThatFailsOnAnyThread) {
  add_marker(SUREFOOT_MARKER_GOAL, 30, -1);
  surefoot_ability ability = ability_of([](surefoot_ability_context& context) {
    return context.position.x > 20 ? SUREFOOT_INVALID : SUREFOOT_OK;
  });
  ability.thread_safe = 1;
  ASSERT_OK(surefoot_moveset_add_ability(moveset, &ability));
  start();
  surefoot_report* report = nullptr;
  EXPECT_TRUE(fails_with(surefoot_check(game, nullptr, &report), SUREFOOT_CALLBACK_FAILED,
                         "the ability \"test\" failed"));
  EXPECT_EQ(report, nullptr);
  EXPECT_OK(step());
}

}  // namespace
