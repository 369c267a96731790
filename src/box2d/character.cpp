#include "surefoot/box2d/character.hpp"

#include "base/text.hpp"
#include "box2d/character_data.hpp"
#include "world/solver.hpp"

namespace surefoot::detail::on_box2d {
namespace {

Status check_between_steps(const SpaceData& space) {
  if (!space.stepping) return {};
  return invalid("a character cannot be changed between before_step and after_step");
}

Status check_motor(const SpaceData& space, const Motor& motor) {
  const Tuning& tuning = motor.tuning();
  if (Status status =
          detail::check_motor(motor, space.settings.tile_size, space.settings.step_rate);
      !status) {
    return status;
  }
  if (Status status = check_between_steps(space); !status) return status;
  return check_rigid_size(space, {tuning.body.width, tuning.body.height});
}

Status resize_to(CharacterData& c, Vec2 asked) {
  const Tuning& tuning = c.prepared().tuning;
  const Vec2 size = asked != Vec2{} ? asked : Vec2{tuning.body.width, tuning.body.height};
  if (Status status = check_asked_size(asked, tuning.tile_size); !status) return status;
  if (Status status = check_rigid_size(*c.space, size); !status) return status;
  c.state.motor.asked_size = asked;
  c.state.motor.crouched = false;
  c.begin_route(0);
  if (!c.body.resize(size)) return no_room(c.state.position);
  if (c.state.motor.contacts.ground) c.route.find_ground(c.route.ground_slack());
  c.state.position = c.body.position();
  return {};
}

Status carry_out(CharacterData& c, const Command& command) {
  if (const auto* to = std::get_if<command::Teleport>(&command)) {
    if (!to->keep_velocity) c.state.motor.velocity = {};
    interrupt(c.state.motor);
    return c.place(to->position, false);
  }
  if (const auto* to = std::get_if<command::Resize>(&command)) return resize_to(c, to->size);
  if (const auto* point = std::get_if<command::SetRespawnPoint>(&command)) {
    if (Status status = c.space->check_reach(point->position); !status) return status;
  }
  if (std::holds_alternative<command::FlipGravity>(command)) {
    flip_gravity(c.state);
  } else if (std::holds_alternative<command::Respawn>(command)) {
    c.respawn();
  } else {
    return apply_to_motor(MotorAccess::data(c.motor), c.state.motor, command);
  }
  return {};
}

}  // namespace

CharacterData::CharacterData(std::shared_ptr<SpaceData> home, Motor first_motor,
                             const std::optional<b2Filter>& filter)
    : space(std::move(home)),
      motor(std::move(first_motor)),
      rig(engine::create_rig(space->world, filter)),
      around(*space, rig),
      route(*space, around),
      body(*space, around, route, state) {
  space->characters.push_back(this);
  space->by_body[engine::body_key(rig.body)] = this;
}

CharacterData::~CharacterData() {
  std::erase(space->characters, this);
  space->by_body.erase(engine::body_key(rig.body));
  engine::destroy_body(rig.body);
}

void CharacterData::begin_route(double seconds) {
  const Prepared& p = prepared();
  const Tuning::Body& tuning = p.tuning.body;
  const Hull hull{turned(state.position), state.size, tuning.shape == BodyShape::capsule};
  around.look(hull, state.motor.down, p.floor_normal, seconds);
  route.begin(hull, {p.floor_normal, tuning.step_up, tuning.snap, tuning.recovery},
              state.motor.contacts.ground);
}

void CharacterData::set_body(Vec2 feet, Vec2 velocity) {
  const Tuning::Body& tuning = prepared().tuning.body;
  const bool capsule = tuning.shape == BodyShape::capsule;
  if (given.size != state.size || given.capsule != capsule || given.mass != tuning.mass) {
    engine::shape_rig(rig, state.size * (0.5 / space->scale()), capsule, tuning.mass);
  }
  engine::set_position(rig.body, space->to_meters(turned(Hull{feet, state.size}.center())));
  engine::set_velocity(rig.body, turned(velocity) * (1 / space->scale()));
  const engine::Motion now = engine::motion(rig.body);
  given = {now.pose.position, now.velocity, state.size, capsule, tuning.mass};
}

void CharacterData::rest_body() {
  set_body(turned(state.position),
           turned(state.motor.velocity + state.motor.contacts.ground_velocity));
}

void CharacterData::note_contacts() {
  Contacts& contacts = state.motor.contacts;
  contacts = {.ceiling = route.ceiling, .wall = static_cast<std::int8_t>(route.wall)};
  state.footing.carrier = {};
  if (!route.ground) return;
  const ShapeInfo& ground = *route.ground;
  contacts.ground = true;
  contacts.one_way = !route.on_solid;
  contacts.ground_tag = ground.surface.tag;
  contacts.ground_collider = ground.id;
  state.footing.carrier = ground.id;
  contacts.ground_normal = turned(route.ground_normal);
  contacts.ground_velocity = turned(ground.velocity) + Vec2{ground.surface.conveyor, 0};
  contacts.grip = static_cast<float>(ground.surface.grip);
  contacts.bounce = static_cast<float>(ground.surface.bounce);
  contacts.spring = is_spring(ground.surface);
}

Status CharacterData::place(Vec2 position, bool recover) {
  if (Status status = space->check_reach(position); !status) return status;
  state.position = position;
  state.previous = position;
  state.footing = {};
  state.motor.contacts = {};
  route.dropped = {};
  begin_route(0);
  // With no room among the crates either, Box2D will push them aside.
  const double limit = recover ? prepared().tuning.body.recovery : 0;
  if (!route.recover(limit, ObstacleFilter::all) &&
      !(recover && route.recover(limit, ObstacleFilter::immovable))) {
    state.footing.embedded = true;
    return no_room(position);
  }
  if (turned(state.motor.velocity).y >= 0) route.find_ground(space->touch);
  note_contacts();
  state.position = body.position();
  state.previous = state.position;
  return {};
}

void CharacterData::begin_life() {
  state.motor.respawn_point = state.position;
  if (!state.motor.contacts.ground) {
    state.motor.action = Action::fall;
    state.motor.jump.ground_jump_used = true;
  }
  rest_body();
}

void CharacterData::respawn() {
  reset(state.motor);
  state.flow = {};
  state.push = {};
  const auto fits = [&](Vec2 feet) { return static_cast<bool>(place(feet, true)); };
  // A moving body may move away, so a character that is inside nothing else waits there.
  if (!fits(state.motor.respawn_point) &&
      route.overlapping(route.hull, ObstacleFilter::stationary)) {
    place_near_respawn_point(prepared().tuning, state, fits);
  }
  state.motor.jump.ground_jump_used = !state.motor.contacts.ground;
}

}  // namespace surefoot::detail::on_box2d

