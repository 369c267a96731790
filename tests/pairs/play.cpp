#include "pairs/play.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "soak/feel.hpp"
#ifdef SUREFOOT_TEST_BOX2D
#include "surefoot/box2d/game.hpp"
#endif

namespace surefoot::testing {
namespace {

/// In tiles. A surface this near to the body is at hand.
constexpr double touch_reach = 0.1;
/// Box2D cannot go back, so each probe replays the scene. A scene probes this many launches.
constexpr int most_launches_probed = 3;

struct Cue {
  Input input{};
  std::optional<GameCommand> command{};
};

std::vector<Cue> cues_of(const std::vector<Phase>& script) {
  std::vector<Cue> cues;
  for (const Phase& phase : script) {
    for (int step = 0; step < phase.steps; ++step) {
      cues.push_back(
          {{.held = phase.held, .stick = phase.stick}, step == 0 ? phase.command : std::nullopt});
    }
  }
  return cues;
}

/// Runs a game beside a plain copy of its level, in which the oracles look.
template <class AnyGame>
class Run {
 public:
  Run(const ScriptedScene& scene, double overlap_slack)
      : scene_(scene),
        overlap_slack_(overlap_slack),
        game_(*AnyGame::make(GameSetup{{scene.level}, {{scene.tuning}}})),
        world_(*make_world(scene.level, scene.tuning.step_rate, &ids_)) {
    record({}, {}, game_.character().state());
  }

  /// Steps without the oracles, to reach the state that a probe starts from.
  void skip(std::span<const Cue> cues) {
    for (const Cue& cue : cues) advance(cue);
  }

  void step(const Cue& cue) {
    const CharacterState before = game_.character().state();
    const Events events = advance(cue);
    record(cue, events, before);
    if (!playback.fault.empty() || cue.command || events.has(EventType::respawn)) return;
    playback.fault = check_geometry(before, cue.input);
    if (!playback.fault.empty()) {
      playback.fault += ", at step " + std::to_string(playback.moments.size() - 1);
    }
  }

  const Tuning& tuning() const { return game_.character().motor().tuning(); }

  Playback playback;

 private:
  Events advance(const Cue& cue) {
    if (cue.command) {
      if (const Status given = game_.apply(*cue.command); !given) {
        playback.fault = given.error().message;
      }
      if (const auto* edit = std::get_if<command::SetTile>(&*cue.command)) {
        static_cast<void>(
            world_.set_tile(ids_.grids.at(edit->grid), edit->column, edit->row, edit->tile));
      }
    }
    world_.step();
    return game_.step(cue.input);
  }

  void record(const Cue& cue, const Events& events, const CharacterState& before) {
    const auto& character = game_.character();
    const CharacterState& state = character.state();
    oracle_.look_along(world_, before, state, tuning());
    Moment moment = observe(oracle_, state, character.motor(), cue.input, events);
    moment.disturbed = cue.command.has_value();
    const Vec2 motion = scene_.place_velocity * (1 / scene_.tuning.step_rate);
    moment.place_motion = Vec3{motion.x, motion.y, 0};
    playback.moments.push_back(moment);
    playback.gravity.push_back(state.motor.down);

    const Rect box = character.bounds();
    const Vec2 reach{touch_reach, touch_reach};
    std::array<Overlap, 8> found{};
    const std::size_t count =
        world_.overlap({box.min - reach, box.max + reach}, found, {.kinds = all_kinds});
    std::uint32_t tags = 0;
    for (const Overlap& each : std::span(found).first(std::min(count, found.size()))) {
      tags |= each.surface.tag;
    }
    playback.tags_touched.push_back(tags);
  }

  std::string check_geometry(const CharacterState& before, const Input& input) const {
    const CharacterState& now = game_.character().state();
    if (now.footing.crushed || now.footing.embedded) return "the body is crushed or embedded";
    if (oracle_.overlaps(game_.character().bounds(), overlap_slack_))
      return "the body overlaps a solid";
    const Vec2 to_middle{0, -now.motor.down * now.size.y / 2};
    if (oracle_.crosses(before.position + to_middle, now.position + to_middle, 1)) {
      return "the body crosses a surface";
    }
    const bool asks_down = (input.held & button::down) != 0 || input.stick.y < 0;
    if (!asks_down && before.footing.dropped == 0 &&
        oracle_.falls_through(before.position, now.position, 0, overlap_slack_)) {
      return "the body falls through a one-way top";
    }
    return {};
  }

  const ScriptedScene& scene_;
  double overlap_slack_;
  AnyGame game_;
  LevelColliders ids_;
  World world_;
  Oracle oracle_;
};

template <class AnyGame>
Playback play_as(const ScriptedScene& scene, double overlap_slack) {
  const std::vector<Cue> cues = cues_of(scene.script);
  Run<AnyGame> run(scene, overlap_slack);
  for (const Cue& cue : cues) run.step(cue);
  Playback& result = run.playback;
  const Moments& moments = result.moments;
  if (result.fault.empty()) result.fault = check_feel(moments, run.tuning(), scene.place);

  const auto play_on_from = [&](std::size_t step) -> PlayOn {
    return [&, step](std::span<const Input> inputs) {
      Run<AnyGame> again(scene, overlap_slack);
      again.skip(std::span(cues).first(step));
      again.playback.moments = {moments[step]};
      for (const Input& input : inputs) again.step({input});
      return again.playback.moments;
    };
  };
  const auto note = [&](std::size_t step, const std::string& fault) {
    if (!result.fault.empty() || fault.empty()) return;
    result.fault = "playing on from step " + std::to_string(step) + ": " + fault;
  };
  std::size_t phase_end = 0;
  for (const Phase& phase : scene.script) {
    phase_end += static_cast<std::size_t>(phase.steps);
    note(phase_end, check_can_move(play_on_from(phase_end), run.tuning()));
  }
  int launches = 0;
  for (std::size_t step = 3; step + 10 < moments.size() && launches < most_launches_probed;
       ++step) {
    const double climbing = std::max(scene.tuning.ladder.speed, scene.tuning.swim.speed);
    if (moments[step].velocity.y <= climbing || moments[step - 1].velocity.y > climbing) continue;
    ++launches;
    // The press comes just before the launch, just after it, and once a lock or dash has ended.
    for (const std::size_t from : {step - 3, step, step + 10}) {
      note(from, check_press_keeps_launch(play_on_from(from), moments[from].input, run.tuning(),
                                          &result.launches_compared));
    }
  }
  return result;
}

}  // namespace

std::vector<BodyKind> body_kinds() {
#ifdef SUREFOOT_TEST_BOX2D
  return {BodyKind::kinematic, BodyKind::box2d};
#else
  return {BodyKind::kinematic};
#endif
}

std::ostream& operator<<(std::ostream& out, BodyKind body) {
  return out << (body == BodyKind::kinematic ? "kinematic" : "box2d");
}

Playback play(const ScriptedScene& scene, [[maybe_unused]] BodyKind body) {
#ifdef SUREFOOT_TEST_BOX2D
  // Box2D lets shapes sink into each other by a few times its slop of 5 mm.
  constexpr double rigid_overlap = 0.02;
  if (body == BodyKind::box2d) return play_as<box2d::Game>(scene, rigid_overlap);
#endif
  constexpr double kinematic_overlap = 2e-6;
  return play_as<Game>(scene, kinematic_overlap);
}

}  // namespace surefoot::testing
