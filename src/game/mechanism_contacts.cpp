// Stomping, breaking and crumbling: what a player's body does to the geometry that it meets.
#include <algorithm>
#include <utility>

#include "character/kinematic_body.hpp"
#include "character/orientation.hpp"
#include "game/mechanisms.hpp"
#include "motor/step.hpp"

namespace surefoot::detail {
namespace {

/// A body touches what is within this many tiles of it. It is wide enough for a Box2D body's skin.
constexpr double contact_tiles = 0.02;
/// Feet that began a step this many tiles below an enemy's top still come down on it.
constexpr double stomp_allowance_tiles = 0.25;
/// A slanted face is part of an enemy's top if it is no steeper than 60 degrees.
constexpr double least_stomp_normal = 0.5;

/// A shape, a platform or one cell of a grid.
struct Part {
  PartKey key = 0;
  const Mechanism* mechanism = nullptr;
  const Surface* surface = nullptr;
  Cell cell{};
  Rect bounds{};  ///< In the frame whose y points the way that the body falls, like `piece`.
  const Piece* piece = nullptr;  ///< The piece of it that was met.
};

/// One player's meeting with the mechanisms of its level, in one step. The body's state is in its
/// own frame meanwhile.
class Meeting {
 public:
  Meeting(const GameData& data, GameState& state, Actor& player, const Prepared& prepared,
          CharacterState& body)
      : data_(data),
        state_(state),
        level_(player.progress.level),
        world_(WorldAccess::data(state.worlds[level_])),
        prepared_(prepared),
        body_(body),
        events_(player.body_events),
        down_(body.motor.down),
        frame_(body),
        box_(Box{flip_y(body.position, down_), body.size.x / 2, body.size.y}.bounds()),
        reach_(contact_tiles * world_.settings.tile_size) {}

  void run() {
    const bool dashing = body_.motor.dash.steps_left > 0;
    if (const Event* bump = events_.find(EventType::bump)) {
      const double speed = bump->value;
      const bool broke =
          break_parts(beyond({0, -1}), dashing ? &Breaks::dash : &Breaks::head, &Breaks::head);
      if (broke && dashing) dash_on({0, -speed});
    }
    if (const Event* wall = events_.find(EventType::wall); wall != nullptr && dashing) {
      const double side = body_.motor.contacts.wall;
      const double speed = wall->value;
      if (break_parts(beyond({side, 0}), &Breaks::dash, &Breaks::dash)) dash_on({side * speed, 0});
    }
    if (const Event* land = events_.find(EventType::land)) {
      const double speed = land->value;
      const bool broke =
          break_parts(beyond({0, 1}), dashing ? &Breaks::dash : &Breaks::land, &Breaks::land);
      if (broke && dashing) dash_on({0, speed});
    }
    if (body_.motor.contacts.ground || events_.has(EventType::land)) start_crumbling();
    stomp();
  }

 private:
  /// Returns a thin strip that lies across one side of the body.
  Rect beyond(Vec2 side) const {
    Rect strip = box_;
    const auto axis = side.x != 0 ? &Vec2::x : &Vec2::y;
    const double at = side.*axis > 0 ? box_.max.*axis : box_.min.*axis;
    strip.min.*axis = at - reach_;
    strip.max.*axis = at + reach_;
    return strip;
  }

  template <class Visit>
  void for_each_part(const Rect& area, Kinds wanted, const Visit& visit) const {
    View view(world_, down_, body_.mask);
    view.turn_with_body(body_.motor.orientation.turn, false);
    const auto split = [&](const Piece& piece) {
      const Slot& slot = *world_.find(world_.id_of(piece.collider));
      if (slot.role != Role::grid) {
        return visit(Part{collider_key(piece.collider),
                          &slot.collider->source.shape.mechanism,
                          piece.surface,
                          {},
                          view.to_view(world_.bounds_of(slot)),
                          &piece});
      }
      // A piece of a grid is a run of cells in one row.
      const Grid& grid = *(*world_.grids)[slot.place];
      const Rect run = view.to_storage(piece.bounds());
      const Rect within = view.to_storage(area);
      const double inset = touches::gather_margin * world_.touch;
      // A one-way side lies on its cell's edge, and the cell is past it as the body falls.
      const double into = run.min.x == run.max.x ? view.to_storage(Vec2{0, inset}).x : 0;
      const Grid::Span cells =
          into != 0 ? grid.span_of(shifted({run.min, run.min}, {into, inset}))
                    : grid.span_of({{greater(run.min.x, within.min.x) + inset, run.min.y + inset},
                                    {lesser(run.max.x, within.max.x) - inset, run.min.y + inset}});
      for (int column = cells.left; column <= cells.right; ++column) {
        const TileId tile = grid.at(column, cells.top);
        if (tile == 0) continue;
        const Rect cell = grid.cells_box(column, column + 1, cells.top);
        const Rect bounds = view.to_view(Rect{{cell.min.x, run.min.y}, {cell.max.x, run.max.y}});
        visit(Part{cell_key(grid, column, cells.top),
                   &grid.type(tile).source.mechanism,
                   piece.surface,
                   {column, cells.top},
                   bounds,
                   &piece});
      }
    };
    view.visit_overlapping(box_of(area), wanted, PieceVisitor(split));
  }

