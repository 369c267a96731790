#include <algorithm>
#include <cmath>
#include <glm/gtc/matrix_transform.hpp>

#include "common/level3d.hpp"
#include "common/physics3d.hpp"
#include "playground/art/palette.hpp"
#include "playground/scene.hpp"
#include "playground/scene3d/marks.hpp"
#include "playground/scenes/feel.hpp"
#include "surefoot/motor/settings.hpp"

namespace surefoot::playground {
namespace {

constexpr double boom_metres = 4.5;
constexpr float field_of_view_degrees = 65;

/// Darker as it gets heavier.
glm::vec3 crate_color(double mass) {
  const auto share = static_cast<float>(std::clamp(std::log10(mass) / 3, 0.0, 1.0));
  return glm::mix(glm::vec3(0.9F, 0.62F, 0.26F), glm::vec3(0.22F, 0.08F, 0.04F), share);
}

class Scene3d final : public Scene {
 public:
  Scene3d(Level3d level, std::unique_ptr<Game3d> game, const Tuning& tuning)
      : level_(std::move(level)),
        game_(std::move(game)),
        start_(game_->save()),
        step_rate_(tuning.step_rate),
        max_slope_degrees_(tuning.body.max_slope_degrees) {}

  double step_rate() const override { return step_rate_; }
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
    std::vector<Solid3d> solids = level_solids(frame.alpha);
    add_player(view, glm::distance(camera.eye, to_glm(view.eye)) < game_->state().width, solids);
    painter_.draw(camera, solids,
                  static_cast<float>(std::cos(glm::radians(max_slope_degrees_ + 0.1))));
    draw_marks({level_, *game_, frame, view, camera, third_person_}, canvas);
  }

 private:
  void rewind(const Bytes& snapshot) {
    if (game_->load(snapshot)) events_.clear();
  }

  /// The boom shortens at once for whatever is in the way, and grows back gently.
  Vec3 behind(const View3d& view, double seconds) {
    const Vec3 boom = (view.forward * -1 + Vec3{0, 0.08, 0}) * boom_metres;
    const double room = std::max(game_->clear_fraction(view.eye, boom) - 0.25 / boom_metres, 0.0);
    boom_share_ = std::min(room, room + (boom_share_ - room) * std::exp(-5 * seconds));
    return view.eye + boom * boom_share_;
  }

  Camera3d place_camera(const View3d& view, const Frame& frame) {
    const glm::vec3 eye = to_glm(third_person_ ? behind(view, frame.seconds) : view.eye);
    const glm::quat turn = to_glm(rotation_from_degrees({view.pitch, view.yaw, 0}));
    const float aspect = static_cast<float>(std::max(frame.width, 1)) /
                         static_cast<float>(std::max(frame.height, 1));
    const glm::mat4 lens =
        glm::perspective(glm::radians(field_of_view_degrees), aspect, 0.08F, 2000.0F);
    return {eye, to_glm(view.forward),
            glm::translate(lens * glm::mat4_cast(glm::inverse(turn)), -eye)};
  }

  std::vector<Solid3d> level_solids(double alpha) const {
    std::vector<Solid3d> solids{{.form = Form3d::level, .finish = Finish3d::terrain}};
    const auto add = [&](Finish3d finish, const Pose3d& pose, Vec3 size, glm::vec3 color) {
      solids.push_back(
          {Form3d::cube, finish, to_glm(pose.center), to_glm(pose.rotation), to_glm(size), color});
    };
    for (std::size_t i = 0; i < level_.boxes.size(); ++i) {
      const Box3d& box = level_.boxes[i];
      if (box.mass > 0) add(Finish3d::crate, game_->box(i, alpha), box.size, crate_color(box.mass));
    }
    for (std::size_t i = 0; i < level_.platforms.size(); ++i) {
      add(Finish3d::platform, game_->platform(i, alpha), level_.platforms[i].size,
          {0.08F, 0.42F, 0.52F});
    }
    return solids;
  }

  /// Its capsule, with a visor and a pack to show which way it faces.
  void add_player(const View3d& view, bool shadow_only, std::vector<Solid3d>& solids) const {
    const auto width = static_cast<float>(game_->state().width);
    const auto height = static_cast<float>(game_->state().height);
    const auto eye = static_cast<float>(view.eye.y - view.feet.y);
    const glm::quat turn = to_glm(rotation_from_degrees({0, view.yaw, 0}));
    const auto add = [&](Form3d form, glm::vec3 at, glm::vec3 size, glm::vec3 color) {
      solids.push_back(
          {form, Finish3d::smooth, to_glm(view.feet) + turn * at, turn, size, color, shadow_only});
    };
    const glm::vec3 suit(0.9F, 0.3F, 0.08F);
    const glm::vec3 gear(0.05F, 0.07F, 0.12F);
    add(Form3d::ball, {0, width / 2, 0}, glm::vec3(width), suit);
    add(Form3d::ball, {0, height - width / 2, 0}, glm::vec3(width), suit);
    add(Form3d::tube, {0, height / 2, 0}, {width, height - width, width}, suit);
    add(Form3d::ball, {0, eye - 0.1F * width, -0.25F * width}, width * glm::vec3(0.8F, 0.4F, 0.6F),
        gear);
    add(Form3d::cube, {0, 0.58F * height, 0.48F * width},
        {0.6F * width, 0.26F * height, 0.3F * width}, gear);
  }

  Level3d level_;
  std::unique_ptr<Game3d> game_;
  Bytes start_;
  double step_rate_;
  double max_slope_degrees_;
  Events events_;
  Painter3d painter_;
  std::optional<Status> prepared_;
  bool third_person_ = false;
  double boom_share_ = 1;
};

}  // namespace

SceneResult make_3d_scene(const SceneRequest& request, LoadReport& report) {
  Result<LoadedLevel3d> loaded = app::load_3d(request.level, &report, request.text);
  if (!loaded) return loaded.error();
  Result<std::unique_ptr<Game3d>> game =
      app::start_3d(request.level, loaded->level, request.tuning);
  if (!game) return game.error();
  return std::unique_ptr<Scene>(
      std::make_unique<Scene3d>(std::move(loaded->level), std::move(*game), request.tuning));
}

}  // namespace surefoot::playground
