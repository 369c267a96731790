#include "reach/choices.hpp"

#include "base/exact_math.hpp"

namespace surefoot::reach::detail {
namespace {

/// Tiles from a platform's journey within which the moment matters.
constexpr double timed_distance = 4;

/// Cells are shifted by this share, or rounding would put the same floor in either of two.
constexpr double off_the_lines = 0.013;

constexpr Buttons directions[] = {0, button::left, button::right};

bool doing(const MotorState& state, Actions any) {
  return (actions(state.action) & any) != 0;
}

/// Its y points to the feet.
Vec2 own_velocity(const MotorState& state) {
  using namespace surefoot::detail;
  return flip_y(quarter_turned(state.velocity, -state.orientation.turn), state.down);
}

bool can_jump(const Simulator& sim) {
  const MotorState& state = sim.body().motor;
  const Tuning::WallJump& wall_jump = sim.motor().tuning(state).wall_jump;
  return sim.motor().jumps_left(state) > 0 ||
         (state.wall.jump_side != 0 && wall_jump.up_speed + wall_jump.away_speed > 0) ||
         doing(state, actions(Action::ladder, Action::swim, Action::ledge_hang, Action::custom));
}

bool can_dash(const Simulator& sim) {
  const MotorState& state = sim.body().motor;
  const Tuning::Dash& dash = sim.motor().tuning(state).dash;
  if (dash.speed == 0 || state.dash.cooldown_left > 1 || state.dash.steps_left > 1) return false;
  return state.contacts.ground ? dash.on_ground : sim.motor().air_dashes_left(state) > 0;
}

Buttons ability_buttons(const Simulator& sim) {
  Buttons buttons = 0;
  for (const auto& ability : sim.motor().moveset().abilities) buttons |= ability->buttons();
  return buttons;
}

/// Actions that go on alike count as one.
int action_group(Action action) {
  switch (action) {
    case Action::dash:
    case Action::slide:
    case Action::ledge_hang:
    case Action::ledge_climb:
    case Action::ladder:
    case Action::swim:
    case Action::knockback:
    case Action::custom:
      return static_cast<int>(action);
    default:
      return 0;
  }
}

void add_dashes(const Tuning& tuning, bool grounded, bool thorough, Buttons base,
                std::vector<Choice>& choices) {
  for (const Buttons direction : directions) {
    const Buttons dash = base | direction | button::dash;
    if (direction != 0) choices.push_back({dash, false});
    if (!tuning.dash.eight_way) continue;
    choices.push_back({dash | button::up, false});
    if (grounded && direction != 0 && tuning.dash.low_speed)
      choices.push_back({dash | button::down, false});
    if (thorough && !grounded) choices.push_back({dash | button::down, false});
  }
}

/// Ladders, doors, water, walls, crawling and dropping.
void add_vertical(const Simulator& sim, Buttons base, std::vector<Choice>& choices) {
  const MotorState& state = sim.body().motor;
  const Tuning& t = sim.motor().tuning(state);
  const auto add = [&](Buttons held) { choices.push_back({base | held, false}); };
  const bool free = doing(state, actions(Action::swim, Action::custom));
  const bool at_ladder = t.ladder.speed > 0 && (state.zones & kinds(Kind::ladder)) != 0;
  if (free || at_ladder) {
    for (const Buttons direction : directions) {
      add(direction | button::up);
      if (free || direction == 0) add(direction | button::down);
    }
  } else if (sim.progress().door != no_marker && state.contacts.ground) {
    choices.push_back({base | (sim.progress().up_held ? 0 : button::up), true});
  }
  if (state.contacts.one_way) {
    if (!at_ladder && t.ladder.speed > 0) add(button::down);
    if ((state.held & button::jump) == 0)
      choices.push_back({base | button::down | button::jump, true});
  }
  const int wall = state.wall.side != 0 ? state.wall.side : state.contacts.wall;
  if (wall != 0 && (t.wall.climb_speed > 0 || t.ledge.grab)) {
    add(toward(wall) | button::grab | button::up);
  }
  if (wall != 0 && t.wall.climb_jump_cost && (state.held & button::jump) == 0)
    add(button::grab | button::jump);
  if (state.action == Action::ledge_hang ||
      (state.action == Action::wall_hang && t.wall.hold == WallHold::touch)) {
    add(button::down);
  }
  if (!state.contacts.ground) return;
  if (t.crouch.enabled && (wall != 0 || state.crouched || sim.ledge() == no_spot)) {
    add(button::down | button::left);
    add(button::down | button::right);
  }
  const double speed = own_velocity(state).x;
  if (t.slide.enabled && (speed != 0 || t.slide.speed)) {
    add(button::slide | toward(speed != 0 ? speed : state.facing));
  }
  if (t.slide.enabled && t.slide.charge_speed && std::abs(speed) <= t.slide.min_speed) {
    const bool holding = (state.held & button::jump) != 0;
    choices.push_back({base | button::down | (holding ? 0 : button::jump), true});
  }
  if (t.ladder.through_floors && !at_ladder) add(button::down);
}

}  // namespace

std::uint64_t place_key(const Simulator& sim, double cell) {
  const double size = cell * sim.map().tile;
  return cell_key(sim.level(), sim.body().position + Vec2{off_the_lines, -off_the_lines} * size,
                  size);
}

std::uint64_t time_key(const Simulator& sim, double cell) {
  const LevelMap& map = sim.map();
  if (map.platforms.empty()) return 0;
  const Vec2 feet = sim.body().position;
  const Rect body = body_box(feet, map.size, map.down);
  // Only the nearest two: each one more multiplies the states.
  std::array<std::pair<double, const MovingPlatform*>, 2> nearest;
  nearest.fill({timed_distance * map.tile, nullptr});
  for (const MovingPlatform& moving : map.platforms) {
    if (!overlaps(grown(body, nearest[1].first), moving.envelope)) continue;
    const double away = distance(body, moving.envelope);
    if (away < nearest[1].first) nearest[1] = {away, &moving};
    if (nearest[1].first < nearest[0].first) std::swap(nearest[0], nearest[1]);
  }
  std::uint64_t key = 0;
  for (const auto& [away, moving] : nearest) {
    if (moving == nullptr) break;
    const double seconds = sim.travel_seconds(*moving);
    if (moving->turn_seconds > 0) {
      const double turns = seconds / moving->turn_seconds;
      const double parts = (moving == nearest[0].second ? 12 : 3) / std::min(cell, 1.0);
      key = mix(key + 1, cell_of((turns - static_cast<double>(cell_of(turns))) * parts));
    }
    if (moving->timetable.duration() == 0) continue;
    const double journeys = seconds / moving->timetable.duration();
    const double phase = moving->repeats ? journeys - static_cast<double>(cell_of(journeys))
                                         : std::min(journeys, 1.0);
    const double parts = (moving == nearest[0].second ? 8 : 3) / std::min(cell, 1.0);
    key = mix(key + 1, cell_of(phase * parts));
  }
  return key;
}

StateKey state_key(const Simulator& sim, double cell) {
  const CharacterState& body = sim.body();
  const MotorState& state = body.motor;
  const Tuning& t = sim.motor().tuning(state);
  const double coarseness = std::sqrt(cell);
  const double top_speed = std::max({t.run.speed, t.run.sprint_speed.value_or(0), t.tile_size});
  const double jump_speed = std::max(t.jump.speed.value_or(0), 4 * t.tile_size);
  const Vec2 velocity = own_velocity(state);
  const double rising = -velocity.y / jump_speed;
  const bool jumps = can_jump(sim);
  const bool jump_matters = (state.jump.controlled && rising > 0) || jumps;

  std::uint64_t motion = 1;
  const auto add = [&](auto value) { motion = mix(motion, static_cast<std::int64_t>(value)); };
  // Where speed is slow to gain and decides where a body can go, smaller differences count.
  const double speed_classes = t.slope.gravity > 0 ? 4 : 1.4;
  add(cell_of(velocity.x / top_speed * speed_classes / coarseness + 0.5));
  if (state.orientation != Orientation{} || state.down != sim.map().down || body.mask != ~0U) {
    add(state.orientation.turn * 2 + (state.down > 0 ? 1 : 0));
    add(body.mask);
  }
  if (state.spin_charge != 0) add(cell_of(static_cast<double>(state.spin_charge) * 5));
  if (state.running_jump || state.dash.low) add(state.running_jump ? 1 : 2);
  // All fast falls are alike, unless the ground gives them back.
  add(cell_of(std::max(rising, sim.map().bouncy ? -4.0 : -0.5) * 2.5 / coarseness + 0.6));
  add(action_group(state.action));
  // A hatch or a ladder's top may be usable from only a sliver of its cell.
  add(state.contacts.one_way);
  add((state.contacts.ground ? 1 : 0) | (state.crouched ? 2 : 0) | (jumps ? 4 : 0) |
      (jump_matters && (state.held & button::jump) != 0 ? 8 : 0) |
      (state.wall.lock_left > 0 ? 16 : 0) |
      (state.wall.side != 0 || state.contacts.wall != 0 ? 32 : 0));
  add(state.contacts.ground ? 0 : sim.motor().jumps_left(state));
  if (sim.terrain.has_states) add(sim.world().id);
  if (const int removed = sim.removed_nearby(); removed > 0) add(-std::min(removed, 8));
  if (sim.progress().door != no_marker) add(sim.progress().up_held ? 2 : 1);
  if (!sim.motor().moveset().abilities.empty()) {
    add(state.held & ability_buttons(sim));
    for (const double number : body.memory) add(number != 0);
  }

  const int dashes = state.contacts.ground ? 0 : state.dash.air_dashes_used;
  const double stamina = t.wall.stamina.value_or(0) * sim.terrain.rate;
  const double tired = stamina > 0 ? static_cast<double>(state.wall.stamina_used) / stamina : 0;
  Spent spent{
      static_cast<std::uint8_t>(std::min(2 * dashes + (state.dash.cooldown_left > 1 ? 1 : 0), 255)),
      static_cast<std::uint8_t>(std::min(tired, 1.0) * 3 / coarseness)};
  // The square root keeps small differences apart where little time is left.
  const double time_left = 14 * std::sqrt(sim.world().time_left / sim.terrain.rate) / coarseness;
  spent.time = static_cast<std::uint8_t>(255 - std::min(time_left, 255.0));
  const bool climbs_by_jumps = t.wall_jump.climbs_one_wall && state.jump.kind == JumpKind::wall;
  if ((t.fall.glide_speed || climbs_by_jumps) && !state.contacts.ground && tired == 0) {
    // A glide loses a part of a cell at a time, and jumps up one wall gain as little. Both add up,
    // so the higher of two states in a cell is the better.
    const double rows = body.position.y / (cell * t.tile_size) - off_the_lines;
    const double depth = rows - static_cast<double>(cell_of(rows));
    spent.stamina = static_cast<std::uint8_t>(16 * (state.down > 0 ? depth : 1 - depth));
  }
  return {place_key(sim, cell), time_key(sim, cell), motion, spent};
}

void list_choices(const Simulator& sim, Breadth breadth, std::vector<Choice>& choices) {
  const bool thorough = breadth == Breadth::thorough;
  choices.clear();
  const MotorState& state = sim.body().motor;
  const Tuning& t = sim.motor().tuning(state);
  const Buttons abilities = ability_buttons(sim);
  const Buttons base = (t.run.sprint_speed ? button::run : 0) | (state.held & abilities);
  const bool holding = (state.held & button::jump) != 0;
  const bool jumps = can_jump(sim);
  const bool shapes_rise =
      state.jump.controlled && (own_velocity(state).y < 0 || t.jump.apex_speed > 0);
  const bool glides = t.fall.glide_speed && !state.contacts.ground;

  for (const Buttons direction : directions) {
    choices.push_back({base | direction, holding && jumps});
    if (holding ? shapes_rise || glides : jumps || glides) {
      choices.push_back({base | direction | button::jump, false});
    }
    if (thorough && t.run.sprint_speed && direction != 0) {
      choices.push_back({(base & ~button::run) | direction, false});
    }
    for (Buttons rest = abilities; rest != 0; rest &= rest - 1) {
      const Buttons one = rest & ~(rest - 1);
      const Buttons toggled = (base ^ one) | direction;
      choices.push_back({toggled, (base & one) != 0});
      if ((base & one) != 0 || (direction != 0 && state.contacts.ground)) continue;
      choices.push_back({toggled | button::down, false});
      if (direction == 0) choices.push_back({toggled | button::up, false});
    }
  }
  if (breadth != Breadth::calm && can_dash(sim) && (state.held & button::dash) == 0) {
    add_dashes(t, state.contacts.ground, thorough, base, choices);
  }
  // Each jump up one wall gains so little that, cell by cell, lower states would crowd it out.
  if (t.wall_jump.climbs_one_wall && t.wall_jump.up_speed > 0 && state.wall.jump_side != 0 &&
      !holding) {
    choices.push_back({base | toward(state.wall.jump_side) | button::jump, false, true});
  }
  if (t.carry.enabled && sim.terrain.pushes_crates && (state.held & button::carry) == 0) {
    if (state.contacts.wall != 0 || sim.is_carrying())
      choices.push_back({base | button::carry, false});
    if (sim.is_carrying()) choices.push_back({base | button::carry | button::down, false});
  }
  add_vertical(sim, base, choices);
}

}  // namespace surefoot::reach::detail
