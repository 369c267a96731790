/* Surefoot for C99, and for every language that can call C.
 *
 * A call that can fail returns a surefoot_status. After a failure, surefoot_last_error() says why,
 * and nothing has changed. A handle that is null, destroyed or of the wrong kind is such a failure.
 * Any number of threads may step different characters in one world; any other use of a handle, and
 * any change to its world, needs them to itself. Text is UTF-8. Nothing keeps your pointers.
 *
 * Lengths are in your own units, times in seconds, and a position is the middle of the feet. */
#ifndef SUREFOOT_SUREFOOT_H
#define SUREFOOT_SUREFOOT_H

#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(SUREFOOT_BUILDING_C)
#define SUREFOOT_API __declspec(dllexport)
#elif defined(_WIN32)
#define SUREFOOT_API __declspec(dllimport)
#elif defined(__GNUC__)
#define SUREFOOT_API __attribute__((visibility("default")))
#else
#define SUREFOOT_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Basics ---- */

typedef int32_t surefoot_status;
enum {
  SUREFOOT_OK,
  SUREFOOT_INVALID,      /* A value, a null pointer, or a file's content. */
  SUREFOOT_NOT_FOUND,    /* No such name, index or file. */
  SUREFOOT_STALE_HANDLE, /* A handle or collider that names nothing of the right kind. */
  SUREFOOT_BLOCKED,      /* There is no room for the body. */
  SUREFOOT_OVER_LIMIT,
  SUREFOOT_TOO_SMALL, /* Your buffer. The size that it needs has been written. */
  SUREFOOT_OUT_OF_MEMORY
};

/* The cause of this thread's last failure, or "". It lasts until the next one. */
SUREFOOT_API const char* surefoot_last_error(void);
/* Such as "1.0.0". Within a major version, functions and constants are only added. */
SUREFOOT_API const char* surefoot_version(void);

typedef struct surefoot_tuning surefoot_tuning;
typedef struct surefoot_level surefoot_level;
typedef struct surefoot_world surefoot_world;
typedef struct surefoot_character surefoot_character;
typedef struct surefoot_clock surefoot_clock;

/* Destroys a handle of any kind, in any order: a character keeps what it needs of its world. Null
 * does nothing. */
SUREFOOT_API surefoot_status surefoot_destroy(void* handle);

/* Names a tile grid, shape or platform. 0 names nothing. */
typedef uint64_t surefoot_collider;

typedef struct surefoot_vec2 {
  double x, y;
} surefoot_vec2;

typedef struct surefoot_rect {
  surefoot_vec2 min, max;
} surefoot_rect;

/* A call with (buffer, capacity, size) always writes the size in bytes, which for text counts the
 * final zero. Pass a null buffer to learn only that. */

/* ---- Tuning ---- */

/* From a preset such as "nimble". Null gives a tuning with every ability off. */
SUREFOOT_API surefoot_status surefoot_tuning_create(const char* preset, surefoot_tuning** tuning);
SUREFOOT_API surefoot_status surefoot_tuning_load(const char* file, surefoot_tuning** tuning);
SUREFOOT_API surefoot_status surefoot_tuning_parse(const char* json, surefoot_tuning** tuning);
/* Writes a tuning file that lists every setting. */
SUREFOOT_API surefoot_status surefoot_tuning_format(const surefoot_tuning* tuning, char* buffer,
                                                    size_t capacity, size_t* size);

/* By a name such as "jump.height". A flag is 0 or 1, and a choice is its index. Setting
 * "tile_size" changes the unit of length and keeps the feel. */
SUREFOOT_API surefoot_status surefoot_tuning_set(surefoot_tuning* tuning, const char* name,
                                                 double value);
/* From a number, "true" or "false", a choice's name, or "none" to unset it. */
SUREFOOT_API surefoot_status surefoot_tuning_set_text(surefoot_tuning* tuning, const char* name,
                                                      const char* text);
