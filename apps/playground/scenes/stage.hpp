#pragma once

#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "playground/art/hero.hpp"
#include "playground/art/palette.hpp"
#include "playground/art/particles.hpp"
#include "playground/art/terrain.hpp"
#include "playground/scene.hpp"
#include "playground/scenes/mechanism_view.hpp"
#include "playground/scenes/moment.hpp"
#include "surefoot/game/presentation.hpp"

namespace surefoot::playground {

/// All that is seen of a 2D level, and nothing that the simulation depends on. It draws in tiles.
class Stage {
 public:
  Stage(std::vector<LoadedLevel> levels, const std::string& preset);

  void step(const Moment& now, const Input& input);
  void cut();
  void animate(const Moment& now, const Frame& frame);
  void draw(const Moment& now, const Frame& frame, Canvas& canvas);

  /// The level of the last frame.
  const LoadedLevel& loaded() const { return levels_[level_]; }
  const std::vector<LoadedLevel>& levels() const { return levels_; }
  bool has_art() const;
  /// One of the level's images, read when it is first asked for. Null if it cannot be read.
  std::shared_ptr<const Image> image(int index);
  const Rect& view() const { return view_; }
  double pixels_per_tile() const { return pixels_per_tile_; }

 private:
  /// Which of the level's things its own art has drawn in this frame.
  struct Pictured {
    std::vector<bool> markers;
    std::vector<bool> platforms;
    std::vector<bool> crates;
  };

  const Level& level() const { return loaded().level; }
  Vec2 in_tiles(Vec2 point) const { return point * (1 / level().tile_size); }
  Rect in_tiles(const Rect& box) const { return {in_tiles(box.min), in_tiles(box.max)}; }
  Hero& hero(std::size_t id, Role role);

  void enter(std::uint32_t level);
  void celebrate(const Moment& now, const Event& event);
  void aim_camera(const Moment& now, const Frame& frame);
  std::vector<Light> lights(const Moment& now) const;
  std::vector<Terrain> terrain(const Easel& easel, const Moment& now) const;
  void draw_art(const Easel& easel, const Moment& now, double alpha,
                const MechanismView& mechanisms, Pictured& pictured);
  void draw_shapes(const Easel& easel, const MechanismView& mechanisms, bool water) const;
  void draw_movers(const Easel& easel, const Moment& now, double alpha,
                   const MechanismView& mechanisms, const Pictured& pictured) const;
  void draw_markers(const Easel& easel, const Moment& now, const MechanismView& mechanisms,
                    const Pictured& pictured) const;
  void draw_cast(const Easel& easel, const Moment& now);
  void draw_hud(Canvas& canvas, const Moment& now, const Frame& frame) const;

  std::vector<LoadedLevel> levels_;
  detail::FlagColors flag_colors_;
  Presentation look_;
  std::uint32_t level_ = 0;
  std::map<int, std::shared_ptr<const Image>> images_;
  std::optional<World> still_world_;  ///< For the collision overlay of a scene that has no world.
  FollowCamera camera_;
  Rect roamed_{};  ///< The level's bounds, and wherever the player has lately gone past them.
  bool snap_due_ = true;
  bool cut_ = false;
  Rect view_{};
  double pixels_per_tile_ = 1;
  std::map<std::size_t, Hero> heroes_;
  Particles particles_;
  double time_ = 0;
  double since_pickup_ = 10;
};

}  // namespace surefoot::playground
