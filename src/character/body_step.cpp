// The order in which crates and characters step, and what they have in common.
#include "character/body_step.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "base/text.hpp"

namespace surefoot::detail {
namespace {

/// How far one body can lift another in a step, in tiles.
constexpr double highest_lift = 2;

/// A character that is not solid looks for crates this many tiles beyond where its speed takes it.
constexpr double crate_lookout = 1;

double speed_of(const CharacterState& state) {
  return state.motor.freeze_left > 0 ? 0 : state.motor.velocity.x;
}

}  // namespace

void publish(WorldData& world, Driven& body, const CharacterState& state, bool travelled) {
  const Rect box = flip_y(bounds_of(state), world.down);
  const bool on_side = (state.motor.orientation.turn & 1) != 0;
  const Vec2 size = on_side ? Vec2{state.size.y, state.size.x} : state.size;
  body.position =
      body.target = {on_side ? (box.min.x + box.max.x) / 2 : state.position.x, box.min.y};
  // A body that turns sweeps nobody aside.
  if (!travelled || (size != body.size && size == Vec2{body.size.y, body.size.x}))
    body.previous = body.position;
  body.size = size;
  world.reindex(body);
}

void BodyStep::run() {
  const std::span<const std::uint32_t> order = enrol();
  for (auto place = order.rbegin(); place != order.rend(); ++place) {
    Driven& body = world_.driven[*place];
    View view(world_, world_.down, body.scratch.mask);
    view.self = body.collider;
    view.own_box = &body.scratch.start;
    view.own_body = &body;
    const double most = highest_lift * world_.settings.tile_size;
    const SweepHit ceiling = view.sweep(box_of(body.scratch.start), {0, -most});
    body.scratch.headroom = ceiling ? most * ceiling.time : most;
  }
  for (const std::uint32_t place : order) step_body(world_.driven[place]);
  // A holder may have been shoved from under its load since that stepped.
  for (const std::uint32_t place : order) {
    if (has_lost_its_place(world_.driven[place])) keep_on_head(world_.driven[place]);
  }
  for (const std::uint32_t place : order) {
    if (!world_.driven[place].body.is_crate) lift_or_throw(world_.driven[place]);
  }
  step_others();
  for (const std::uint32_t place : order) world_.driven[place].scratch = {};
}

/// Returns the places of the crates and solid characters, in the order in which they step.
std::span<const std::uint32_t> BodyStep::enrol() {
  if (world_.step_order.empty()) return {};
  std::size_t count = 0;
  const auto add = [&](Driven& body) {
    body.scratch.phase = Phase::waiting;
    body.scratch.takes_part = true;
    body.scratch.start = body.character_box();
    body.scratch.carrier = body.body.holder ? body.body.holder : footing_of(body).carrier;
    world_.step_order[count++] = static_cast<std::uint32_t>(&body - world_.driven.data());
  };
  for (std::size_t i = 0; i < participants_.size(); ++i) {
    const std::optional<Participant> participant = participants_.at(i);
    Driven* body = participant ? own_body(world_, *participant->state) : nullptr;
    if (body == nullptr || !is_present(world_, *body) || surface_of(*body).kind != Kind::solid)
      continue;
    expect(!body->scratch.takes_part,
           "two characters share one collider; call make_solid after copying");
    const CharacterState& state = *participant->state;
    publish(world_, *body, state, false);
    body->scratch.participant = static_cast<std::uint32_t>(i);
    body->scratch.mask = state.mask;
    body->scratch.speed = speed_of(state);
    add(*body);
  }
  for (Driven& crate : world_.driven) {
    if (!crate.body.is_crate || world_.switches.is_off(collider_key(crate.collider))) continue;
    crate.scratch.speed = crate.body.crate.velocity.x;
    add(crate);
  }
  const std::span order = std::span(world_.step_order).first(count);
  sort_lowest_first(order);
  return order;
}

/// Side by side on one platform, the one in front goes first and so is out of the way.
void BodyStep::sort_lowest_first(std::span<std::uint32_t> order) {
  const auto key = [&](std::uint32_t place) {
    Driven& body = world_.driven[place];
    const Slot* carrier = world_.find(footing_of(body).carrier);
    const WorldData::Pose pose = carrier != nullptr ? world_.pose_of(*carrier) : WorldData::Pose{};
    const double carried = body.body.is_crate ? body.body.crate.contacts.ground_velocity.x : 0;
    const double drift =
        pose.position.x != pose.previous.x ? pose.position.x - pose.previous.x : carried;
    return std::tuple(height_rank(body.scratch.start, world_.touch), -body.position.x * sign(drift),
                      body.scratch.participant, body.collider);
  };
  std::sort(order.begin(), order.end(),
            [&](std::uint32_t a, std::uint32_t b) { return key(a) < key(b); });
}

/// Steps a body unless it has begun to. One that is about to be shoved steps out of its turn.
void BodyStep::step_body(Driven& body) {
  // The limit keeps the call stack small. Past it, a body waits for its turn and stands like a
  // wall.
  constexpr int most_nested_steps = 4 * longest_chain;
  if (body.scratch.phase != Phase::waiting || nested_steps_ == most_nested_steps) return;
  ++nested_steps_;
  body.scratch.phase = Phase::starting;
  Driven* beneath =
      world_.find_body(body.body.holder ? body.body.holder : footing_of(body).carrier);
  const double resting_gap = touches::resting_gap * world_.touch;
  if (beneath != nullptr && beneath->scratch.takes_part &&
      beneath->scratch.start.min.y >= body.scratch.start.max.y - resting_gap) {
    step_body(*beneath);
    if (beneath->scratch.phase != Phase::stepped) {
      body.scratch.phase = Phase::waiting;
      --nested_steps_;
      return;
    }
  }
  if (!body.body.absent && !is_turned(body)) escape_platform(body);
  if (body.body.is_crate) {
    step_crate(body);
  } else {
    step_solid_character(body);
  }
  if (body.body.holder) keep_on_head(body);
  body.scratch.phase = Phase::stepped;
  --nested_steps_;
}

void BodyStep::step_solid_character(Driven& body) {
  const Participant participant = participant_of(body);
  CharacterState& state = *participant.state;
  const Buttons pressed =
      (participant.input->held & ~state.motor.held) | participant.input->pressed;
  const bool has_control = state.motor.input_lock_left == 0 && state.motor.freeze_left == 0 &&
                           state.motor.knockback_left == 0;
  Driven* holder = world_.find_body(body.body.holder);
  const bool breaks_free =
      state.motor.knockback_left > 0 || (has_control && (pressed & button::jump) != 0);
  if (holder != nullptr && breaks_free) {
    release(*holder, body, {});
    holder = nullptr;
  }
  body.scratch.pressed_carry = has_control && holder == nullptr && (pressed & button::carry) != 0;

  // A character that is carried stands still on its holder's head.
  const AmongBodies among{&body.scratch.start, this};
  step_participant(participant, holder != nullptr ? Input{} : *participant.input, &among);
  if (holder != nullptr) state.motor.held = participant.input->held;
  body.scratch.speed = speed_of(state);
}

/// To a character that is not solid, every body is a platform. So all of them push crates first, in
/// a rehearsal of their steps, and only then step.
void BodyStep::step_others() {
  const auto for_each_other = [&](const auto& visit) {
    for (std::size_t i = 0; i < participants_.size(); ++i) {
      const std::optional<Participant> participant = participants_.at(i);
      if (!participant) continue;
      const Driven* body = own_body(world_, *participant->state);
      if (body == nullptr || !body->scratch.takes_part) visit(*participant);
    }
  };
  const auto is_crate = [](const Driven& driven) { return driven.body.is_crate; };
  if (!world_.step_order.empty() && std::ranges::any_of(world_.driven, is_crate)) {
    for_each_other([&](const Participant& participant) {
      const double reach = std::abs(participant.state->motor.velocity.x) * world_.dt +
                           crate_lookout * world_.settings.tile_size;
      const Rect area = grown(flip_y(bounds_of(*participant.state), world_.down), reach);
      const auto near = [&](const Driven& body) {
        return is_crate(body) && meets(area, body.character_box());
      };
      if (!any_body(area, near)) return;
      CharacterState rehearsed = *participant.state;
      Events unwanted;
      const AmongBodies among{nullptr, this};
      step_character(world_, *participant.motor, rehearsed, *participant.input, unwanted, &among);
    });
  }
  for_each_other([&](const Participant& participant) {
    step_participant(participant, *participant.input, nullptr);
  });
}

void BodyStep::step_participant(const Participant& participant, const Input& input,
                                const AmongBodies* among) {
  Events unwanted;
  Events& events = participant.events != nullptr ? *participant.events : unwanted;
  step_character(world_, *participant.motor, *participant.state, input, events, among);
  if (Driven* body = own_body(world_, *participant.state)) {
    publish(world_, *body, *participant.state, !events.has(EventType::respawn));
  }
}

Footing& BodyStep::footing_of(Driven& body) const {
  return body.body.is_crate ? body.body.crate.footing : participant_of(body).state->footing;
}

bool BodyStep::is_grounded(const Driven& body) const {
  return body.body.is_crate ? body.body.crate.contacts.ground
                            : participant_of(body).state->motor.contacts.ground;
}

bool BodyStep::is_turned(const Driven& body) const {
  return !body.body.is_crate && participant_of(body).state->motor.orientation.turn != 0;
}

bool BodyStep::is_upside_down(const Driven& body) const {
  return is_turned(body) ||
         (!body.body.is_crate && participant_of(body).state->motor.down != world_.down);
}

bool BodyStep::meets_body(const Pusher& pusher, const Driven& other) const {
  const Surface& surface = surface_of(other);
  if (&other == pusher.body || surface.kind != Kind::solid) return false;
  if (pusher.body != nullptr) return bodies_meet(world_, *pusher.body, other);
  return (surface.layers & pusher.mask) != 0;
}

Solver BodyStep::solver_for(const Driven& body, Footing& footing) const {
  const auto for_crate = [&] {
    const Box box{body.position + Vec2{0, body.size.y}, body.size.x / 2, body.size.y};
    return Solver(world_, world_.down, ~0U, box, crate_settings(), footing);
  };
  const auto for_character = [&] {
    const Participant participant = participant_of(body);
    const CharacterState& state = *participant.state;
    const Prepared& p = participant.motor->in_force(state.motor.modifier);
    const Tuning::Body& tuning = p.tuning.body;
    const Box box{flip_y(state.position, state.motor.down), state.size.x / 2, state.size.y};
    return Solver(world_, state.motor.down, state.mask, box,
                  {p.floor_normal, tuning.step_up, tuning.snap, tuning.recovery}, footing);
  };
  Solver solver = body.body.is_crate ? for_crate() : for_character();
  if (!body.body.is_crate) solver.view.facing = participant_of(body).state->motor.facing;
  solver.view.self = body.collider;
  solver.view.own_body = &body;
  solver.view.own_box = &body.scratch.start;
  return solver;
}

void BodyStep::move_to(Driven& body, const Solver& solver) {
  if (body.body.is_crate) {
    body.position = body.target = solver.box.feet - Vec2{0, body.size.y};
    world_.reindex(body);
    return;
  }
  CharacterState& state = *participant_of(body).state;
  state.position = flip_y(solver.box.feet, state.motor.down);
  publish(world_, body, state, true);
}

Vec2 BodyStep::sweep_body(Driven& body, Vec2 way, bool pass_one_way) {
  if (std::abs(way.x) + std::abs(way.y) <= world_.touch) return {};
  const Vec2 before = body.position;
  Solver solver = solver_for(body, footing_of(body));
  solver.view.pass_one_way = pass_one_way;
  solver.nudge(is_upside_down(body) ? flip_y(way, -1) : way);
  move_to(body, solver);
  return body.position - before;
}

}  // namespace surefoot::detail
