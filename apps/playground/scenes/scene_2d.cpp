#include "playground/scenes/scene_2d.hpp"

#include "abilities/abilities.hpp"
#include "playground/draw/plane.hpp"
#include "playground/scenes/feel.hpp"
#include "playground/scenes/stage.hpp"

namespace surefoot::playground {

Result<std::vector<LoadedLevel>> load_levels(const SceneRequest& request, LoadReport& report) {
  if (request.text.empty()) return request.level.load(&report);
  const Result<std::optional<Vec3>> spawn = request.level.spawn_point(2);
  if (!spawn) return spawn.error();
  Result<LoadedLevel> loaded = parse_level(request.text, request.level.file);
  if (!loaded) return loaded.error();
  if (const std::optional<Vec3>& feet = *spawn) loaded->level.spawn = {feet->x, feet->y};
  return std::vector<LoadedLevel>{*std::move(loaded)};
}

Result<Moveset> make_moveset(const Tuning& tuning, const std::vector<std::string>& abilities) {
  Moveset moveset{.tuning = tuning};
  for (const std::string& ability : abilities) {
    if (const Status added = example::add_ability(moveset, ability); !added) return added.error();
  }
  return moveset;
}

Result<GameSetup> make_setup(const std::vector<LoadedLevel>& levels, const SceneRequest& request) {
  Result<Moveset> moveset = make_moveset(request.tuning, request.abilities);
  if (!moveset) return moveset.error();
  Result<GameSetup> setup = app::game_setup(levels, *std::move(moveset));
  if (!setup) return setup;
  for (std::uint32_t i = 0; i < setup->levels.size(); ++i) {
    if (setup->levels[i].name == request.start_level) setup->first_level = i;
  }
  return setup;
}

Scene2D::Scene2D(std::vector<LoadedLevel> levels, const std::string& preset)
    : stage_(std::make_unique<Stage>(std::move(levels), preset)) {}

Scene2D::~Scene2D() = default;

app::TraceRow Scene2D::row() const {
  const Actor player = moment().player;
  return app::trace_row(0, {}, player.position, *player.state, player.events);
}

void Scene2D::show_step(const Input& input) {
  stage_->step(moment(), input);
}

void Scene2D::show_cut() {
  stage_->cut();
  Moment now = moment();
  now.player.events.clear();
  stage_->step(now, {});
}

void Scene2D::animate(const Frame& frame) {
  stage_->animate(moment(), frame);
}

void Scene2D::draw(const Frame& frame, Canvas& canvas) {
  stage_->draw(moment(), frame, canvas);
}

std::vector<Figure> Scene2D::figures(const Tuning& tuning) const {
  return figures_of(measure(tuning), tuning);
}

JumpArcs Scene2D::arcs(const Tuning& tuning) const {
  return arcs_of(measure(tuning, {.limits = false}), tuning);
}

Vec2 Scene2D::point_at(Vec2 pixel) const {
  return (stage_->view().min + pixel * (1 / stage_->pixels_per_tile())) *
         stage_->loaded().level.tile_size;
}

void Scene2D::use_level_units(Canvas& canvas) const {
  canvas.set_view(point_at({}), stage_->pixels_per_tile() / stage_->loaded().level.tile_size);
}

const LoadedLevel& Scene2D::loaded() const {
  return stage_->levels()[level_index()];
}

const std::vector<LoadedLevel>& Scene2D::levels() const {
  return stage_->levels();
}

Rect Scene2D::view() const {
  return scaled(stage_->view(), stage_->loaded().level.tile_size);
}

std::shared_ptr<const Image> Scene2D::image(int index) {
  return stage_->image(index);
}

bool Scene2D::has_art() const {
  return stage_->has_art();
}

std::string Scene2D::level_name() const {
  return loaded().level.name;
}

}  // namespace surefoot::playground
