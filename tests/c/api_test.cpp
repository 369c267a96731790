#include <cctype>
#include <cmath>
#include <fstream>
#include <iterator>
#include <string>
#include <thread>
#include <utility>

#include "c/fixture.hpp"
#include "surefoot/character/character.hpp"
#include "surefoot/motor/presets.hpp"

namespace {

constexpr surefoot_vec2 plank[] = {{0, 0}, {3, 0}, {3, 0.5}, {0, 0.5}};

TEST_F(CApi, GivesItsVersionAndMasksLayers) {
  EXPECT_TRUE(std::string(surefoot_version()).starts_with("1."));
  ASSERT_OK(surefoot_character_set_mask(hero, 2));
  run(10);
  EXPECT_GT(state().position.y, 0.1);
}

TEST_F(CApi, StepsExactlyAsTheCppApiDoes) {
  using namespace surefoot;
  World same_world = *World::make();
  *same_world.add_tiles(20, 1, [](int, int) { return tile::solid; });
  Character same = *Character::spawn(same_world, *preset("nimble"), {2, 0});
  for (std::uint32_t i = 0; i < 300; ++i) {
    const Buttons held = (i / 7 * 2654435761U >> 9U) & 0x9FFU;
    run(1, held);
    same_world.step();
    const Events expected = same.step(same_world, {.held = held});
    ASSERT_EQ(hashes(), std::pair(same_world.hash(), hash(same.state())));
    ASSERT_EQ(events.count, expected.size());
    for (std::size_t e = 0; e < events.count; ++e) {
      char text[200];
      std::size_t size = 0;
      ASSERT_OK(surefoot_event_describe(&events.events[e], text, sizeof text, &size));
      EXPECT_EQ(text, describe(expected.begin()[e]));
    }
    EXPECT_EQ(state().position.x, same.position().x);
    EXPECT_EQ(state().velocity.y, same.velocity().y);
    EXPECT_EQ(state().bounds.min.y, same.bounds().min.y);
    EXPECT_EQ(state().facing, same.facing());
    EXPECT_EQ(surefoot_action_name(state().action), name(same.action()));
  }
}

TEST(CConstants, AreInTheOrderOfTheirNames) {
  std::ifstream file(SUREFOOT_SOURCE_DIR "/include/surefoot/c/events.h");
  std::string header(std::istreambuf_iterator<char>(file), {});
  for (char& letter : header) letter = static_cast<char>(std::tolower(letter));
  const auto expect_in_order = [&](const std::string& prefix, const auto& name_at) {
    int count = 0;
    for (std::size_t at = 0; (at = header.find("\n  " + prefix, at)) != std::string::npos;
         ++count) {
      at += 3 + prefix.size();
      EXPECT_EQ(header.substr(at, header.find_first_of(", \n", at) - at), name_at(count));
    }
    return count;
  };
  EXPECT_EQ(surefoot_action_name(expect_in_order("surefoot_action_", surefoot_action_name)),
            nullptr);
  EXPECT_EQ(
      surefoot_event_name(expect_in_order(
          "surefoot_event_",
          [](int i) {
            return std::string(surefoot_event_name(i) != nullptr ? surefoot_event_name(i) : "");
          })),
      nullptr);
  EXPECT_EQ(expect_in_order("surefoot_jump_",
                            [](int i) { return name(static_cast<surefoot::JumpKind>(i)); }),
            SUREFOOT_JUMP_FORCED + 1);
}

TEST_F(CApi, SetsEverySettingByName) {
  surefoot_setting setting;
  std::size_t count = 0;
  for (; surefoot_setting_at(count, &setting) == SUREFOOT_OK; ++count) {
    double value = 0;
    ASSERT_OK(surefoot_tuning_get(tuning, setting.name, &value));
    EXPECT_EQ(setting.type == SUREFOOT_SETTING_CHOICE, *setting.choices != '\0') << setting.name;
    if (std::isnan(value)) {
      EXPECT_EQ(setting.type, SUREFOOT_SETTING_OPTIONAL_NUMBER) << setting.name;
    } else {
      EXPECT_OK(surefoot_tuning_set(tuning, setting.name, value));
    }
  }
  EXPECT_GT(count, 80U);
  EXPECT_STREQ(surefoot_preset_at(0), "nimble");
  EXPECT_EQ(surefoot_preset_at(99), nullptr);

  ASSERT_OK(surefoot_tuning_set_text(tuning, "ground.acceleration", "none"));
  ASSERT_OK(surefoot_tuning_set(tuning, "run.speed", 3));
  ASSERT_OK(surefoot_character_set_tuning(hero, tuning));
  run(1, SUREFOOT_BUTTON_RIGHT);
  EXPECT_EQ(state().velocity.x, 3);
}

TEST_F(CApi, CarriesOutEveryCommand) {
  ASSERT_OK(surefoot_character_force_jump(hero, 12));
  run(1);
  ASSERT_NE(event(SUREFOOT_EVENT_JUMP), nullptr);
  EXPECT_EQ(event(SUREFOOT_EVENT_JUMP)->detail, SUREFOOT_JUMP_FORCED);
  ASSERT_OK(surefoot_character_teleport(hero, 9, 0, 0));
  EXPECT_EQ(state().ground, floor);
  ASSERT_OK(surefoot_character_knockback(hero, -5, -6, 0.5));
  EXPECT_EQ(state().velocity.y, -6);
  run(1);
  EXPECT_EQ(state().action, SUREFOOT_ACTION_KNOCKBACK);
  ASSERT_OK(surefoot_character_set_respawn_point(hero, 15, 0));
  ASSERT_OK(surefoot_character_respawn(hero));
  EXPECT_EQ(state().position.x, 15);
  ASSERT_OK(surefoot_character_resize(hero, 2, 1));
  EXPECT_EQ(state().bounds.max.x, 16);

  ASSERT_OK(surefoot_character_lock_input(hero, 0.1));
  run(6, SUREFOOT_BUTTON_LEFT);
  EXPECT_EQ(state().position.x, 15);
  ASSERT_OK(surefoot_character_veto(hero, SUREFOOT_ACTION_BIT(SUREFOOT_ACTION_JUMP)));
  run(1, SUREFOOT_BUTTON_JUMP);
  EXPECT_NE(event(SUREFOOT_EVENT_REFUSED_JUMP), nullptr);

  std::uint32_t slow = 9;
  ASSERT_OK(surefoot_tuning_set(tuning, "run.speed", 1));
  ASSERT_OK(surefoot_character_add_modifier(hero, tuning, &slow));
  ASSERT_OK(surefoot_character_apply_modifier(hero, slow, 0.5));
  run(30, SUREFOOT_BUTTON_LEFT);
  EXPECT_EQ(state().velocity.x, -1);
  EXPECT_NE(event(SUREFOOT_EVENT_MODIFIER_ENDED), nullptr);

  ASSERT_OK(surefoot_character_flip_gravity(hero));
  EXPECT_EQ(state().down, -1);
}

TEST_F(CApi, BuildsAndQueriesAWorld) {
  surefoot_tile_type belt{SUREFOOT_PLAIN_SURFACE, nullptr, 0};
  belt.surface.conveyor = 6;
  belt.surface.tag = 42;
  const std::uint16_t cell = SUREFOOT_TILE_FIRST_OWN;
  const surefoot_tiles tiles{1, 1, &cell, {8, -3}, &belt, 1};
  surefoot_collider grid = 0;
  ASSERT_OK(surefoot_world_add_tiles(world, &tiles, &grid));

  const surefoot_rect point{{8.5, -5}, {8.5, -5}};
  surefoot_hit hit;
  const auto cast = [&] {
    return surefoot_world_cast(world, &point, 0, 4, SUREFOOT_BLOCKING_KINDS, SUREFOOT_ALL_LAYERS,
                               &hit);
  };
  ASSERT_OK(cast());
  EXPECT_EQ(hit.collider, grid);
  EXPECT_EQ(hit.fraction, 0.5);
  EXPECT_EQ(hit.surface.tag, 42U);
  EXPECT_EQ(hit.surface.conveyor, 6);

  const surefoot_rect area{{0, -9}, {20, 9}};
  surefoot_overlap first;
  std::size_t count = 0;
  ASSERT_OK(surefoot_world_overlap(world, &area, SUREFOOT_ALL_KINDS, 1, &first, 1, &count));
  EXPECT_EQ(count, 2U);
  EXPECT_EQ(first.collider, floor);
  std::size_t corners = 0;
  const auto add_up = [](void* sum, surefoot_collider, const surefoot_shape* shape) {
    *static_cast<std::size_t*>(sum) += shape->point_count;
  };
  ASSERT_OK(surefoot_world_visit_shapes(world, &area, add_up, &corners));
  EXPECT_EQ(corners, 8U);

  std::uint16_t tile = 9;
  ASSERT_OK(surefoot_world_set_tile(world, grid, 0, 0, SUREFOOT_TILE_WATER));
  ASSERT_OK(surefoot_world_get_tile(world, grid, 0, 0, &tile));
  EXPECT_EQ(tile, SUREFOOT_TILE_WATER);
  ASSERT_OK(cast());
  EXPECT_EQ(hit.collider, 0U);
  EXPECT_EQ(hit.fraction, 1);
  ASSERT_OK(surefoot_world_remove(world, floor));
  run(1);
  EXPECT_NE(event(SUREFOOT_EVENT_LEAVE_GROUND), nullptr);
}

TEST_F(CApi, OneKindIsAlsoASet) {
  ASSERT_OK(surefoot_world_set_tile(world, floor, 2, 0, SUREFOOT_TILE_WATER));
  const surefoot_rect area{{0, -9}, {20, 9}};
  for (const int kind : {SUREFOOT_KIND_SOLID, SUREFOOT_KIND_WATER}) {
    surefoot_overlap found;
    std::size_t count = 0;
    ASSERT_OK(surefoot_world_overlap(world, &area, kind, 1, &found, 1, &count));
    EXPECT_EQ(count, 1U);
    EXPECT_EQ(found.surface.kind, kind);
  }
  ASSERT_OK(surefoot_character_teleport(hero, 2.5, 0.5, 0));
  run(1);
  const surefoot_event* entered = event(SUREFOOT_EVENT_ENTER_ZONE);
  ASSERT_NE(entered, nullptr);
  EXPECT_EQ(entered->detail, SUREFOOT_KIND_WATER);
  EXPECT_EQ(state().zones, static_cast<std::uint32_t>(SUREFOOT_KIND_WATER));
  EXPECT_EQ(events.overflowed, 0);
  char text[40];
  std::size_t size = 0;
  ASSERT_OK(surefoot_event_describe(entered, text, sizeof text, &size));
  EXPECT_STREQ(text, "entered water");
}

TEST_F(CApi, RidesPlatformsAndOtherCharacters) {
  const surefoot_shape shape{plank, 4, nullptr, 0};
  const surefoot_waypoint stops[] = {{{0, -4}, 0}, {{10, -4}, 0}};
  const surefoot_path path{stops, 2, 3, SUREFOOT_PATH_ONCE};
  ASSERT_OK(surefoot_world_add_platform(world, &shape, &path, nullptr));
  ASSERT_OK(surefoot_character_teleport(hero, 1, -4, 0));
  ASSERT_OK(surefoot_character_make_solid(hero, 1));
  surefoot_character* crowd[] = {nullptr, hero};
  ASSERT_OK(surefoot_character_create(world, tuning, 1, -5.5, &crowd[0]));
  others.push_back(crowd[0]);
  const surefoot_input inputs[2] = {};
  surefoot_events both[2];
  for (int i = 0; i < 60; ++i) ASSERT_OK(surefoot_world_step_all(world, crowd, inputs, both, 2));
  EXPECT_NEAR(state(crowd[0]).position.x, 4, 1e-6);

  // Its collider goes with it.
  ASSERT_OK(surefoot_destroy(std::exchange(hero, nullptr)));
  ASSERT_OK(surefoot_world_step_all(world, crowd, inputs, both, 1));
  EXPECT_EQ(both[0].events[0].type, SUREFOOT_EVENT_LEAVE_GROUND);

  surefoot_collider driven = 0;
  surefoot_platform_pose pose;
  ASSERT_OK(surefoot_world_add_platform(world, &shape, nullptr, &driven));
  ASSERT_OK(surefoot_world_teleport_platform(world, driven, 30, 0));
  ASSERT_OK(surefoot_world_move_platform(world, driven, 30.5, 0));
  ASSERT_OK(surefoot_world_step(world));
  ASSERT_OK(surefoot_world_get_platform(world, driven, &pose));
  EXPECT_EQ(pose.previous.x, 30);
  EXPECT_EQ(pose.velocity.x, 30);
}

TEST_F(CApi, RollsBackByCopiesAndByBytes) {
  run(20, SUREFOOT_BUTTON_RIGHT | SUREFOOT_BUTTON_JUMP);
  surefoot_world* old_world = nullptr;
  surefoot_character* old_hero = nullptr;
  ASSERT_OK(surefoot_world_copy(world, &old_world));
  ASSERT_OK(surefoot_character_copy(hero, old_world, &old_hero));
  others = {old_world, old_hero};
  std::size_t size = 0;
  ASSERT_OK(surefoot_world_save(world, nullptr, 0, &size));
  std::vector<char> world_bytes(size);
  ASSERT_OK(surefoot_world_save(world, world_bytes.data(), size, &size));
  ASSERT_OK(surefoot_character_save(hero, nullptr, 0, &size));
  std::vector<char> hero_bytes(size);
  ASSERT_OK(surefoot_character_save(hero, hero_bytes.data(), size, &size));
  const auto future = [&] {
    run(40, SUREFOOT_BUTTON_RIGHT);
    const auto result = hashes();
    EXPECT_OK(surefoot_world_set_tile(world, floor, 9, 0, SUREFOOT_TILE_EMPTY));
    return result;
  };
  const auto first = future();

  ASSERT_OK(surefoot_world_assign(world, old_world));
  ASSERT_OK(surefoot_character_assign(hero, old_hero));
  EXPECT_EQ(future(), first);
  ASSERT_OK(surefoot_world_load(world, world_bytes.data(), world_bytes.size()));
  ASSERT_OK(surefoot_character_load(hero, hero_bytes.data(), hero_bytes.size()));
  EXPECT_EQ(future(), first);
}

TEST_F(CApi, CarriesAShortPressToOneStep) {
  surefoot_clock* clock = nullptr;
  ASSERT_OK(surefoot_clock_create(60, &clock));
  others.push_back(clock);
  surefoot_input input{SUREFOOT_BUTTON_JUMP, 0, {}};
  std::int32_t steps = -1;
  double alpha = 0;
  ASSERT_OK(surefoot_clock_advance(clock, 0.25 / 60, &input, &steps, nullptr));
  EXPECT_EQ(steps, 0);
  input.held = 0;
  ASSERT_OK(surefoot_clock_advance(clock, 2.25 / 60, &input, &steps, &alpha));
  EXPECT_EQ(steps, 2);
  EXPECT_NEAR(alpha, 0.5, 1e-9);
  ASSERT_OK(surefoot_clock_take_input(clock, &input));
  EXPECT_EQ(input.pressed, SUREFOOT_BUTTON_JUMP);
  ASSERT_OK(surefoot_clock_take_input(clock, &input));
  EXPECT_EQ(input.pressed, 0U);
}

TEST_F(CApi, StepsCharactersOnSeveralThreads) {
  std::vector<std::thread> threads;
  std::uint64_t results[4] = {};
  const auto play = [&](std::uint64_t* result) {
    surefoot_character* own = nullptr;
    const surefoot_input input{SUREFOOT_BUTTON_RIGHT | SUREFOOT_BUTTON_JUMP, 0, {}};
    EXPECT_OK(surefoot_character_create(world, tuning, 2, 0, &own));
    for (int i = 0; i < 500; ++i) EXPECT_OK(surefoot_character_step(own, &input, nullptr));
    EXPECT_OK(surefoot_character_hash(own, result));
    EXPECT_OK(surefoot_destroy(own));
    EXPECT_NE(surefoot_world_step(nullptr), SUREFOOT_OK);
  };
  ASSERT_NE(surefoot_tuning_set(tuning, "mine", 1), SUREFOOT_OK);
  for (std::uint64_t& result : results) threads.emplace_back(play, &result);
  for (std::thread& thread : threads) thread.join();
  for (const std::uint64_t result : results) EXPECT_EQ(result, results[0]);
  EXPECT_NE(std::string(surefoot_last_error()).find("mine"), std::string::npos);
}

#ifdef SUREFOOT_HAS_IO

TEST_F(CApi, LoadsLevelsAndTunings) {
  surefoot_level* level = nullptr;
  surefoot_level_info info;
  surefoot_marker marker;
  ASSERT_OK(surefoot_level_parse(
      R"({"format": "surefoot-level", "version": 1, "tile_size": 8, "rows": ["P.G", "###"]})",
      &level));
  surefoot_world* made = nullptr;
  ASSERT_OK(surefoot_level_create_world(level, 60, &made));
  ASSERT_OK(surefoot_level_get_info(level, &info));
  ASSERT_EQ(info.marker_count, 1U);
  ASSERT_OK(surefoot_level_get_marker(level, 0, &marker));
  EXPECT_EQ(marker.kind, SUREFOOT_MARKER_GOAL);
  EXPECT_EQ(marker.area.min.x, 16);
  EXPECT_EQ(surefoot_level_get_marker(level, 1, &marker), SUREFOOT_NOT_FOUND);

  surefoot_tuning* plain = nullptr;
  surefoot_character* player = nullptr;
  ASSERT_OK(surefoot_tuning_load(SUREFOOT_SOURCE_DIR "/tests/data/plain.tuning.json", &plain));
  ASSERT_OK(surefoot_character_create(made, plain, info.spawn.x, info.spawn.y, &player));
  EXPECT_EQ(state(player).grounded, 1);
  EXPECT_EQ(state(player).bounds.min.y, 8 - 12);

  std::size_t size = 0;
  ASSERT_OK(surefoot_tuning_format(plain, nullptr, 0, &size));
  std::vector<char> text(size);
  ASSERT_OK(surefoot_tuning_format(plain, text.data(), size, &size));
  surefoot_tuning* again = nullptr;
  double height = 0;
  ASSERT_OK(surefoot_tuning_parse(text.data(), &again));
  ASSERT_OK(surefoot_tuning_get(again, "jump.height", &height));
  EXPECT_EQ(height, 3);

  surefoot_level* shipped = nullptr;
  ASSERT_OK(surefoot_level_load(SUREFOOT_SOURCE_DIR "/levels/crates.level.json", nullptr, nullptr,
                                &shipped));
  ASSERT_OK(surefoot_level_get_info(shipped, &info));
  EXPECT_STREQ(info.name, "crates");
  others = {level, made, plain, player, again, shipped};

  EXPECT_EQ(surefoot_level_load("no such level.tmx", nullptr, nullptr, &level), SUREFOOT_NOT_FOUND);
  EXPECT_NE(std::string(surefoot_last_error()).find("no such level.tmx"), std::string::npos);
  EXPECT_EQ(surefoot_level_parse("{", &level), SUREFOOT_INVALID);
  EXPECT_EQ(surefoot_tuning_parse(nullptr, &again), SUREFOOT_INVALID);
}

#else

TEST(CFiles, SaysThatItWasBuiltWithoutThem) {
  surefoot_level* level = nullptr;
  EXPECT_EQ(surefoot_level_parse("{}", &level), SUREFOOT_NOT_FOUND);
  EXPECT_NE(std::string(surefoot_last_error()).find("without"), std::string::npos);
}

#endif

}  // namespace
