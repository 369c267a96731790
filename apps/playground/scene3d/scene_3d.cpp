#include <algorithm>
#include <cmath>
#include <glm/gtc/matrix_transform.hpp>

#include "abilities/abilities.hpp"
#include "common/level3d.hpp"
#include "common/physics3d.hpp"
#include "playground/art/palette.hpp"
#include "playground/scene.hpp"
#include "playground/scene3d/marks.hpp"
#include "playground/scene3d/solids.hpp"
#include "playground/scenes/feel.hpp"
#include "playground/session/timeline.hpp"
#include "surefoot/motor/settings.hpp"

namespace surefoot::playground {
namespace {

constexpr double boom_metres = 4.5;
/// The camera keeps this far from walls, which is more than the corners of its near plane need.
constexpr double camera_clearance = 0.22;
/// From behind, the camera looks down by this much more than the view does.
constexpr double boom_tilt_degrees = 18;
constexpr float field_of_view_degrees = 65;

class Scene3d final : public Scene {
 public:
  Scene3d(Level3d level, std::unique_ptr<Game3d> game, const Moveset& moves)
      : level_(std::move(level)),
        game_(std::move(game)),
        start_(game_->save()),
        first_moves_(moves),
        max_slope_degrees_(moves.tuning.body.max_slope_degrees),
        third_person_(moves.tuning.heading.turn_degrees_per_second.has_value()) {}

  double step_rate() const override { return first_moves_.tuning.step_rate; }
  void step(const Input& input) override { events_ = game_->step(input); }
  app::TraceRow row() const override { return app::trace_row(*game_, {}, events_); }

  Status set_tuning(const Tuning& tuning) override {
    Status status = game_->set_tuning(tuning);
    if (status) max_slope_degrees_ = tuning.body.max_slope_degrees;
    return status;
  }
  void restart() override { rewind(start_); }
  Status place(Vec3 feet) override { return game_->apply(command::Teleport3d{feet}); }
  std::any save() const override { return game_->save(); }
  void restore(const std::any& snapshot) override { rewind(std::any_cast<const Bytes&>(snapshot)); }

  Result<Recording3d> recording_3d(const Timeline& timeline) const override {
    const app::Physics3d physics = *app::physics_3d();
    const Result<std::unique_ptr<Game3d>> made = physics.make_game(level_, first_moves_);
    if (!made) return made.error();
    Game3d& game = **made;
    if (const Status loaded = game.load(std::any_cast<const Bytes&>(timeline.start())); !loaded) {
      return loaded.error();
    }
    Recording3d recording = physics.start_recording(game, level_, first_moves_);
    auto due = timeline.commands().begin();
    for (std::size_t step = 0;; ++step) {
      // A 3D scene's timeline holds only these two commands.
      for (; due != timeline.commands().end() && due->step == step; ++due) {
        const auto* retune = std::get_if<command::Retune>(&due->command);
        const Status done = physics.record_command(
            recording, game, retune != nullptr ? GameCommand3d(*retune) : command::Restart{});
        if (!done) return done.error();
      }
      if (step == timeline.length()) return recording;
      physics.record_step(recording, game, timeline.inputs()[step]);
    }
  }

  bool captures_mouse() const override { return true; }
  std::vector<Option> options() override { return {{"Third person (V)", &third_person_}}; }
  bool* third_person() override { return &third_person_; }

  std::vector<Figure> figures(const Tuning& tuning) const override {
    return figures_of(app::measure_any(tuning, {.limits = false}), tuning);
  }
  JumpArcs arcs(const Tuning& tuning) const override {
    return arcs_of(app::measure_any(tuning, {.limits = false}), tuning);
  }