/* A setting that is unset reads as NaN. */
SUREFOOT_API surefoot_status surefoot_tuning_get(const surefoot_tuning* tuning, const char* name,
                                                 double* value);

enum {
  SUREFOOT_SETTING_NUMBER,
  SUREFOOT_SETTING_OPTIONAL_NUMBER,
  SUREFOOT_SETTING_INTEGER,
  SUREFOOT_SETTING_FLAG,
  SUREFOOT_SETTING_CHOICE
};

/* Enough to build a tuning panel. Its text lasts for good. */
typedef struct surefoot_setting {
  const char* name;
  const char* unit; /* "u" is the tuning's unit of length, as in "u/s". */
  const char* help;
  const char* choices; /* Joined by commas. */
  double min, max;     /* In tiles if `scales`. */
  double slider_max;
  int32_t type;
  int32_t scales;
} surefoot_setting;

/* The settings that 2D uses. Past the last, it returns SUREFOOT_NOT_FOUND. */
SUREFOOT_API surefoot_status surefoot_setting_at(size_t index, surefoot_setting* setting);
/* The 2D presets, the default first. Past the last, it returns null. */
SUREFOOT_API const char* surefoot_preset_at(size_t index);

/* ---- World ---- */

/* Where a set of kinds is asked for, join them with |. */
enum {
  SUREFOOT_KIND_SOLID = 1 << 0,
  SUREFOOT_KIND_ONE_WAY = 1 << 1,
  SUREFOOT_KIND_LADDER = 1 << 2,
  SUREFOOT_KIND_WATER = 1 << 3,
  SUREFOOT_KIND_WIND = 1 << 4,
  SUREFOOT_KIND_HAZARD = 1 << 5,
  SUREFOOT_KIND_TRIGGER = 1 << 6
};
#define SUREFOOT_BLOCKING_KINDS 0x03u
#define SUREFOOT_ALL_KINDS 0x7Fu
#define SUREFOOT_ALL_LAYERS 0xFFFFFFFFu

/* Start from SUREFOOT_PLAIN_SURFACE. Where one is asked for, null means that. One with no
 * kind or no layers is refused. */
typedef struct surefoot_surface {
  int32_t kind;
  int32_t climbable;  /* For tunings that climb only marked walls. */
  uint32_t tag;       /* Yours. Zones of the same kind and tag count as one. */
  uint32_t layers;    /* Met by whatever has one of these bits in its mask. */
  double grip;        /* Scales ground acceleration and braking; ice is about 0.1. */
  double conveyor;    /* To the right, in units per second. */
  double bounce;      /* The share of landing speed that is given back. */
  surefoot_vec2 flow; /* In a zone: wind or a current, in units per second. */
} surefoot_surface;
/* clang-format off */
#define SUREFOOT_PLAIN_SURFACE {SUREFOOT_KIND_SOLID, 0, 0, 1, 1, 0, 0, {0, 0}}
/* clang-format on */

enum {
  SUREFOOT_TILE_EMPTY,
  SUREFOOT_TILE_SOLID,
  SUREFOOT_TILE_ONE_WAY,
  SUREFOOT_TILE_SLOPE_UP, /* A 45 degree floor that rises to the right. */
  SUREFOOT_TILE_SLOPE_DOWN,
  SUREFOOT_TILE_LADDER,
  SUREFOOT_TILE_HAZARD,
  SUREFOOT_TILE_WATER,
  SUREFOOT_TILE_FIRST_OWN /* The first of `own_types`. */
};

typedef struct surefoot_tile_type {
  surefoot_surface surface;
  /* A polygon or segment from (0, 0) at the cell's top left to (1, 1). None is the whole cell. */
  const surefoot_vec2* points;
  size_t point_count;
} surefoot_tile_type;

typedef struct surefoot_tiles {
  int32_t width, height;
  const uint16_t* cells; /* Row by row, the top row first. */
  surefoot_vec2 origin;  /* The top left corner. */
  const surefoot_tile_type* own_types;
  size_t own_type_count;
} surefoot_tiles;

