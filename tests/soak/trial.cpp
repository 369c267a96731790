#include "soak/trial.hpp"

#include <algorithm>
#include <cmath>
#include <string_view>
#include <utility>
#include <variant>

#include "soak/director.hpp"
#include "soak/feel.hpp"
#include "soak/oracle.hpp"
#include "support/random_scene.hpp"
#include "surefoot/game/sync_test.hpp"

namespace surefoot::testing {
namespace {

/// Twenty times the solver's tolerance.
constexpr double overlap_slack = 2e-6;

/// A probe for feel plays on for about 200 steps, so one comes only this often.
constexpr int probe_period = 400;

double distance(Vec2 a, Vec2 b) {
  return std::hypot(a.x - b.x, a.y - b.y);
}

Vec2 middle_of(const Character& character) {
  return (character.bounds().min + character.bounds().max) * 0.5;
}

bool stuck(const Character& character) {
  return character.state().footing.crushed || character.state().footing.embedded;
}

Command mirror_image(Command any) {
  if (auto* knockback = std::get_if<command::Knockback>(&any)) knockback->velocity.x *= -1;
  if (auto* teleport = std::get_if<command::Teleport>(&any)) teleport->position.x *= -1;
  return any;
}

/// One of the two worlds of a trial. `side` is -1 for the mirror image.
struct Play {
  Play(const RandomScene& scene, const Motor& motor, int side)
      : world(*make_world(scene.level, scene.tuning.step_rate, &ids)) {
    for (const Vec2 spawn : scene.spawns) {
      characters.push_back(*Character::spawn(world, motor, spawn));
      CharacterState state = characters.back().state();
      state.motor.facing = static_cast<std::int8_t>(side);
      characters.back().restore(state);
      static_cast<void>(characters.back().apply(world, command::Respawn{}));
      if (scene.solid_characters) static_cast<void>(characters.back().make_solid(world, 1));
    }
    inputs.resize(characters.size());
    events.resize(characters.size());
  }

  LevelColliders ids;
  World world;
  std::vector<Character> characters;
  std::vector<Input> inputs;
  std::vector<Events> events;
};

class Trial {
 public:
  /// If `played` is given, the trial writes itself down in that empty script.
  Trial(const RandomScene& scene, Director& director, Tally& tally, Script* played)
      : scene_(scene),
        motor_(*Motor::make({scene_.tuning}, 1, scene_.tuning.step_rate)),
        play_(scene_, motor_, 1),
        mirror_(mirrored(scene_), motor_, -1),
        director_(director),
        tally_(tally),
        played_(played) {
    if (played_ != nullptr) played_->scene = scene;
    for (const Character& character : play_.characters) {
      moments_.push_back({moment_of(character.state(), motor_)});
      moments_.back().reserve(director.steps() + 1);
    }
  }

  std::string run(int sync_period) {
    for (int step = 1; step <= static_cast<int>(director_.steps()); ++step) {
      const std::optional<GameCommand> due = director_.command(step - 1, play_.characters[0]);
      const bool disturbed = due && apply_to_both(*due);
      const std::vector<Character> before = play_.characters;
      for (std::size_t i = 0; i < before.size(); ++i) {
        play_.inputs[i] = director_.input(step - 1, i);
        mirror_.inputs[i] = mirrored(play_.inputs[i]);
      }
      if (step % sync_period == 0 || disturbed) {
        const Status same =
            sync_step_all(play_.world, play_.characters, play_.inputs, play_.events);
        if (!same) return same.error().message;
        note("sync tests");
      } else {
        step_all(play_.world, play_.characters, play_.inputs, play_.events);
      }
      step_all(mirror_.world, mirror_.characters, mirror_.inputs, mirror_.events);
      if (played_ != nullptr) write_down(due);
      for (std::size_t i = 0; i < before.size(); ++i) {
        const std::string_view broken = check(before[i], i, disturbed);
        if (!broken.empty()) return describe(broken, step, before[i], i);
        count(before[i], i);
        moments_[i].push_back(observe(oracle_, play_.characters[i].state(), motor_, play_.inputs[i],
                                      play_.events[i]));
        moments_[i].back().disturbed = disturbed || (due && i == 0);
      }
      if (const std::string fault = probe(step); !fault.empty()) {
        return "playing on from step " + std::to_string(step) + ": " + fault;
      }
      // Nothing more can be learned from a body that is stuck for good.
      stuck_steps_ = stuck(play_.characters[0]) ? stuck_steps_ + 1 : 0;
      if (stuck_steps_ > 60) break;
    }
    for (std::size_t i = 0; i < moments_.size(); ++i) {
      const std::string fault = check_feel(moments_[i], motor_.tuning(), Place::varied);
      if (!fault.empty()) return "character " + std::to_string(i) + ": " + fault;
    }
    return {};
  }

