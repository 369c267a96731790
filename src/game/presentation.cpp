#include "surefoot/game/presentation.hpp"

#include <array>
#include <numbers>
#include <utility>

#include "base/exact_math.hpp"
#include "motor/fields.hpp"

namespace surefoot {
namespace {

Presentation default_presentation() {
  Presentation look;
  for (std::size_t index = 0; index < detail::enum_count<Action>; ++index) {
    const auto action = static_cast<Action>(index);
    look.animation.clips.push_back({action, std::string(name(action))});
  }
  look.animation.dead_clip = "dead";
  look.animation.moving_speed = 0.25;
  for (const EventType event : {EventType::jump, EventType::land, EventType::dash, EventType::bump,
                                EventType::bounce, EventType::pickup, EventType::goal,
                                EventType::checkpoint, EventType::death, EventType::warp_started}) {
    look.sounds.push_back({event, std::string(name(event)), 0.5});
  }
  return look;
}

Presentation lantern_presentation() {
  constexpr double pixel = 1.0 / 64;
  return {
      .sprite = "hero-0",
      .sprite_layer = 310,
      .animation = {.clips = {{Action::idle, "idle"},
                              {Action::run, "run"},
                              {Action::dash, "run"},
                              {Action::jump, "jump"},
                              {Action::fall, "fall"}},
                    .moving_speed = 20 * pixel},
      .sounds = {{EventType::jump, "jump", 0.5},
                 {EventType::dash, "jump", 0.35, 1.6},
                 {EventType::respawn, "fall", 0.5},
                 {EventType::pickup, "pickup"}},
      .camera = {.above = 55 * pixel, .ahead = 60 * pixel, .ahead_rate = 2.5, .follow_rate = 5},
      .pickups = {.radius = 30 * pixel, .bob_height = 6 * pixel, .bob_rate = 2.2, .sparks = 48}};
}

Presentation climber_presentation() {
  return {.animation = {.clips = {{Action::idle, "idle"},
                                  {Action::run, "move"},
                                  {Action::jump, "jump"},
                                  {Action::fall, "fall"},
                                  {Action::wall_hang, "wallhang"},
                                  {Action::wall_slide, "wallslide"},
                                  {Action::wall_climb, "climb"}},
                        .missing = MissingClip::keep},
          .sounds = default_presentation().sounds};
}

Presentation glider_presentation() {
  return {.animation = {.clips = {{Action::idle, "Idle"},
                                  {Action::run, "Run"},
                                  {Action::jump, "Jump"},
                                  {Action::air_jump, "DoubleJump"},
                                  {Action::fall, "Fall"},
                                  {Action::glide, "Glide"}},
                        .jump_trigger = "Jump",
                        .air_jump_trigger = "DoubleJump",
                        .glide_flag = "IsGliding",
                        .input_value = "horizontalInput"},
          .sounds = default_presentation().sounds,
          .camera = {.above = 2, .ahead = 2}};
}

Presentation runner_presentation() {
  return {.animation = {.clips = {{Action::idle, "Idle"},
                                  {Action::run, "Walk"},
                                  {Action::jump, "Jump"},
                                  {Action::slide, "Slide"},
                                  {Action::crawl, "Slide"},
                                  {Action::crouch, "Slide"},
                                  {Action::wall_slide, "WallSlide"}},
                        .moving_speed = 0.25},
          .sounds = default_presentation().sounds};
}

constexpr std::array<std::pair<std::string_view, Presentation (*)()>, 5> presentations{{
    {"lantern", lantern_presentation},
    {"climber", climber_presentation},
    {"glider", glider_presentation},
    {"glider-shipped", glider_presentation},
    {"runner", runner_presentation},
}};

}  // namespace

double bob(const PickupStyle& style, double seconds) {
  return style.bob_height * detail::sin_degrees(style.bob_rate * seconds * 180 / std::numbers::pi);
}

Presentation presentation(std::string_view preset) {
  for (const auto& [known, make] : presentations) {
    if (known == preset) return make();
  }
  return default_presentation();
}

}  // namespace surefoot