/* A simple polygon in either winding, a segment of two points, or an open line. */
typedef struct surefoot_shape {
  const surefoot_vec2* points;
  size_t point_count;
  const surefoot_surface* surface;
  int32_t open;
} surefoot_shape;

enum { SUREFOOT_PATH_PING_PONG, SUREFOOT_PATH_LOOP, SUREFOOT_PATH_ONCE };

typedef struct surefoot_waypoint {
  surefoot_vec2 at;
  double pause;
} surefoot_waypoint;

/* With fewer than two waypoints, a platform waits for surefoot_world_move_platform. */
typedef struct surefoot_path {
  const surefoot_waypoint* waypoints;
  size_t waypoint_count;
  double speed;
  int32_t mode;
} surefoot_path;

/* `step_rate` is from 10 to 1,000 Hz. Whoever falls past the y at `fall_limit` respawns; it may be
 * null. */
SUREFOOT_API surefoot_status surefoot_world_create(double tile_size, double step_rate, int32_t y_up,
                                                   const double* fall_limit,
                                                   surefoot_world** world);

/* In these three, `collider` may be null. */
SUREFOOT_API surefoot_status surefoot_world_add_tiles(surefoot_world* world,
                                                      const surefoot_tiles* tiles,
                                                      surefoot_collider* collider);
SUREFOOT_API surefoot_status surefoot_world_add_shape(surefoot_world* world,
                                                      const surefoot_shape* shape,
                                                      surefoot_collider* collider);
/* The shape is relative to the platform's position. A null path leaves it at (0, 0). */
SUREFOOT_API surefoot_status surefoot_world_add_platform(surefoot_world* world,
                                                         const surefoot_shape* shape,
                                                         const surefoot_path* path,
                                                         surefoot_collider* collider);
SUREFOOT_API surefoot_status surefoot_world_remove(surefoot_world* world,
                                                   surefoot_collider collider);

SUREFOOT_API surefoot_status surefoot_world_set_tile(surefoot_world* world, surefoot_collider grid,
                                                     int32_t column, int32_t row, uint16_t tile);
SUREFOOT_API surefoot_status surefoot_world_get_tile(const surefoot_world* world,
                                                     surefoot_collider grid, int32_t column,
                                                     int32_t row, uint16_t* tile);

typedef struct surefoot_platform_pose {
  surefoot_vec2 position, previous, velocity;
} surefoot_platform_pose;

/* It goes there during the next step, carrying and pushing. */
SUREFOOT_API surefoot_status surefoot_world_move_platform(surefoot_world* world,
                                                          surefoot_collider platform, double x,
                                                          double y);
/* It is there now, and leaves its riders behind. */
SUREFOOT_API surefoot_status surefoot_world_teleport_platform(surefoot_world* world,
                                                              surefoot_collider platform, double x,
                                                              double y);
SUREFOOT_API surefoot_status surefoot_world_get_platform(const surefoot_world* world,
                                                         surefoot_collider platform,
                                                         surefoot_platform_pose* pose);

/* Moves the platforms. Call it once per step, before the characters step. */
SUREFOOT_API surefoot_status surefoot_world_step(surefoot_world* world);

typedef struct surefoot_hit {
  surefoot_collider collider; /* 0 if the way is free. */
  double fraction;            /* Of the displacement that is free. */
  surefoot_vec2 normal, velocity;
  surefoot_surface surface;
} surefoot_hit;

/* Sweeps a box, or a ray if the box is a point, against these kinds on these layers. */
SUREFOOT_API surefoot_status surefoot_world_cast(const surefoot_world* world,
                                                 const surefoot_rect* box, double dx, double dy,
                                                 uint32_t kinds, uint32_t mask, surefoot_hit* hit);

typedef struct surefoot_overlap {
  surefoot_collider collider;
  surefoot_surface surface;
} surefoot_overlap;

