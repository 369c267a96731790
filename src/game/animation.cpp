#include "surefoot/game/animation.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/exact_math.hpp"

namespace surefoot {
namespace {

/// The action that looks most like this one. Every chain ends at `idle`.
Action nearest_action(Action action) {
  switch (action) {
    case Action::sprint:
    case Action::dash:
      return Action::run;
    case Action::air_jump:
    case Action::wall_jump:
    case Action::fall:
      return Action::jump;
    case Action::glide:
    case Action::drop:
    case Action::wall_slide:
    case Action::swim:
    case Action::knockback:
    case Action::custom:
      return Action::fall;
    case Action::slide:
    case Action::crawl:
      return Action::crouch;
    case Action::wall_hang:
      return Action::wall_slide;
    case Action::wall_climb:
    case Action::ledge_hang:
      return Action::wall_hang;
    case Action::ledge_climb:
    case Action::ladder:
      return Action::wall_climb;
    default:
      return Action::idle;
  }
}

/// On the ground the legs go by speed, so that a character who pushes at a wall stands.
Action shown_action(const MotorState& state, double moving_speed) {
  const bool walking =
      state.action == Action::idle || state.action == Action::run || state.action == Action::sprint;
  if (!walking) return state.action;
  if (detail::length(state.velocity) <= moving_speed) return Action::idle;
  return state.action == Action::idle ? Action::run : state.action;
}

bool has_clip(const std::vector<std::string>& clips, const std::string& clip) {
  return !clip.empty() &&
         (clips.empty() || std::find(clips.begin(), clips.end(), clip) != clips.end());
}

/// Null if the sprite should go on as it is.
const std::string* choose_clip(const AnimationStyle& style, const std::vector<std::string>& clips,
                               Action action) {
  for (;; action = nearest_action(action)) {
    for (const ActionClip& named : style.clips) {
      if (named.action != action || named.clip.empty()) continue;
      if (has_clip(clips, named.clip)) return &named.clip;
      if (style.missing == MissingClip::keep) return nullptr;
    }
    if (action == Action::idle) return nullptr;
  }
}

/// How hard the player steers, from 0 to 1. The direction is in the sprite's mirroring.
double horizontal_input(const Input& input) {
  const bool left = (input.held & button::left) != 0;
  const bool right = (input.held & button::right) != 0;
  if (left || right) return left == right ? 0 : 1;
  return std::isfinite(input.stick.x) ? detail::lesser(std::abs(input.stick.x), 1) : 0;
}

}  // namespace

Animator::Animator(AnimationStyle style, std::vector<std::string> lower_clips,
                   std::vector<std::string> upper_clips)
    : style_(std::move(style)),
      lower_{.clips = std::move(lower_clips)},
      upper_{.clips = std::move(upper_clips)} {
  using Type = AnimationParameter::Type;
  for (const auto& [type, name] :
       {std::pair{Type::trigger, &style_.jump_trigger},
        std::pair{Type::trigger, &style_.air_jump_trigger},
        std::pair{Type::flag, &style_.glide_flag}, std::pair{Type::value, &style_.input_value}}) {
    if (!name->empty()) parameters_.push_back({type, *name});
  }
}

void Animator::update(const Motor& motor, const MotorState& state, const Input& input,
                      const Events& events) {
  bool jumped = false;
  bool air_jumped = false;
  for (const Event& event : events) {
    if (event.type == EventType::death) dead_ = true;
    if (event.type == EventType::respawn || event.type == EventType::restart) dead_ = false;
    if (event.type == EventType::jump) {
      (event.jump_kind() == JumpKind::air ? air_jumped : jumped) = true;
    }
  }

  const Tuning& tuning = motor.tuning(state);
  const Action action = shown_action(state, style_.moving_speed * tuning.tile_size);
  update(lower_, action, 1 / tuning.step_rate);
  update(upper_, action, 1 / tuning.step_rate);
  if (!dead_) mirrored_ = state.facing < 0;

  auto parameter = parameters_.begin();
  const auto set = [&](const std::string& name, double value) {
    if (!name.empty()) (parameter++)->value = value;
  };
  set(style_.jump_trigger, jumped || (air_jumped && style_.air_jump_trigger.empty()) ? 1 : 0);
  set(style_.air_jump_trigger, air_jumped ? 1 : 0);
  set(style_.glide_flag, state.action == Action::glide && !dead_ ? 1 : 0);
  set(style_.input_value, dead_ ? 0 : horizontal_input(input));
}

void Animator::update(Layer& layer, Action action, double seconds) const {
  if (dead_) layer.overlay_left = 0;
  // Half a step of slack, so that rounding never adds one.
  const bool overlaid = layer.overlay_left > seconds / 2;
  layer.overlay_left = overlaid ? layer.overlay_left - seconds : 0;

  const std::string* clip = nullptr;
  if (dead_) {
    if (has_clip(layer.clips, style_.dead_clip)) clip = &style_.dead_clip;
  } else {
    clip = overlaid ? &layer.overlay : choose_clip(style_, layer.clips, action);
  }
  Track& track = layer.track;
  // There is nothing to go on with at the start, or once an overlay or a death is over.
  const bool spent = track.clip.empty() || track.clip == layer.overlay ||
                     (!dead_ && track.clip == style_.dead_clip);
  if (clip == nullptr && spent) clip = choose_clip(style_, layer.clips, Action::idle);

  track.changed = clip != nullptr && (*clip != track.clip || (overlaid && layer.overlay_is_new));
  layer.overlay_is_new = false;
  track.seconds = track.changed ? 0 : track.seconds + seconds;
  if (track.changed) track.clip = *clip;
}

void Animator::play(BodyPart part, std::string_view clip, double seconds) {
  const std::string name(clip);
  for (Layer* layer : {&lower_, &upper_}) {
    const BodyPart own = layer == &lower_ ? BodyPart::lower : BodyPart::upper;
    if ((part != own && part != BodyPart::whole) || !has_clip(layer->clips, name)) continue;
    layer->overlay = name;
    layer->overlay_left = seconds;
    layer->overlay_is_new = true;
  }
}

}  // namespace surefoot
