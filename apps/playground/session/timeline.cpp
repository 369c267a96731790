#include "playground/session/timeline.hpp"

#include <algorithm>

namespace surefoot::playground {
namespace {

constexpr std::size_t keyframe_spacing = 120;

}  // namespace

Timeline::Timeline(Scene& scene, const Tuning& tuning, std::optional<Vec3> place)
    : scene_(scene), first_tuning_(tuning) {
  if (place && scene_.place(*place)) place_ = place;
  sample();
}

void Timeline::sample() {
  if (now_ < positions_.size()) return;
  const app::TraceRow state = scene_.row();
  positions_.push_back(state.position);
  velocities_.push_back(state.velocity);
  if (now_ % keyframe_spacing == 0) keyframes_.push_back(scene_.save());
}

void Timeline::forget_future() {
  inputs_.resize(now_);
  commands_.resize(commands_done_);
  positions_.resize(now_ + 1);
  velocities_.resize(now_ + 1);
  keyframes_.resize(now_ / keyframe_spacing + 1);
}

void Timeline::play(const Input& input) {
  forget_future();
  inputs_.push_back(input);
  replay();
  // One that is refused changes nothing, and so is left out.
  for (const GameCommand& reaction : scene_.reactions()) static_cast<void>(apply(reaction));
}

Status Timeline::apply(const GameCommand& command) {
  if (Status applied = scene_.apply(command); !applied) return applied;
  forget_future();
  commands_.push_back({now_, command});
  ++commands_done_;
  return {};
}

void Timeline::load(std::span<const Input> inputs, std::span<const TimedCommand> commands) {
  forget_future();
  inputs_.insert(inputs_.end(), inputs.begin(), inputs.end());
  for (const TimedCommand& timed : commands)
    commands_.push_back({now_ + timed.step, timed.command});
  repeat_commands();
}

void Timeline::repeat_commands() {
  for (; commands_done_ < commands_.size() && commands_[commands_done_].step <= now_;
       ++commands_done_) {
    // It was accepted at this very moment once.
    static_cast<void>(scene_.apply(commands_[commands_done_].command));
  }
}

void Timeline::replay() {
  scene_.step(inputs_[now_++]);
  sample();
  repeat_commands();
}

void Timeline::seek(std::size_t step) {
  step = std::min(step, length());
  const std::size_t keyframe =
      start().has_value() ? std::min(step / keyframe_spacing, keyframes_.size() - 1) : 0;
  if (step < now_ || keyframe * keyframe_spacing > now_) {
    if (start().has_value()) {
      scene_.restore(keyframes_[keyframe]);
    } else {
      // Both were accepted when the timeline began.
      static_cast<void>(scene_.set_tuning(first_tuning_));
      scene_.restart();
      if (place_) static_cast<void>(scene_.place(*place_));
    }
    now_ = keyframe * keyframe_spacing;
    commands_done_ = static_cast<std::size_t>(
        std::ranges::lower_bound(commands_, now_, {}, &TimedCommand::step) - commands_.begin());
    repeat_commands();
  }
  while (now_ < step) replay();
}

const Tuning& Timeline::tuning() const {
  for (std::size_t i = commands_done_; i-- > 0;) {
    const auto* retune = std::get_if<command::Retune>(&commands_[i].command);
    if (retune != nullptr && retune->player == 0) return retune->tuning;
  }
  return first_tuning_;
}

app::TraceRow Timeline::row() const {
  app::TraceRow state = scene_.row();
  state.step = now_;
  state.inputs = now_ == 0 ? 0 : inputs_[now_ - 1].held;
  return state;
}

std::span<const Vec3> Timeline::lately(const std::vector<Vec3>& samples, std::size_t most) const {
  return std::span(samples).first(now_ + 1).last(std::min(most, now_ + 1));
}

}  // namespace surefoot::playground