 private:
  /// Probes now and then, and soon after the rarer states begin. A copy cannot take solid
  /// characters with it.
  std::string probe(int step) {
    constexpr Actions rare = actions(Action::wall_hang, Action::wall_climb, Action::ledge_hang,
                                     Action::ledge_climb, Action::ladder, Action::swim);
    const Moment& last = moments_[0].back();
    const bool inviting = (actions(last.action) & rare) != 0 || last.events.has(EventType::bounce);
    if (scene_.solid_characters || last.stuck ||
        step - last_probe_ < probe_period / (inviting ? 4 : 1)) {
      return {};
    }
    last_probe_ = step;
    note("probes");
    return probe_feel(play_.world, play_.characters[0], last, tally_);
  }

  void note(std::string_view what, bool happened = true) {
    if (!happened) return;
    const auto entry = tally_.find(what);
    ++(entry != tally_.end() ? entry->second : tally_[std::string(what)]);
  }

  void write_down(const std::optional<GameCommand>& due) {
    if (due) played_->commands.push_back({played_->trace.size(), *due});
    played_->inputs.insert(played_->inputs.end(), play_.inputs.begin(), play_.inputs.end());
    std::uint64_t sum = 0;
    for (const Character& character : play_.characters) sum += hash(character.state());
    played_->trace.push_back(static_cast<std::uint32_t>(sum));
  }

  /// Returns true if the command may have moved geometry, or put a body in another place.
  bool apply_to_both(const GameCommand& any) {
    if (const auto* edit = std::get_if<command::SetTile>(&any)) {
      const int mirrored_column = scene_.level.grids[0].width - 1 - edit->column;
      note("edits", play_.world.set_tile(play_.ids.grids[0], edit->column, edit->row, edit->tile) &&
                        mirror_.world.set_tile(mirror_.ids.grids[0], mirrored_column, edit->row,
                                               edit->tile));
      return true;
    }
    const Command& plain = std::get<command::ToPlayer>(any).command;
    note("commands", static_cast<bool>(play_.characters[0].apply(play_.world, plain)));
    static_cast<void>(mirror_.characters[0].apply(mirror_.world, mirror_image(plain)));
    return std::holds_alternative<command::Resize>(plain) ||
           std::holds_alternative<command::Teleport>(plain);
  }

  std::string_view check(const Character& before, std::size_t index, bool disturbed) {
    const Character& now = play_.characters[index];
    const Events& events = play_.events[index];
    const Vec2 moved = now.position() - before.position();
    if (!std::isfinite(moved.x + moved.y + now.velocity().x + now.velocity().y)) return "finite";
    const Character& image = mirror_.characters[index];
    if (distance(now.position(), {-image.position().x, image.position().y}) > 1e-4) {
      return "the mirrored world gives the mirrored trace";
    }
    if (events.has(EventType::embedded) && !disturbed && !scene_.solid_characters) {
      return "embedded only by an edit";
    }
    oracle_.look_along(play_.world, before.state(), now.state(), motor_.tuning());
    if (stuck(now)) return {};

    const double reach = std::abs(moved.x) + std::abs(moved.y) + 0.5;
    const Rect box = now.bounds();
    if (oracle_.overlaps(box, overlap_slack) && !crushing_another(index)) {
      return "never overlapping unless crushed";
    }
    // Recovery from an edit may put a body on either side of a thin wall.
    if (disturbed || stuck(before)) return {};

    const Vec2 middle = middle_of(now);
    const Rect& room = scene_.room;
    const auto in_room = [&](Vec2 p) {
      return p.x > room.min.x && p.x < room.max.x && p.y > room.min.y && p.y < room.max.y;
    };
    if (events.has(EventType::respawn) && !in_room(middle_of(before))) return {};
    const double dt = 1 / scene_.tuning.step_rate;
    const double travel = distance(before.velocity(), {}) * dt;
    const double way_round = reach + 4 + travel;
    if ((in_room(middle_of(before)) && !in_room(middle)) ||
        oracle_.crosses(middle_of(before), middle, way_round)) {
      return "never across a surface";
    }
    const bool may_pass = now.action() == Action::drop || now.action() == Action::ladder ||
                          before.state().footing.dropped != 0 || now.state().motor.down < 0 ||
                          (play_.inputs[index].held & button::down) != 0 ||
                          play_.inputs[index].stick.y < 0 || squeezed_from_above(box);
    if (!may_pass &&
        oracle_.falls_through(before.position(), now.position(), travel, overlap_slack)) {
      return "never through a one-way top";
    }
    const bool hovers = now.action() == Action::fall && moved == Vec2{} &&
                        !oracle_.platform_near() && now.state().motor.zones == 0 &&
                        now.state().motor.jump.sustain_left == 0 && falls_freely_;
    hover_steps_[index] = hovers ? hover_steps_[index] + 1 : 0;
    if (hover_steps_[index] > 10) return "never still and airborne";
    // A platform or character that held the body up may be out of sight a step later.
    const bool was_alone = !std::exchange(platform_was_near_[index], oracle_.platform_near());
    if (was_alone && at_rest(before, index)) {
      note("rests");
      if (distance(moved, {}) > overlap_slack || !now.grounded()) return "at rest stays at rest";
    }
    return {};
  }