/* Counts all that overlaps the box, and writes as many as fit. */
SUREFOOT_API surefoot_status surefoot_world_overlap(const surefoot_world* world,
                                                    const surefoot_rect* box, uint32_t kinds,
                                                    uint32_t mask, surefoot_overlap* found,
                                                    size_t capacity, size_t* count);

typedef void (*surefoot_shape_visitor)(void* context, surefoot_collider collider,
                                       const surefoot_shape* shape);

/* For drawing: every shape, platform and run of tiles near the area, where it is now. */
SUREFOOT_API surefoot_status surefoot_world_visit_shapes(const surefoot_world* world,
                                                         const surefoot_rect* area,
                                                         surefoot_shape_visitor visit,
                                                         void* context);

/* ---- Levels ---- */

/* A native, Tiled or LDtk file. `name` picks one level of a world or project, and `rules` is a
 * rules file; each may be null. */
SUREFOOT_API surefoot_status surefoot_level_load(const char* file, const char* name,
                                                 const char* rules, surefoot_level** level);
/* A native level from text. */
SUREFOOT_API surefoot_status surefoot_level_parse(const char* json, surefoot_level** level);

/* The text in these two lasts as long as the level. */
typedef struct surefoot_level_info {
  const char* name;
  const char* warnings; /* One to a line. */
  double tile_size;
  surefoot_vec2 spawn;
  surefoot_rect bounds;
  size_t marker_count;
} surefoot_level_info;

enum {
  SUREFOOT_MARKER_PICKUP,
  SUREFOOT_MARKER_GOAL,
  SUREFOOT_MARKER_CHECKPOINT,
  SUREFOOT_MARKER_DOOR,
  SUREFOOT_MARKER_EXIT,
  SUREFOOT_MARKER_ENTRY,
  SUREFOOT_MARKER_LABEL
};

typedef struct surefoot_marker {
  const char* name;
  const char* to_level;
  const char* to_entry;
  surefoot_rect area;
  int32_t kind;
  int32_t needs_all_pickups;
} surefoot_marker;

SUREFOOT_API surefoot_status surefoot_level_get_info(const surefoot_level* level,
                                                     surefoot_level_info* info);
SUREFOOT_API surefoot_status surefoot_level_get_marker(const surefoot_level* level, size_t index,
                                                       surefoot_marker* marker);
/* A world with the level's geometry and fall limit. Its y points down. */
SUREFOOT_API surefoot_status surefoot_level_create_world(const surefoot_level* level,
                                                         double step_rate, surefoot_world** world);

/* ---- Characters ---- */

enum {
  SUREFOOT_BUTTON_LEFT = 1 << 0,
  SUREFOOT_BUTTON_RIGHT = 1 << 1,
  SUREFOOT_BUTTON_UP = 1 << 2,
  SUREFOOT_BUTTON_DOWN = 1 << 3,
  SUREFOOT_BUTTON_JUMP = 1 << 4,
  SUREFOOT_BUTTON_DASH = 1 << 5,
  SUREFOOT_BUTTON_RUN = 1 << 6,
  SUREFOOT_BUTTON_SLIDE = 1 << 7,
  SUREFOOT_BUTTON_GRAB = 1 << 8,
  SUREFOOT_BUTTON_CROUCH = 1 << 11,
  SUREFOOT_BUTTON_CARRY = 1 << 12
};

typedef struct surefoot_input {
  uint32_t held;
  uint32_t pressed;    /* Presses that `held` does not show. Only a clock needs it. */
  surefoot_vec2 stick; /* From -1 to 1: x right, y up. */
} surefoot_input;