namespace surefoot::box2d {

using namespace detail::on_box2d;

Character::Character(std::unique_ptr<CharacterData> data) : data_(std::move(data)) {}
Character::Character(Character&& other) noexcept = default;
Character& Character::operator=(Character&& other) noexcept = default;
Character::~Character() = default;

Result<Character> Character::spawn(Space& space, const Tuning& tuning, Vec2 position,
                                   const std::optional<b2Filter>& filter) {
  const Result<Motor> motor =
      Motor::make({tuning}, space.settings().tile_size, space.settings().step_rate);
  if (!motor) return motor.error();
  return spawn(space, *motor, position, filter);
}

Result<Character> Character::spawn(Space& space, const Motor& motor, Vec2 position,
                                   const std::optional<b2Filter>& filter) {
  if (Status status = check_motor(*Access::data(space), motor); !status) return status.error();
  auto data = std::make_unique<CharacterData>(Access::data(space), motor, filter);
  CharacterState& state = data->state;
  state.size = {motor.tuning().body.width, motor.tuning().body.height};
  state.motor.down = space.settings().y_up ? -1 : 1;
  if (Status status = data->place(position, true); !status) return status.error();
  data->begin_life();
  return Character(std::move(data));
}

void Character::set_input(const Input& input) {
  data_->input = input;
}

const Events& Character::events() const {
  return data_->events;
}

Status Character::apply(const Command& command) {
  if (Status status = check_between_steps(*data_->space); !status) return status;
  data_->take_users_changes();
  const CharacterState before = data_->state;
  Status status = carry_out(*data_, command);
  if (!status) data_->state = before;
  data_->rest_body();
  return status;
}

Status Character::set_motor(const Motor& motor) {
  if (Status status = check_motor(*data_->space, motor); !status) return status;
  detail::carry_memory_over(data_->motor.moveset(), motor.moveset(), data_->state.memory);
  data_->motor = motor;
  return {};
}

void Character::set_frozen(bool frozen) {
  data_->frozen = frozen;
}

Rect Character::bounds() const {
  return detail::bounds_of(state());
}

Vec2 Character::drawn_position(double alpha) const {
  return state().previous + (state().position - state().previous) * alpha;
}

double Character::ground_distance() const {
  const Vec2 normal = state().motor.contacts.ground_normal;
  if (!grounded() || normal.x == 0) return 0;
  const Hull hull{{}, state().size, data_->given.capsule};
  const Vec2 up = data_->turned(normal);
  return Side{up, 0, false}.gap(hull) / up.y;
}

const Motor& Character::motor() const {
  return data_->motor;
}

const CharacterState& Character::state() const {
  return data_->state;
}

BodyRef Character::body() const {
  return data_->rig.body;
}

}  // namespace surefoot::box2d