  /// A one-way platform lets a body through rather than crush it against a ceiling.
  bool squeezed_from_above(const Rect& box) const {
    return oracle_.platform_near() &&
           oracle_.overlaps({box.min - Vec2{1.5, 1.5}, box.max + Vec2{1.5, -0.1}}, 0);
  }

  bool crushing_another(std::size_t index) const {
    return std::any_of(play_.characters.begin(), play_.characters.end(),
                       [&](const Character& other) {
                         const Rect a = other.bounds();
                         const Rect b = play_.characters[index].bounds();
                         return stuck(other) && a.min.x < b.max.x && b.min.x < a.max.x &&
                                a.min.y < b.max.y && b.min.y < a.max.y;
                       });
  }

  bool at_rest(const Character& before, std::size_t index) const {
    const CharacterState& state = before.state();
    const MotorState& motor = state.motor;
    const Vec2 wanted_size = play_.characters[index].state().size;
    return play_.inputs[index] == Input{} && motor.held == 0 && motor.contacts.ground &&
           motor.action == Action::idle && motor.velocity == Vec2{} && motor.zones == 0 &&
           motor.contacts.ground_velocity == Vec2{} && motor.jump.press_age == 0 &&
           motor.dash.press_age == 0 && motor.retention_left == 0 && !motor.jump_forced &&
           !motor.crouched && state.size == wanted_size && !oracle_.platform_near();
  }

  void count(const Character& before, std::size_t index) {
    const Character& now = play_.characters[index];
    const Contacts& contacts = now.state().motor.contacts;
    note("steps");
    note("slopes", contacts.ground && contacts.ground_normal.x != 0);
    note("one-way edges", contacts.one_way);
    note("carries", before.state().footing.carrier && contacts.ground_velocity != Vec2{});
    note("crushes", play_.events[index].has(EventType::crush));
    note("zones", now.state().motor.zones != 0);
    if (!stuck(now) && oracle_.platform_near() && !before.state().footing.carrier) {
      note("pushes", oracle_.overlaps(before.bounds(), 1e-3));
    }
    if (now.action() != before.action()) note("action " + std::string(name(now.action())));
  }

  std::string describe(std::string_view broken, int step, const Character& before,
                       std::size_t index) const {
    const auto text = [&](Vec2 at) {
      const Vec2 in_room = at - scene_.room.min;
      return "(" + std::to_string(in_room.x) + ", " + std::to_string(in_room.y) + ")";
    };
    const Character& now = play_.characters[index];
    return "step " + std::to_string(step) + ", character " + std::to_string(index) + " of " +
           std::to_string(play_.characters.size()) + ": \"" + std::string(broken) +
           "\" fails, from " + text(before.position()) + " to " + text(now.position()) + " in " +
           std::string(name(now.action())) + "; its image is at " +
           text({-mirror_.characters[index].position().x, mirror_.characters[index].position().y}) +
           " in " + std::string(name(mirror_.characters[index].action()));
  }

  RandomScene scene_;
  Motor motor_;
  Play play_;
  Play mirror_;
  Director& director_;
  Tally& tally_;
  Script* played_;
  Oracle oracle_;
  std::vector<Moments> moments_;  ///< For each character.
  int last_probe_ = 0;
  int stuck_steps_ = 0;
  std::map<std::size_t, int> hover_steps_;
  std::map<std::size_t, bool> platform_was_near_;
  bool falls_freely_ = motor_.tuning().fall.gravity > 1 &&
                       scene_.tuning.fall.gravity_factor > 0.1 &&
                       scene_.tuning.fall.max_speed.value_or(1) > 0.1;
};

}  // namespace

std::string run_trial(std::uint64_t seed, int sync_period, Tally& tally, Script* played) {
  const RandomScene scene = random_scene(seed);
  RandomDirector director(seed, scene);
  return Trial(scene, director, tally, played).run(sync_period);
}

std::string run_trial(const Script& script, int sync_period, Tally& tally, Script* played) {
  ScriptedDirector director(script);
  return Trial(script.scene, director, tally, played).run(sync_period);
}

}  // namespace surefoot::testing