enum {
  SUREFOOT_ACTION_IDLE,
  SUREFOOT_ACTION_RUN,
  SUREFOOT_ACTION_SPRINT,
  SUREFOOT_ACTION_JUMP,
  SUREFOOT_ACTION_AIR_JUMP,
  SUREFOOT_ACTION_WALL_JUMP,
  SUREFOOT_ACTION_FALL,
  SUREFOOT_ACTION_GLIDE,
  SUREFOOT_ACTION_DROP,
  SUREFOOT_ACTION_DASH,
  SUREFOOT_ACTION_SLIDE,
  SUREFOOT_ACTION_CROUCH,
  SUREFOOT_ACTION_CRAWL,
  SUREFOOT_ACTION_WALL_HANG,
  SUREFOOT_ACTION_WALL_SLIDE,
  SUREFOOT_ACTION_WALL_CLIMB,
  SUREFOOT_ACTION_LEDGE_HANG,
  SUREFOOT_ACTION_LEDGE_CLIMB,
  SUREFOOT_ACTION_LADDER,
  SUREFOOT_ACTION_SWIM,
  SUREFOOT_ACTION_KNOCKBACK,
  SUREFOOT_ACTION_CUSTOM
};
/* For a set of actions: join these with |. */
#define SUREFOOT_ACTION_BIT(action) (1u << (action))

typedef struct surefoot_state {
  surefoot_vec2 position;
  surefoot_vec2 previous; /* Draw at previous + (position - previous) * alpha. */
  surefoot_vec2 velocity; /* Relative to the ground while on it. */
  surefoot_rect bounds;
  surefoot_vec2 ground_normal, ground_velocity;
  double ground_distance; /* On a slope, draw the sprite this much lower. */
  double stamina_left;    /* Infinite with no limit. */
  surefoot_collider ground;
  uint32_t ground_tag;
  uint32_t zones; /* The set of kinds that it is in. */
  int32_t action;
  int32_t facing; /* -1 or 1. */
  int32_t grounded;
  int32_t wall; /* -1 or 1 if a wall stopped the last move. */
  int32_t ceiling;
  int32_t down; /* The sign of y along which it falls. */
  int32_t jumps_left, air_dashes_left;
} surefoot_state;

enum {
  SUREFOOT_EVENT_JUMP, /* `detail` is a SUREFOOT_JUMP_ kind; `value` is the speed. */
  SUREFOOT_EVENT_LAND, /* `value` is the impact; `tag` and `collider` are the ground's. */
  SUREFOOT_EVENT_LEAVE_GROUND,
  SUREFOOT_EVENT_DASH,
  SUREFOOT_EVENT_BUMP,    /* The head hit a ceiling, at speed `value`. */
  SUREFOOT_EVENT_BOUNCE,  /* `value` is the rebound. */
  SUREFOOT_EVENT_STARTED, /* `detail` is an action, in the next one too. */
  SUREFOOT_EVENT_ENDED,
  SUREFOOT_EVENT_REFUSED_JUMP, /* `detail` is a SUREFOOT_REFUSAL_, in the next one too. */
  SUREFOOT_EVENT_REFUSED_DASH,
  SUREFOOT_EVENT_ENTER_ZONE, /* `detail` is the kind and `tag` the zone's, in the next one too. */
  SUREFOOT_EVENT_LEAVE_ZONE,
  SUREFOOT_EVENT_CRUSH, /* Between `collider`, which moves, and `other`. */
  SUREFOOT_EVENT_EMBEDDED,
  SUREFOOT_EVENT_RESPAWN,
  SUREFOOT_EVENT_MODIFIER_ENDED, /* `tag` is its index. */
  SUREFOOT_EVENT_CUSTOM,
  SUREFOOT_EVENT_PICKUP,
  SUREFOOT_EVENT_GOAL,
  SUREFOOT_EVENT_CHECKPOINT,
  SUREFOOT_EVENT_DEATH,
  SUREFOOT_EVENT_DOOR_REACHED,
  SUREFOOT_EVENT_DOOR_LEFT,
  SUREFOOT_EVENT_WARP_STARTED,
  SUREFOOT_EVENT_WARP_ENDED,
  SUREFOOT_EVENT_RESTART,
  SUREFOOT_EVENT_WALL, /* It ran into the wall `collider`, at speed `value`. */
  SUREFOOT_EVENT_SWITCH_PRESSED,
  SUREFOOT_EVENT_STOMP,
  SUREFOOT_EVENT_BLOCK_BROKEN,
  SUREFOOT_EVENT_CRUMBLING,
  SUREFOOT_EVENT_LIFTED,
  SUREFOOT_EVENT_RELEASED
};

