#pragma once

#include <gtest/gtest.h>

#include <cstdint>
#include <vector>

#include "surefoot/surefoot.h"

#define ASSERT_OK(call) ASSERT_EQ(call, SUREFOOT_OK) << surefoot_last_error()
#define EXPECT_OK(call) EXPECT_EQ(call, SUREFOOT_OK) << surefoot_last_error()

/// A floor of 20 tiles with its top at y = 0, and a nimble character on it at x = 2.
class CApi : public ::testing::Test {
 protected:
  void SetUp() override {
    const std::vector<std::uint16_t> cells(20, SUREFOOT_TILE_SOLID);
    const surefoot_tiles tiles{20, 1, cells.data(), {}, nullptr, 0};
    ASSERT_OK(surefoot_world_create(1, 60, 0, nullptr, &world));
    ASSERT_OK(surefoot_world_add_tiles(world, &tiles, &floor));
    ASSERT_OK(surefoot_tuning_create("nimble", &tuning));
    ASSERT_OK(surefoot_character_create(world, tuning, 2, 0, &hero));
  }

  void TearDown() override {
    // The world goes first, which is allowed.
    for (void* handle : std::vector<void*>{world, tuning, hero})
      EXPECT_OK(surefoot_destroy(handle));
    for (void* handle : others) EXPECT_OK(surefoot_destroy(handle));
  }

  void run(int steps, std::uint32_t held = 0) {
    const surefoot_input input{held, 0, {}};
    for (int i = 0; i < steps; ++i) {
      ASSERT_OK(surefoot_world_step(world));
      ASSERT_OK(surefoot_character_step(hero, &input, &events));
    }
  }

  surefoot_state state(const surefoot_character* of = nullptr) const {
    surefoot_state now{};
    EXPECT_OK(surefoot_character_get_state(of != nullptr ? of : hero, &now));
    return now;
  }

  const surefoot_event* event(std::int32_t type) const {
    for (std::size_t i = 0; i < events.count; ++i) {
      if (events.events[i].type == type) return &events.events[i];
    }
    return nullptr;
  }

  /// Of the world and the character.
  std::pair<std::uint64_t, std::uint64_t> hashes() const {
    std::pair<std::uint64_t, std::uint64_t> both;
    EXPECT_OK(surefoot_world_hash(world, &both.first));
    EXPECT_OK(surefoot_character_hash(hero, &both.second));
    return both;
  }

  surefoot_world* world = nullptr;
  surefoot_tuning* tuning = nullptr;
  surefoot_character* hero = nullptr;
  surefoot_collider floor = 0;
  surefoot_events events{};
  std::vector<void*> others;  ///< Destroyed at the end.
};
