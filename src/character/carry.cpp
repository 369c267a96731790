// Lifting, carrying and throwing. A load is a rider that is drawn back to the middle of its
// holder's head after each step, so it stays solid, and a low beam can knock it off.
#include <utility>
#include <variant>

#include "base/stick.hpp"
#include "base/text.hpp"
#include "character/body_step.hpp"
#include "motor/make_event.hpp"
#include "motor/step.hpp"

namespace surefoot::detail {
namespace {

/// A load that is further than this many tiles above its holder's head is lost.
constexpr double loosest_hold = 0.5;

/// A thrown character has no control for this many seconds, or it would brake at once.
constexpr double thrown_lock_seconds = 0.25;

/// Returns the way from where the load is to its place on the holder's head.
Vec2 way_to_head(const Driven& holder, const Driven& load) {
  return holder.position - Vec2{0, load.size.y} - load.position;
}

bool is_over_head(const Driven& holder, const Driven& load, double touch) {
  return std::abs(way_to_head(holder, load).x) <
         (holder.size.x + load.size.x) / 2 - touches::resting_gap * touch;
}

}  // namespace

Status order_carrying(WorldData& world, const CharacterState& state, const Command& command) {
  Driven* body = own_body(world, state);
  if (body == nullptr ||
      world.find(state.collider)->collider->source.shape.surface.kind != Kind::solid) {
    return invalid("only a solid character can lift or throw");
  }
  if (const auto* lift = std::get_if<command::Lift>(&command)) {
    if (lift->target &&
        (world.find_body(lift->target) == nullptr || lift->target == state.collider)) {
      return Error{ErrorCode::stale_handle,
                   "the id names no crate or other character of this world"};
    }
    body->body.order = {.type = CarryOrder::Type::lift, .target = lift->target};
    return {};
  }
  const Vec2 velocity = std::get_if<command::Throw>(&command)->velocity;
  if (!(length(velocity) <= fastest_tiles_per_second * world.settings.tile_size)) {
    return invalid("a throw's speed must be at most " + brief_text(fastest_tiles_per_second) +
                   " tiles a second");
  }
  body->body.order = {.type = CarryOrder::Type::release, .velocity = flip_y(velocity, world.down)};
  return {};
}

bool BodyStep::has_lost_its_place(const Driven& load) const {
  const Driven* holder = load.body.holder ? world_.find_body(load.body.holder) : nullptr;
  return holder != nullptr &&
         (!is_over_head(*holder, load, world_.touch) ||
          std::abs(way_to_head(*holder, load).y) > loosest_hold * world_.settings.tile_size);
}

void BodyStep::keep_on_head(Driven& load) {
  Driven* holder = world_.find_body(load.body.holder);
  if (holder == nullptr) {
    load.body.holder = {};
    return;
  }
  const double slack = loosest_hold * world_.settings.tile_size;
  const Vec2 travel = holder->position - holder->previous;
  const Vec2 way = way_to_head(*holder, load);
  const Footing& footing = footing_of(load);
  const bool can_follow =
      is_present(world_, *holder) && !footing.crushed && !footing.embedded &&
      !is_upside_down(load) && !(holder->scratch.takes_part && is_upside_down(*holder)) &&
      std::abs(way.y) <= std::abs(travel.y) + slack &&
      std::abs(way.x) <= std::abs(travel.x) + (holder->size.x + load.size.x) / 2;
  // A character that something has launched goes its own way.
  const bool launched =
      !load.body.is_crate && participant_of(load).state->motor.velocity.y * world_.down < 0;
  if (!can_follow || launched) return release(*holder, load, {});

  if (way.y < 0) sweep_body(load, {0, way.y}, true);
  sweep_body(load, {way.x, 0}, true);
  sweep_body(load, {0, way_to_head(*holder, load).y}, true);
  if (has_lost_its_place(load)) return release(*holder, load, {});
  come_to_rest(load);
}

/// Stops a load, and lets it find the head that it stands on.
void BodyStep::come_to_rest(Driven& load) {
  Solver solver = solver_for(load, footing_of(load));
  solver.view.pass_one_way = true;
  Contacts contacts;
  solver.find_ground(contacts);
  load.scratch.speed = 0;
  if (load.body.is_crate) {
    load.body.crate.velocity = {};
    load.body.crate.contacts = contacts;
    return;
  }
  MotorState& motor = participant_of(load).state->motor;
  motor.velocity = {};
  motor.contacts = contacts;
}

void BodyStep::lift_or_throw(Driven& holder) {
  const Participant participant = participant_of(holder);
  const CharacterState& state = *participant.state;
  const Tuning::Carry& tuning = participant.motor->in_force(state.motor.modifier).tuning.carry;
  CarryOrder order = std::exchange(holder.body.order, {});
  Driven* load = world_.find_body(holder.body.load);
  if (load != nullptr && (!is_present(world_, *load) || is_turned(holder))) {
    release(holder, *load, {});
    load = nullptr;
  }
  if (load == nullptr) holder.body.load = {};

  const double facing = state.motor.facing;
  if (order.type == CarryOrder::Type::none && tuning.enabled && holder.scratch.pressed_carry) {
    order.type = load != nullptr ? CarryOrder::Type::release : CarryOrder::Type::lift;
    const bool gently = (participant.input->held & button::down) != 0 ||
                        dominant_direction(*participant.input).y <= -stick_threshold;
    const double own_speed = state.motor.velocity.x + state.motor.contacts.ground_velocity.x;
    if (!gently) order.velocity = {own_speed + facing * tuning.throw_speed, -tuning.throw_up_speed};
  }

  if (order.type == CarryOrder::Type::release && load != nullptr) {
    if (order.velocity == Vec2{} && load->scratch.takes_part) put_down(holder, *load, facing);
    release(holder, *load, order.velocity);
  } else if (order.type == CarryOrder::Type::lift && load == nullptr && !is_turned(holder)) {
    if (Driven* target = world_.find_body(order.target)) lift(holder, *target);
    if (!order.target) lift_ahead(holder, participant);
  }
}

/// Lifts the highest body that is within reach and has room to come up.
void BodyStep::lift_ahead(Driven& holder, const Participant& participant) {
  const MotorState& motor = participant.state->motor;
  double reach = participant.motor->in_force(motor.modifier).tuning.carry.reach;
  {
    Solver solver = solver_for(holder, footing_of(holder));
    const SweepHit wall = solver.view.sweep(solver.box, {motor.facing * reach, 0});
    // Ground that rises ahead is no wall.
    if (wall && -wall.normal.y < solver.view.floor_normal) reach *= wall.time;
  }
  const Nearby ahead = bodies_ahead(holder.character_box(), pusher_of(holder), motor.facing, reach);
  for (std::size_t i = ahead.count; i > 0; --i) {
    if (lift(holder, *ahead.bodies[i - 1])) return;
  }
}

/// Takes the load straight up and then across. Returns false, with nothing changed, if it cannot.
bool BodyStep::lift(Driven& holder, Driven& load) {
  const auto is_free = [&](Driven& body) {
    if (!body.scratch.takes_part || body.body.absent || body.body.holder) return false;
    return !is_upside_down(body) && !footing_of(body).crushed && !footing_of(body).embedded;
  };
  if (!is_free(holder) || !is_free(load) || load.body.load) return false;

  Solver solver = solver_for(load, footing_of(load));
  solver.view.pass_one_way = true;
  const Vec2 way = way_to_head(holder, load);
  const Vec2 head = solver.box.feet + way;
  if (way.y < 0) solver.nudge({0, way.y});
  solver.nudge({way.x, 0});
  if (way.y > 0) solver.nudge({0, way.y});
  const Vec2 missed = solver.box.feet - head;
  const double slack = touches::resting_gap * world_.touch;
  if (std::abs(missed.y) > slack ||
      std::abs(missed.x) >= (holder.size.x + load.size.x) / 2 - slack) {
    return false;
  }

  move_to(load, solver);
  // It appears there at once, and sweeps nobody aside on the way.
  load.previous = load.position;
  holder.body.load = world_.id_of(load.collider);
  load.body.holder = world_.id_of(holder.collider);
  if (!load.body.is_crate) interrupt(participant_of(load).state->motor);
  come_to_rest(load);
  report(EventType::lifted, holder, load, 0);
  return true;
}

/// Slides the load forward off the head, from where it falls.
void BodyStep::put_down(Driven& holder, Driven& load, double facing) {
  const double clear_x = holder.position.x + facing * (holder.size.x + load.size.x) / 2;
  sweep_body(load, {clear_x - load.position.x, 0}, true);
  load.previous = load.position;
  footing_of(load).carrier = {};
  come_to_rest(load);
}

void BodyStep::release(Driven& holder, Driven& load, Vec2 velocity) {
  holder.body.load = {};
  load.body.holder = {};
  report(EventType::released, holder, load, length(velocity));
  if (velocity == Vec2{} || !load.scratch.takes_part) return;
  // It leaves the head at once, so that it neither brakes there nor is carried any further.
  footing_of(load).carrier = {};
  if (load.body.is_crate) {
    load.body.crate.velocity = velocity;
    load.body.crate.contacts = {};
    return;
  }
  const Participant thrown = participant_of(load);
  const double fastest = fastest_tiles_per_second * world_.settings.tile_size / 2;
  const Vec2 bounded{clamped(velocity.x, -fastest, fastest),
                     clamped(velocity.y, -fastest, fastest)};
  const command::Knockback knockback{flip_y(bounded, world_.down), thrown_lock_seconds};
  static_cast<void>(apply_to_motor(*thrown.motor, thrown.state->motor, knockback));
}

void BodyStep::report(EventType type, const Driven& holder, const Driven& load, double value) {
  const Event event = make_event(type, {.tag = surface_of(load).tag,
                                        .value = value,
                                        .collider = world_.id_of(load.collider),
                                        .other = world_.id_of(holder.collider)});
  for (const Driven* body : {&holder, &load}) {
    if (body->scratch.participant == BodyScratch::nobody) continue;
    if (Events* events = participant_of(*body).events) events->add(event);
  }
}

}  // namespace surefoot::detail