enum {
  SUREFOOT_JUMP_GROUND,
  SUREFOOT_JUMP_COYOTE,
  SUREFOOT_JUMP_AIR,
  SUREFOOT_JUMP_WALL,
  SUREFOOT_JUMP_LADDER,
  SUREFOOT_JUMP_LEDGE,
  SUREFOOT_JUMP_WATER,
  SUREFOOT_JUMP_FORCED
};

enum {
  SUREFOOT_REFUSAL_TOO_LATE,  /* Coyote time had ended, `value` steps before. */
  SUREFOOT_REFUSAL_TOO_EARLY, /* The buffer ran out `value` steps before the landing. */
  SUREFOOT_REFUSAL_NONE_LEFT,
  SUREFOOT_REFUSAL_COOLING_DOWN, /* For `value` more steps. */
  SUREFOOT_REFUSAL_VETOED
};

typedef struct surefoot_event {
  int32_t type;
  int32_t detail;
  uint32_t tag;
  double value;
  surefoot_collider collider, other;
} surefoot_event;

enum { SUREFOOT_MOST_EVENTS = 24 };

/* What happened in one step, in order. */
typedef struct surefoot_events {
  size_t count;
  surefoot_event events[SUREFOOT_MOST_EVENTS];
  int32_t overflowed; /* More happened than fits, and the later events were lost. */
} surefoot_events;

/* Such as "wall_slide" and "land". Null for a number that names nothing. */
SUREFOOT_API const char* surefoot_action_name(int32_t action);
SUREFOOT_API const char* surefoot_event_name(int32_t type);
/* For people, such as "jump pressed 2 steps after coyote time ended". */
SUREFOOT_API surefoot_status surefoot_event_describe(const surefoot_event* event, char* buffer,
                                                     size_t capacity, size_t* size);

/* It copies the tuning, and rescales it to the world's tiles. */
SUREFOOT_API surefoot_status surefoot_character_create(surefoot_world* world,
                                                       const surefoot_tuning* tuning, double x,
                                                       double y, surefoot_character** character);
/* Live tuning: the state and the modifiers carry over. */
SUREFOOT_API surefoot_status surefoot_character_set_tuning(surefoot_character* character,
                                                           const surefoot_tuning* tuning);
/* Prepares another whole tuning for surefoot_character_apply_modifier, and writes its index. */
SUREFOOT_API surefoot_status surefoot_character_add_modifier(surefoot_character* character,
                                                             const surefoot_tuning* tuning,
                                                             uint32_t* index);
/* The layers that it meets. */
SUREFOOT_API surefoot_status surefoot_character_set_mask(surefoot_character* character,
                                                         uint32_t mask);
/* Gives it a collider on these layers, for others to stand on; 0 takes that away. It must then step
 * in surefoot_world_step_all. */
SUREFOOT_API surefoot_status surefoot_character_make_solid(surefoot_character* character,
                                                           uint32_t layers);

/* One step, after surefoot_world_step. `events` may be null. */
SUREFOOT_API surefoot_status surefoot_character_step(surefoot_character* character,
                                                     const surefoot_input* input,
                                                     surefoot_events* events);
/* The world's step and these characters', in the right order. Each array has `count` entries, and
 * `events` may be null. */
SUREFOOT_API surefoot_status surefoot_world_step_all(surefoot_world* world,
                                                     surefoot_character* const* characters,
                                                     const surefoot_input* inputs,
                                                     surefoot_events* events, size_t count);
SUREFOOT_API surefoot_status surefoot_character_get_state(const surefoot_character* character,
                                                          surefoot_state* state);

/* ---- Commands, for between steps ---- */