  bool is_gone(const Part& part) const {
    return state_.changes.find({Change::Type::gone, level_, part.key}) != nullptr;
  }

  void remove(const Part& part) {
    state_.changes.erase({Change::Type::crumbling, level_, part.key});
    state_.changes.set({Change::Type::gone, level_, part.key});
  }

  void report(EventType type, const Part& part, double value = 0) {
    const Vec2 middle = (part.bounds.min + part.bounds.max) * 0.5;
    events_.add(make_event(type, {.tag = part.surface->tag,
                                  .value = value,
                                  .collider = world_.id_of(collider_of(part.key)),
                                  .cell = part.cell,
                                  .point = frame_.to_world(flip_y(middle, down_))}));
  }

  /// Removes the parts in the area that break in either of two ways.
  bool break_parts(const Rect& area, bool Breaks::*way, bool Breaks::*other_way) {
    bool broke = false;
    for_each_part(area, blocking_kinds, [&](const Part& part) {
      const Breaks& breaks = part.mechanism->breaks;
      const bool is_met = part.surface->kind == Kind::solid || area.max.y > box_.max.y;
      if (!(breaks.*way || breaks.*other_way) || !is_met) return;
      // A block that another player has broken in this same step does not stop this one either.
      broke = true;
      if (is_gone(part)) return;
      remove(part);
      report(EventType::block_broken, part);
    });
    return broke;
  }

  /// Gives a dash back the speed that the block which it has broken took.
  void dash_on(Vec2 velocity) {
    MotorState& motor = body_.motor;
    if (velocity.x != 0) {
      motor.velocity.x = velocity.x;
      motor.contacts.wall = 0;
      forget_retained_speed(motor);
    } else {
      motor.velocity.y = velocity.y * down_;
      motor.contacts = {};
    }
  }

  void start_crumbling() {
    for_each_part(beyond({0, 1}), blocking_kinds, [&](const Part& part) {
      const std::optional<Crumbling>& crumbles = part.mechanism->crumbles;
      Change change{Change::Type::crumbling, level_, part.key};
      if (!crumbles || state_.changes.find(change) != nullptr || is_gone(part)) return;
      change.steps = mechanism_steps(crumbles->after, data_.step_rate);
      state_.changes.set(change);
      report(EventType::crumbling, part, crumbles->after);
    });
  }

  /// Whether the feet came down onto the part's top during this step.
  bool came_down_on(const Part& part, Vec2 moved) const {
    const Vec2 relative = moved - part.piece->delta();
    const double allowance = stomp_allowance_tiles * world_.settings.tile_size;
    if (relative.y <= world_.touch) return false;
    if (part.piece->cut != 0 || part.piece->out_x != 0 || part.piece->out_y != 0) {
      const Vec2 way = relative + Vec2{0, allowance};
      Impact impact;
      return sweep_piece(*part.piece, box_of(shifted(box_, -way)), way, world_.touch, impact) &&
             -impact.normal.y >= least_stomp_normal;
    }
    const double depth = box_.max.y - part.bounds.min.y;
    if (depth < 0 || depth - relative.y > allowance) return false;
    // The body was this far back when its feet passed the top.
    const double back = relative.x * lesser(depth / relative.y, 1);
    return box_.max.x - lesser(back, 0) > part.bounds.min.x &&
           box_.min.x - greater(back, 0) < part.bounds.max.x;
  }

