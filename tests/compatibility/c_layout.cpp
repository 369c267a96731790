// The numbers that are compiled into a program built against release 1's C header.
#include <gtest/gtest.h>

#include <cstddef>
#include <cstdint>

#include "surefoot/surefoot.h"

namespace surefoot::compatibility {
namespace {

struct Extent {
  const char* name;
  std::size_t offset;
  std::size_t size;
  std::size_t released_offset;
  std::size_t released_size;
};

struct Constant {
  const char* name;
  std::int64_t value;
  std::int64_t released_value;
};

#define SUREFOOT_SIZE(type, size)   \
  Extent {                          \
#type, 0, sizeof(type), 0, size \
  }
#define SUREFOOT_FIELD(type, field, offset, size)                                        \
  Extent {                                                                               \
#type "." #field, offsetof(type, field), sizeof(decltype(type::field)), offset, size \
  }
#define SUREFOOT_VALUE(name, value) \
  Constant {                        \
#name, name, value              \
  }

constexpr Extent extents[] = {
    SUREFOOT_SIZE(surefoot_vec2, 16),
    SUREFOOT_FIELD(surefoot_vec2, x, 0, 8),
    SUREFOOT_FIELD(surefoot_vec2, y, 8, 8),
    SUREFOOT_SIZE(surefoot_rect, 32),
    SUREFOOT_FIELD(surefoot_rect, min, 0, 16),
    SUREFOOT_FIELD(surefoot_rect, max, 16, 16),
    SUREFOOT_SIZE(surefoot_setting, 64),
    SUREFOOT_FIELD(surefoot_setting, name, 0, 8),
    SUREFOOT_FIELD(surefoot_setting, unit, 8, 8),
    SUREFOOT_FIELD(surefoot_setting, help, 16, 8),
    SUREFOOT_FIELD(surefoot_setting, choices, 24, 8),
    SUREFOOT_FIELD(surefoot_setting, min, 32, 8),
    SUREFOOT_FIELD(surefoot_setting, max, 40, 8),
    SUREFOOT_FIELD(surefoot_setting, slider_max, 48, 8),
    SUREFOOT_FIELD(surefoot_setting, type, 56, 4),
    SUREFOOT_FIELD(surefoot_setting, scales, 60, 4),
    SUREFOOT_SIZE(surefoot_surface, 56),
    SUREFOOT_FIELD(surefoot_surface, kind, 0, 4),
    SUREFOOT_FIELD(surefoot_surface, climbable, 4, 4),
    SUREFOOT_FIELD(surefoot_surface, tag, 8, 4),
    SUREFOOT_FIELD(surefoot_surface, layers, 12, 4),
    SUREFOOT_FIELD(surefoot_surface, grip, 16, 8),
    SUREFOOT_FIELD(surefoot_surface, conveyor, 24, 8),
    SUREFOOT_FIELD(surefoot_surface, bounce, 32, 8),
    SUREFOOT_FIELD(surefoot_surface, flow, 40, 16),
    SUREFOOT_SIZE(surefoot_tile_type, 72),
    SUREFOOT_FIELD(surefoot_tile_type, surface, 0, 56),
    SUREFOOT_FIELD(surefoot_tile_type, points, 56, 8),
    SUREFOOT_FIELD(surefoot_tile_type, point_count, 64, 8),
    SUREFOOT_SIZE(surefoot_tiles, 48),
    SUREFOOT_FIELD(surefoot_tiles, width, 0, 4),
    SUREFOOT_FIELD(surefoot_tiles, height, 4, 4),
    SUREFOOT_FIELD(surefoot_tiles, cells, 8, 8),
    SUREFOOT_FIELD(surefoot_tiles, origin, 16, 16),
    SUREFOOT_FIELD(surefoot_tiles, own_types, 32, 8),
    SUREFOOT_FIELD(surefoot_tiles, own_type_count, 40, 8),
    SUREFOOT_SIZE(surefoot_shape, 32),
    SUREFOOT_FIELD(surefoot_shape, points, 0, 8),
    SUREFOOT_FIELD(surefoot_shape, point_count, 8, 8),
    SUREFOOT_FIELD(surefoot_shape, surface, 16, 8),
    SUREFOOT_FIELD(surefoot_shape, open, 24, 4),
    SUREFOOT_SIZE(surefoot_waypoint, 24),
    SUREFOOT_FIELD(surefoot_waypoint, at, 0, 16),
    SUREFOOT_FIELD(surefoot_waypoint, pause, 16, 8),
    SUREFOOT_SIZE(surefoot_path, 32),
    SUREFOOT_FIELD(surefoot_path, waypoints, 0, 8),
    SUREFOOT_FIELD(surefoot_path, waypoint_count, 8, 8),
    SUREFOOT_FIELD(surefoot_path, speed, 16, 8),
    SUREFOOT_FIELD(surefoot_path, mode, 24, 4),
    SUREFOOT_SIZE(surefoot_platform_pose, 48),
    SUREFOOT_FIELD(surefoot_platform_pose, position, 0, 16),
    SUREFOOT_FIELD(surefoot_platform_pose, previous, 16, 16),
    SUREFOOT_FIELD(surefoot_platform_pose, velocity, 32, 16),
    SUREFOOT_SIZE(surefoot_hit, 104),
    SUREFOOT_FIELD(surefoot_hit, collider, 0, 8),
    SUREFOOT_FIELD(surefoot_hit, fraction, 8, 8),
    SUREFOOT_FIELD(surefoot_hit, normal, 16, 16),
    SUREFOOT_FIELD(surefoot_hit, velocity, 32, 16),
    SUREFOOT_FIELD(surefoot_hit, surface, 48, 56),
    SUREFOOT_SIZE(surefoot_overlap, 64),
    SUREFOOT_FIELD(surefoot_overlap, collider, 0, 8),
    SUREFOOT_FIELD(surefoot_overlap, surface, 8, 56),
    SUREFOOT_SIZE(surefoot_level_info, 80),
    SUREFOOT_FIELD(surefoot_level_info, name, 0, 8),
    SUREFOOT_FIELD(surefoot_level_info, warnings, 8, 8),
    SUREFOOT_FIELD(surefoot_level_info, tile_size, 16, 8),
    SUREFOOT_FIELD(surefoot_level_info, spawn, 24, 16),
    SUREFOOT_FIELD(surefoot_level_info, bounds, 40, 32),
    SUREFOOT_FIELD(surefoot_level_info, marker_count, 72, 8),
    SUREFOOT_SIZE(surefoot_marker, 64),
    SUREFOOT_FIELD(surefoot_marker, name, 0, 8),
    SUREFOOT_FIELD(surefoot_marker, to_level, 8, 8),
    SUREFOOT_FIELD(surefoot_marker, to_entry, 16, 8),
    SUREFOOT_FIELD(surefoot_marker, area, 24, 32),
    SUREFOOT_FIELD(surefoot_marker, kind, 56, 4),
    SUREFOOT_FIELD(surefoot_marker, needs_all_pickups, 60, 4),
    SUREFOOT_SIZE(surefoot_input, 24),
    SUREFOOT_FIELD(surefoot_input, held, 0, 4),
    SUREFOOT_FIELD(surefoot_input, pressed, 4, 4),
    SUREFOOT_FIELD(surefoot_input, stick, 8, 16),
    SUREFOOT_SIZE(surefoot_state, 176),
    SUREFOOT_FIELD(surefoot_state, position, 0, 16),
    SUREFOOT_FIELD(surefoot_state, previous, 16, 16),
    SUREFOOT_FIELD(surefoot_state, velocity, 32, 16),
    SUREFOOT_FIELD(surefoot_state, bounds, 48, 32),
    SUREFOOT_FIELD(surefoot_state, ground_normal, 80, 16),
    SUREFOOT_FIELD(surefoot_state, ground_velocity, 96, 16),
    SUREFOOT_FIELD(surefoot_state, ground_distance, 112, 8),
    SUREFOOT_FIELD(surefoot_state, stamina_left, 120, 8),
    SUREFOOT_FIELD(surefoot_state, ground, 128, 8),
    SUREFOOT_FIELD(surefoot_state, ground_tag, 136, 4),
    SUREFOOT_FIELD(surefoot_state, zones, 140, 4),
    SUREFOOT_FIELD(surefoot_state, action, 144, 4),
    SUREFOOT_FIELD(surefoot_state, facing, 148, 4),
    SUREFOOT_FIELD(surefoot_state, grounded, 152, 4),
    SUREFOOT_FIELD(surefoot_state, wall, 156, 4),
    SUREFOOT_FIELD(surefoot_state, ceiling, 160, 4),
    SUREFOOT_FIELD(surefoot_state, down, 164, 4),
    SUREFOOT_FIELD(surefoot_state, jumps_left, 168, 4),
    SUREFOOT_FIELD(surefoot_state, air_dashes_left, 172, 4),
    SUREFOOT_SIZE(surefoot_event, 40),
    SUREFOOT_FIELD(surefoot_event, type, 0, 4),
    SUREFOOT_FIELD(surefoot_event, detail, 4, 4),
    SUREFOOT_FIELD(surefoot_event, tag, 8, 4),
    SUREFOOT_FIELD(surefoot_event, value, 16, 8),
    SUREFOOT_FIELD(surefoot_event, collider, 24, 8),
    SUREFOOT_FIELD(surefoot_event, other, 32, 8),
    SUREFOOT_SIZE(surefoot_events, 976),
    SUREFOOT_FIELD(surefoot_events, count, 0, 8),
    SUREFOOT_FIELD(surefoot_events, events, 8, 960),
    SUREFOOT_FIELD(surefoot_events, overflowed, 968, 4),
};

constexpr Constant constants[] = {
    SUREFOOT_VALUE(SUREFOOT_OK, 0),
    SUREFOOT_VALUE(SUREFOOT_INVALID, 1),
    SUREFOOT_VALUE(SUREFOOT_NOT_FOUND, 2),
    SUREFOOT_VALUE(SUREFOOT_STALE_HANDLE, 3),
    SUREFOOT_VALUE(SUREFOOT_BLOCKED, 4),
    SUREFOOT_VALUE(SUREFOOT_OVER_LIMIT, 5),
    SUREFOOT_VALUE(SUREFOOT_TOO_SMALL, 6),
    SUREFOOT_VALUE(SUREFOOT_OUT_OF_MEMORY, 7),
    SUREFOOT_VALUE(SUREFOOT_SETTING_NUMBER, 0),
    SUREFOOT_VALUE(SUREFOOT_SETTING_OPTIONAL_NUMBER, 1),
    SUREFOOT_VALUE(SUREFOOT_SETTING_INTEGER, 2),
    SUREFOOT_VALUE(SUREFOOT_SETTING_FLAG, 3),
    SUREFOOT_VALUE(SUREFOOT_SETTING_CHOICE, 4),
    SUREFOOT_VALUE(SUREFOOT_KIND_SOLID, 1),
    SUREFOOT_VALUE(SUREFOOT_KIND_ONE_WAY, 2),
    SUREFOOT_VALUE(SUREFOOT_KIND_LADDER, 4),
    SUREFOOT_VALUE(SUREFOOT_KIND_WATER, 8),
    SUREFOOT_VALUE(SUREFOOT_KIND_WIND, 16),
    SUREFOOT_VALUE(SUREFOOT_KIND_HAZARD, 32),
    SUREFOOT_VALUE(SUREFOOT_KIND_TRIGGER, 64),
    SUREFOOT_VALUE(SUREFOOT_TILE_EMPTY, 0),
    SUREFOOT_VALUE(SUREFOOT_TILE_SOLID, 1),
    SUREFOOT_VALUE(SUREFOOT_TILE_ONE_WAY, 2),
    SUREFOOT_VALUE(SUREFOOT_TILE_SLOPE_UP, 3),
    SUREFOOT_VALUE(SUREFOOT_TILE_SLOPE_DOWN, 4),
    SUREFOOT_VALUE(SUREFOOT_TILE_LADDER, 5),
    SUREFOOT_VALUE(SUREFOOT_TILE_HAZARD, 6),
    SUREFOOT_VALUE(SUREFOOT_TILE_WATER, 7),
    SUREFOOT_VALUE(SUREFOOT_TILE_FIRST_OWN, 8),
    SUREFOOT_VALUE(SUREFOOT_PATH_PING_PONG, 0),
    SUREFOOT_VALUE(SUREFOOT_PATH_LOOP, 1),
    SUREFOOT_VALUE(SUREFOOT_PATH_ONCE, 2),
    SUREFOOT_VALUE(SUREFOOT_MARKER_PICKUP, 0),
    SUREFOOT_VALUE(SUREFOOT_MARKER_GOAL, 1),
    SUREFOOT_VALUE(SUREFOOT_MARKER_CHECKPOINT, 2),
    SUREFOOT_VALUE(SUREFOOT_MARKER_DOOR, 3),
    SUREFOOT_VALUE(SUREFOOT_MARKER_EXIT, 4),
    SUREFOOT_VALUE(SUREFOOT_MARKER_ENTRY, 5),
    SUREFOOT_VALUE(SUREFOOT_MARKER_LABEL, 6),
    SUREFOOT_VALUE(SUREFOOT_BUTTON_LEFT, 1),
    SUREFOOT_VALUE(SUREFOOT_BUTTON_RIGHT, 2),
    SUREFOOT_VALUE(SUREFOOT_BUTTON_UP, 4),
    SUREFOOT_VALUE(SUREFOOT_BUTTON_DOWN, 8),
    SUREFOOT_VALUE(SUREFOOT_BUTTON_JUMP, 16),
    SUREFOOT_VALUE(SUREFOOT_BUTTON_DASH, 32),
    SUREFOOT_VALUE(SUREFOOT_BUTTON_RUN, 64),
    SUREFOOT_VALUE(SUREFOOT_BUTTON_SLIDE, 128),
    SUREFOOT_VALUE(SUREFOOT_BUTTON_GRAB, 256),
    SUREFOOT_VALUE(SUREFOOT_BUTTON_CROUCH, 2048),
    SUREFOOT_VALUE(SUREFOOT_ACTION_IDLE, 0),
    SUREFOOT_VALUE(SUREFOOT_ACTION_RUN, 1),
    SUREFOOT_VALUE(SUREFOOT_ACTION_SPRINT, 2),
    SUREFOOT_VALUE(SUREFOOT_ACTION_JUMP, 3),
    SUREFOOT_VALUE(SUREFOOT_ACTION_AIR_JUMP, 4),
    SUREFOOT_VALUE(SUREFOOT_ACTION_WALL_JUMP, 5),
    SUREFOOT_VALUE(SUREFOOT_ACTION_FALL, 6),
    SUREFOOT_VALUE(SUREFOOT_ACTION_GLIDE, 7),
    SUREFOOT_VALUE(SUREFOOT_ACTION_DROP, 8),
    SUREFOOT_VALUE(SUREFOOT_ACTION_DASH, 9),
    SUREFOOT_VALUE(SUREFOOT_ACTION_SLIDE, 10),
    SUREFOOT_VALUE(SUREFOOT_ACTION_CROUCH, 11),
    SUREFOOT_VALUE(SUREFOOT_ACTION_CRAWL, 12),
    SUREFOOT_VALUE(SUREFOOT_ACTION_WALL_HANG, 13),
    SUREFOOT_VALUE(SUREFOOT_ACTION_WALL_SLIDE, 14),
    SUREFOOT_VALUE(SUREFOOT_ACTION_WALL_CLIMB, 15),
    SUREFOOT_VALUE(SUREFOOT_ACTION_LEDGE_HANG, 16),
    SUREFOOT_VALUE(SUREFOOT_ACTION_LEDGE_CLIMB, 17),
    SUREFOOT_VALUE(SUREFOOT_ACTION_LADDER, 18),
    SUREFOOT_VALUE(SUREFOOT_ACTION_SWIM, 19),
    SUREFOOT_VALUE(SUREFOOT_ACTION_KNOCKBACK, 20),
    SUREFOOT_VALUE(SUREFOOT_EVENT_JUMP, 0),
    SUREFOOT_VALUE(SUREFOOT_EVENT_LAND, 1),
    SUREFOOT_VALUE(SUREFOOT_EVENT_LEAVE_GROUND, 2),
    SUREFOOT_VALUE(SUREFOOT_EVENT_DASH, 3),
    SUREFOOT_VALUE(SUREFOOT_EVENT_BUMP, 4),
    SUREFOOT_VALUE(SUREFOOT_EVENT_BOUNCE, 5),
    SUREFOOT_VALUE(SUREFOOT_EVENT_STARTED, 6),
    SUREFOOT_VALUE(SUREFOOT_EVENT_ENDED, 7),
    SUREFOOT_VALUE(SUREFOOT_EVENT_REFUSED_JUMP, 8),
    SUREFOOT_VALUE(SUREFOOT_EVENT_REFUSED_DASH, 9),
    SUREFOOT_VALUE(SUREFOOT_EVENT_ENTER_ZONE, 10),
    SUREFOOT_VALUE(SUREFOOT_EVENT_LEAVE_ZONE, 11),
    SUREFOOT_VALUE(SUREFOOT_EVENT_CRUSH, 12),
    SUREFOOT_VALUE(SUREFOOT_EVENT_EMBEDDED, 13),
    SUREFOOT_VALUE(SUREFOOT_EVENT_RESPAWN, 14),
    SUREFOOT_VALUE(SUREFOOT_EVENT_MODIFIER_ENDED, 15),
    SUREFOOT_VALUE(SUREFOOT_JUMP_GROUND, 0),
    SUREFOOT_VALUE(SUREFOOT_JUMP_COYOTE, 1),
    SUREFOOT_VALUE(SUREFOOT_JUMP_AIR, 2),
    SUREFOOT_VALUE(SUREFOOT_JUMP_WALL, 3),
    SUREFOOT_VALUE(SUREFOOT_JUMP_LADDER, 4),
    SUREFOOT_VALUE(SUREFOOT_JUMP_LEDGE, 5),
    SUREFOOT_VALUE(SUREFOOT_JUMP_WATER, 6),
    SUREFOOT_VALUE(SUREFOOT_JUMP_FORCED, 7),
    SUREFOOT_VALUE(SUREFOOT_REFUSAL_TOO_LATE, 0),
    SUREFOOT_VALUE(SUREFOOT_REFUSAL_TOO_EARLY, 1),
    SUREFOOT_VALUE(SUREFOOT_REFUSAL_NONE_LEFT, 2),
    SUREFOOT_VALUE(SUREFOOT_REFUSAL_COOLING_DOWN, 3),
    SUREFOOT_VALUE(SUREFOOT_REFUSAL_VETOED, 4),
    SUREFOOT_VALUE(SUREFOOT_MOST_EVENTS, 24),
    SUREFOOT_VALUE(SUREFOOT_BLOCKING_KINDS, 3),
    SUREFOOT_VALUE(SUREFOOT_ALL_KINDS, 127),
    SUREFOOT_VALUE(SUREFOOT_ALL_LAYERS, 4294967295),
    SUREFOOT_VALUE(SUREFOOT_ACTION_BIT(3), 8),
};

TEST(Release1, CStructsKeepTheirLayouts) {
  if (sizeof(void*) != 8) GTEST_SKIP() << "The layouts are those of a 64-bit build.";
  for (const Extent& extent : extents) {
    EXPECT_EQ(extent.offset, extent.released_offset) << extent.name;
    EXPECT_EQ(extent.size, extent.released_size) << extent.name;
  }
}

TEST(Release1, CConstantsKeepTheirValues) {
  for (const Constant& constant : constants) {
    EXPECT_EQ(constant.value, constant.released_value) << constant.name;
  }
}

}  // namespace
}  // namespace surefoot::compatibility
