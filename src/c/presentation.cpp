// Animators and cameras.
#include "surefoot/game/presentation.hpp"

#include "c/conversions.hpp"
#include "c/handles.hpp"
#include "surefoot/motor/presets.hpp"

using namespace surefoot;
using namespace surefoot::c;

struct surefoot_animator final : Object {
  static constexpr const char* noun = "animator";
  explicit surefoot_animator(Animator made) : value(std::move(made)) {}
  Animator value;
};

struct surefoot_camera final : Object {
  static constexpr const char* noun = "camera";
  explicit surefoot_camera(const FollowCamera& made) : value(made) {}
  FollowCamera value;
};

namespace {

static_assert(same(SUREFOOT_PART_UPPER, BodyPart::upper) &&
              same(SUREFOOT_PART_WHOLE, BodyPart::whole));

surefoot_animation_style default_style() {
  auto style = blank<surefoot_animation_style>();
  style.moving_speed = unset;
  return style;
}

AnimationStyle style_from(const surefoot_animation_style& given) {
  if (given.preset != nullptr) take(preset(given.preset));
  AnimationStyle style = presentation(text_or_empty(given.preset)).animation;
  if (given.clip_count > SUREFOOT_ACTION_CUSTOM + 1)
    fail(SUREFOOT_INVALID, "there are more clips than actions");
  const auto clips = need_array(given.clips, given.clip_count, "clips");
  for (std::size_t i = 0; i < clips.size(); ++i) {
    if (clips[i] == nullptr) continue;
    const auto action = static_cast<Action>(i);
    std::erase_if(style.clips, [&](const ActionClip& each) { return each.action == action; });
    style.clips.push_back({action, clips[i]});
  }
  if (given.dead_clip != nullptr) style.dead_clip = given.dead_clip;
  style.moving_speed = unless_unset(given.moving_speed).value_or(style.moving_speed);
  return style;
}

surefoot_camera_settings default_camera() {
  const CameraSettings own;
  return {.struct_size = sizeof(surefoot_camera_settings),
          .above = own.above,
          .ahead = own.ahead,
          .ahead_rate = own.ahead_rate,
          .follow_rate = own.follow_rate,
          .dead_zone = to_c(own.dead_zone),
          .ignore_jumps = flag_to_c(own.ignore_jumps),
          .margin = own.margin,
          .headroom = own.headroom,
          .turn_rate = own.turn_rate};
}

CameraSettings camera_from(const surefoot_camera_settings& given) {
  need_finite(given.above + given.ahead, "above and ahead");
  for (const double number : {given.ahead_rate, given.follow_rate, given.turn_rate, given.margin,
                              given.headroom, given.dead_zone.x, given.dead_zone.y}) {
    if (!(number >= 0))
      fail(SUREFOOT_INVALID, "a camera's rates, margins and dead zone must be 0 or more");
  }
  return {.above = given.above,
          .ahead = given.ahead,
          .ahead_rate = given.ahead_rate,
          .follow_rate = given.follow_rate,
          .dead_zone = from_c(given.dead_zone),
          .ignore_jumps = given.ignore_jumps != 0,
          .margin = given.margin,
          .headroom = given.headroom,
          .turn_rate = given.turn_rate};
}

}  // namespace

surefoot_status surefoot_animation_style_defaults(surefoot_animation_style* style,
                                                  size_t struct_size) {
  return give_defaults(__func__, style, struct_size, default_style());
}

surefoot_status surefoot_animator_create(const surefoot_animation_style* style,
                                         surefoot_animator** animator) {
  return guarded(__func__, [&] {
    const surefoot_animation_style given =
        style != nullptr ? need_sized(style, "style") : default_style();
    Animator made(style_from(given), lines_of(text_or_empty(given.lower_clips)),
                  lines_of(text_or_empty(given.upper_clips)));
    hand_out(animator, std::make_shared<surefoot_animator>(std::move(made)));
  });
}

surefoot_status surefoot_animator_update(surefoot_animator* animator,
                                         const surefoot_character* character,
                                         const surefoot_input* input) {
  return guarded(__func__, [&] {
    const auto shown = find(character);
    const Character& own = shown->read();
    find(animator)->value.update(own.motor(), own.state().motor, from_c(need(input, "input")),
                                 shown->events());
  });
}

surefoot_status surefoot_animator_play(surefoot_animator* animator, int32_t part, const char* clip,
                                       double seconds) {
  return guarded(__func__, [&] {
    if (!(seconds >= 0)) fail(SUREFOOT_INVALID, "seconds must be 0 or more");
    find(animator)->value.play(need_enum(part, BodyPart::whole, "part"), need_text(clip, "clip"),
                               seconds);
  });
}

surefoot_status surefoot_animator_get_track(const surefoot_animator* animator, int32_t part,
                                            surefoot_track* track) {
  return guarded(__func__, [&] {
    const auto found = find(animator);
    const bool upper = need_enum(part, BodyPart::upper, "a track's part") == BodyPart::upper;
    const Track& own = upper ? found->value.upper() : found->value.lower();
    need_sized(track, "track") = {sizeof *track, own.clip.c_str(), own.seconds,
                                  flag_to_c(own.changed), flag_to_c(found->value.mirrored())};
  });
}

surefoot_status surefoot_camera_settings_defaults(surefoot_camera_settings* settings,
                                                  size_t struct_size) {
  return give_defaults(__func__, settings, struct_size, default_camera());
}

surefoot_status surefoot_camera_create(const surefoot_camera_settings* settings, double tile_size,
                                       int32_t y_up, surefoot_camera** camera) {
  return guarded(__func__, [&] {
    take(World::make({.tile_size = tile_size}));
    const CameraSettings chosen =
        camera_from(settings != nullptr ? need_sized(settings, "settings") : default_camera());
    hand_out(camera, std::make_shared<surefoot_camera>(FollowCamera(chosen, tile_size, y_up != 0)));
  });
}

surefoot_status surefoot_camera_set_view_size(surefoot_camera* camera, double width,
                                              double height) {
  return guarded(__func__, [&] {
    if (width < 0 || height < 0) fail(SUREFOOT_INVALID, "the view's size is negative");
    find(camera)->value.set_view_size(need_vector(width, height, "the view's size"));
  });
}

surefoot_status surefoot_camera_set_bounds(surefoot_camera* camera, const surefoot_rect* bounds) {
  return guarded(__func__, [&] {
    find(camera)->value.set_bounds(bounds != nullptr ? std::optional(box_from(bounds, "bounds"))
                                                     : std::nullopt);
  });
}

surefoot_status surefoot_camera_follow(surefoot_camera* camera, const surefoot_character* character,
                                       double alpha, double frame_seconds) {
  return guarded(__func__, [&] {
    const auto followed = find(character);
    const Character& own = followed->read();
    need_finite(alpha + frame_seconds, "alpha and frame_seconds");
    find(camera)->value.follow(own.drawn_position(alpha), own.state().motor, frame_seconds);
  });
}

surefoot_status surefoot_camera_snap(surefoot_camera* camera, const surefoot_character* character) {
  return guarded(__func__, [&] {
    const auto followed = find(character);
    find(camera)->value.snap(followed->read().position(), followed->read().facing());
  });
}

surefoot_status surefoot_camera_get_view(const surefoot_camera* camera, surefoot_rect* view,
                                         double* degrees) {
  return guarded(__func__, [&] {
    const auto found = find(camera);
    need(view, "view") = to_c(found->value.view());
    if (degrees != nullptr) *degrees = found->value.degrees();
  });
}