/* Replaces the velocity, in units a second, and ignores the controls for a while. */
SUREFOOT_API surefoot_status surefoot_character_knockback(surefoot_character* character, double vx,
                                                          double vy, double lock_seconds);
SUREFOOT_API surefoot_status surefoot_character_force_jump(surefoot_character* character,
                                                           double speed);
SUREFOOT_API surefoot_status surefoot_character_teleport(surefoot_character* character, double x,
                                                         double y, int32_t keep_velocity);
/* (0, 0) goes back to the tuning's size. */
SUREFOOT_API surefoot_status surefoot_character_resize(surefoot_character* character, double width,
                                                       double height);
SUREFOOT_API surefoot_status surefoot_character_flip_gravity(surefoot_character* character);
/* In these two, 0 seconds ends the one in force. */
SUREFOOT_API surefoot_status surefoot_character_apply_modifier(surefoot_character* character,
                                                               uint32_t index, double seconds);
SUREFOOT_API surefoot_status surefoot_character_lock_input(surefoot_character* character,
                                                           double seconds);
/* Forbids a set of actions, made with SUREFOOT_ACTION_BIT, until the next call. */
SUREFOOT_API surefoot_status surefoot_character_veto(surefoot_character* character,
                                                     uint32_t actions);
SUREFOOT_API surefoot_status surefoot_character_set_respawn_point(surefoot_character* character,
                                                                  double x, double y);
SUREFOOT_API surefoot_status surefoot_character_respawn(surefoot_character* character);

/* ---- Snapshots ---- */

/* Bytes for files and networks: versioned, checksummed, and the same on every machine. */
SUREFOOT_API surefoot_status surefoot_world_save(const surefoot_world* world, void* buffer,
                                                 size_t capacity, size_t* size);
SUREFOOT_API surefoot_status surefoot_world_load(surefoot_world* world, const void* bytes,
                                                 size_t size);
/* It holds the state and not the tuning. */
SUREFOOT_API surefoot_status surefoot_character_save(const surefoot_character* character,
                                                     void* buffer, size_t capacity, size_t* size);
SUREFOOT_API surefoot_status surefoot_character_load(surefoot_character* character,
                                                     const void* bytes, size_t size);

/* For rollback, which is far quicker in memory: make a copy once, then assign either way. */
SUREFOOT_API surefoot_status surefoot_world_copy(const surefoot_world* world,
                                                 surefoot_world** copy);
SUREFOOT_API surefoot_status surefoot_world_assign(surefoot_world* to, const surefoot_world* from);
/* The copy is in `world`, which is the character's own or a copy of that. */
SUREFOOT_API surefoot_status surefoot_character_copy(const surefoot_character* character,
                                                     surefoot_world* world,
                                                     surefoot_character** copy);
/* The state and the tuning. It stays in its own world. */
SUREFOOT_API surefoot_status surefoot_character_assign(surefoot_character* to,
                                                       const surefoot_character* from);

/* The same on every machine. */
SUREFOOT_API surefoot_status surefoot_world_hash(const surefoot_world* world, uint64_t* hash);
SUREFOOT_API surefoot_status surefoot_character_hash(const surefoot_character* character,
                                                     uint64_t* hash);

/* ---- Frames and steps ---- */

/* Turns frames of any length into whole steps, and carries each press to exactly one of them. */
SUREFOOT_API surefoot_status surefoot_clock_create(double step_rate, surefoot_clock** clock);
/* Once a frame. Writes how many steps to run, and how far the frame then lies between the last two.
 * After a stall it gives 5, or a twelfth of a second if that is more. `alpha` may be null. */
SUREFOOT_API surefoot_status surefoot_clock_advance(surefoot_clock* clock, double frame_seconds,
                                                    const surefoot_input* now, int32_t* steps,
                                                    double* alpha);
/* Once a step. */
SUREFOOT_API surefoot_status surefoot_clock_take_input(surefoot_clock* clock,
                                                       surefoot_input* input);

#ifdef __cplusplus
}
#endif

#endif