  void draw(const Frame& frame, Canvas& canvas) override {
    if (!prepared_) prepared_ = painter_.prepare(level_);
    if (!*prepared_) {
      const Vec2 middle{frame.width / 2.0, frame.height / 2.0};
      return canvas.text(middle, prepared_->error().message, ink::thorn);
    }
    const View3d view = game_->view(frame.alpha, frame.look);
    const Camera3d camera = place_camera(view, frame);
    std::vector<Solid3d> solids = level_solids(level_, *game_, frame.alpha);
    add_player(game_->state(), view,
               glm::distance(camera.eye, to_glm(view.eye)) < game_->state().width, solids);
    painter_.draw(camera, solids,
                  static_cast<float>(std::cos(glm::radians(max_slope_degrees_ + 0.1))));
    draw_marks({level_, *game_, frame, view, camera, third_person_,
                example::hook_3d(first_moves_, game_->state().memory)},
               canvas);
  }

 private:
  void rewind(const Bytes& snapshot) {
    if (game_->load(snapshot)) events_.clear();
  }

  /// The boom shortens at once for whatever is in the way, and grows back gently.
  Vec3 behind(Vec3 head, const Rotation& turn, double seconds) {
    const Vec3 boom = rotated(turn, {0, 0, boom_metres});
    const auto free_share = [&](Vec3 aside) {
      return game_->clear_fraction(head, boom + rotated(turn, aside * camera_clearance));
    };
    // One ray could graze a wall, and leave a corner of the picture inside it.
    const double clear = std::min({free_share({}), free_share({2, 0, 0}), free_share({-2, 0, 0}),
                                   free_share({0, 2, 0}), free_share({0, -2, 0})});
    const double room = std::max(clear - camera_clearance / boom_metres, 0.0);
    boom_share_ = std::min(room, room + (boom_share_ - room) * std::exp(-5 * seconds));
    return head + boom * boom_share_;
  }

  Camera3d place_camera(const View3d& view, const Frame& frame) {
    const double pitch =
        third_person_ ? std::max(view.pitch - boom_tilt_degrees, -89.0) : view.pitch;
    const Rotation rotation = rotation_from_degrees({pitch, view.yaw, 0});
    const glm::vec3 eye =
        to_glm(third_person_ ? behind(view.eye, rotation, frame.seconds) : view.eye);
    const glm::quat turn = to_glm(rotation);
    const float aspect = static_cast<float>(std::max(frame.width, 1)) /
                         static_cast<float>(std::max(frame.height, 1));
    const glm::mat4 lens =
        glm::perspective(glm::radians(field_of_view_degrees), aspect, 0.08F, 2000.0F);
    return {eye, to_glm(rotated(rotation, {0, 0, -1})),
            glm::translate(lens * glm::mat4_cast(glm::inverse(turn)), -eye)};
  }

  Level3d level_;
  std::unique_ptr<Game3d> game_;
  Bytes start_;
  Moveset first_moves_;
  double max_slope_degrees_;
  Events events_;
  Painter3d painter_;
  std::optional<Status> prepared_;
  bool third_person_;
  double boom_share_ = 1;
};

}  // namespace

SceneResult make_3d_scene(const SceneRequest& request, LoadReport& report) {
  const Recording3d* recording = request.recording_3d;
  Result<LoadedLevel3d> loaded = recording != nullptr
                                     ? LoadedLevel3d{recording->level}
                                     : app::load_3d(request.level, &report, request.text);
  if (!loaded) return loaded.error();
  if (const Status suits = app::check_plugin_suits_3d(); !suits) {
    report.warnings.push_back(suits.error().message + ", so the plugin does nothing here");
  }
  Result<Moveset> moves =
      recording != nullptr ? recording->moves : app::moveset_3d(request.tuning, request.abilities);
  if (!moves) return moves.error();
  moves->tuning = request.tuning;
  Result<std::unique_ptr<Game3d>> game = app::start_3d(request.level, loaded->level, *moves);
  if (!game) return game.error();
  auto scene = std::make_unique<Scene3d>(std::move(loaded->level), std::move(*game), *moves);
  if (recording != nullptr && !recording->start.empty()) scene->restore(recording->start);
  return std::unique_ptr<Scene>(std::move(scene));
}

}  // namespace surefoot::playground