  void stomp() {
    const bool walks = body_.motor.contacts.ground && !events_.has(EventType::land);
    if (walks || events_.has(EventType::respawn)) return;
    const Vec2 moved = flip_y(body_.position - body_.previous, down_);
    std::optional<double> rise;
    bool touches_other_hazard = false;
    const Rect hurt = hurt_box(box_of(box_), prepared_.tuning.body.hurt_inset).bounds();
    for_each_part(swept(box_, -moved), kinds(Kind::hazard), [&](const Part& part) {
      const std::optional<double>& height = part.mechanism->stomp_height;
      if (!height || !came_down_on(part, moved)) return;
      // An enemy throws everyone who lands on it in this step, but only the first is credited.
      rise = greater(rise.value_or(0), *height + box_.max.y - part.bounds.min.y);
      if (is_gone(part)) return;
      remove(part);
      report(EventType::stomp, part, moved.y * data_.step_rate);
    });
    if (!rise) return;
    throw_upward(prepared_, body_.motor, speed_for_height(prepared_, *rise));
    invalidate_contacts(body_.footing);
    for_each_part(hurt, kinds(Kind::hazard), [&](const Part& part) {
      touches_other_hazard = touches_other_hazard || !is_gone(part);
    });
    if (!touches_other_hazard) forget_hazards();
  }

  /// Undoes this step's touch of a hazard.
  void forget_hazards() {
    Events kept;
    for (const Event& event : events_) {
      const bool of_zone =
          event.type == EventType::enter_zone || event.type == EventType::leave_zone;
      if (!of_zone || event.zone() != Kind::hazard) kept.add(event);
    }
    events_ = kept;
    const ZoneMemory before = std::exchange(body_.zones, {});
    for (std::size_t i = 0; i < before.count; ++i) {
      if (before.kinds[i] == Kind::hazard) continue;
      body_.zones.kinds[body_.zones.count] = before.kinds[i];
      body_.zones.tags[body_.zones.count++] = before.tags[i];
    }
    body_.motor.zones = static_cast<Kinds>(body_.motor.zones & ~kinds(Kind::hazard));
  }

  const GameData& data_;
  GameState& state_;
  std::uint32_t level_;
  const WorldData& world_;
  const Prepared& prepared_;
  CharacterState& body_;
  Events& events_;
  double down_;
  InOwnFrame frame_;
  Rect box_;
  double reach_;
};

struct GridCell {
  const Grid* grid = nullptr;
  Cell cell{};
};

/// The grid is null if the key names a whole collider.
GridCell find_grid_cell(const WorldData& world, const Slot& slot, PartKey key) {
  if (slot.role != Role::grid) return {};
  const Grid& grid = *(*world.grids)[slot.place];
  const PartKey index = key - cell_key(grid, 0, 0);
  const auto width = static_cast<PartKey>(grid.width);
  return {&grid, {static_cast<int>(index % width), static_cast<int>(index / width)}};
}

}  // namespace

void meet_mechanisms(const GameData& data, GameState& state, std::size_t player, const Motor& motor,
                     CharacterState& body) {
  Actor& actor = state.actors[player];
  if (!data.mechanisms[actor.progress.level].has_removable_parts) return;
  Meeting(data, state, actor, MotorAccess::data(motor).in_force(body.motor.modifier), body).run();
}

bool names_a_part(const WorldData& world, PartKey key, bool whole) {
  const std::uint32_t collider = collider_of(key);
  const Slot* slot =
      collider < world.geometry->slots.size() ? world.find(world.id_of(collider)) : nullptr;
  if (slot == nullptr) return false;
  if (whole || slot->role != Role::grid) return key == collider_key(collider);
  const Grid& grid = *(*world.grids)[slot->place];
  return key >= cell_key(grid, 0, 0) && key < cell_key(grid, 0, grid.height);
}

const Mechanism* mechanism_of(const WorldData& world, PartKey key) {
  const Slot& slot = *world.find(world.id_of(collider_of(key)));
  const auto [grid, cell] = find_grid_cell(world, slot, key);
  if (grid == nullptr) return &slot.collider->source.shape.mechanism;
  const TileId tile = grid->at(cell.column, cell.row);
  return tile != 0 ? &grid->type(tile).source.mechanism : nullptr;
}

bool is_occupied(const GameData& data, const GameState& state, std::uint32_t level, PartKey key) {
  const WorldData& world = WorldAccess::data(state.worlds[level]);
  const Slot& slot = *world.find(world.id_of(collider_of(key)));
  const auto [grid, cell] = find_grid_cell(world, slot, key);
  const Rect bounds = grid != nullptr ? grid->cells_box(cell.column, cell.column + 1, cell.row)
                                      : world.bounds_of(slot);
  const Rect inside = grown(bounds, -touches::embedded_depth * world.touch);
  for (std::size_t i = 0; i < state.characters.size(); ++i) {
    if (state.actors[i].progress.level == level &&
        meets(inside, state.characters[i].character.bounds())) {
      return true;
    }
  }
  return std::ranges::any_of(data.colliders[level].crates, [&](ColliderId id) {
    const Driven* crate = world.find_body(id);
    return crate != nullptr && is_present(world, *crate) && meets(inside, crate->character_box());
  });
}

}  // namespace surefoot::detail
