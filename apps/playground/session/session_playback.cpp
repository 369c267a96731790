// The parts of `Session` that step, rewind and restart.
#include <algorithm>

#include "playground/scenes/kinematic_scene.hpp"
#include "playground/session/session.hpp"

namespace surefoot::playground {
namespace {

constexpr std::size_t refusals_kept = 8;
constexpr std::size_t rewind_speed = 2;

}  // namespace

void Session::follow_editor() {
  const Tuning& wanted = editor_.tuning();
  if (wanted == timeline_->tuning() || wanted == refused_tuning_) return;
  Status followed;
  if (wanted.step_rate != timeline_->tuning().step_rate && !source_.is_recording()) {
    followed = load(source_, editor_, true);
  } else if (const Result<Moveset> moveset = make_moveset(wanted, source_.abilities)) {
    followed = timeline_->apply(command::Retune{0, wanted, moveset->modifiers});
  } else {
    followed = moveset.error();
  }
  if (!notices_.check(followed)) refused_tuning_ = editor_.tuning();
}

double Session::advance(double seconds, const std::function<Input()>& next_input) {
  if (playback_ == Playback::paused) return 0;
  const int steps = clock_.advance(seconds * speed);
  for (int step = 0; step < steps && playback_ != Playback::paused; ++step) run_step(next_input);
  return seconds * speed;
}

void Session::run_step(const std::function<Input()>& next_input) {
  if (playback_ == Playback::rewinding) {
    seek(timeline_->now() - std::min(timeline_->now(), rewind_speed));
  } else if (playback_ == Playback::live) {
    play(next_input());
    show_step();
  } else if (timeline_->now() < timeline_->length()) {
    single_step({});
  } else {
    playback_ = Playback::paused;
  }
}

void Session::play(const Input& input) {
  follow_editor();
  timeline_->play(input);
  if (source_.room == nullptr || source_.room->script == nullptr || kinematic() == nullptr) return;
  for (const GameCommand& command : source_.room->script(kinematic()->game().events())) {
    notices_.check(timeline_->apply(command));
  }
}

void Session::single_step(const Input& input) {
  if (timeline_->now() < timeline_->length()) {
    timeline_->replay();
  } else {
    play(input);
  }
  show_step();
}

void Session::show_step() {
  const std::size_t now = timeline_->now();
  scene_->show_step(timeline_->inputs()[now - 1]);
  const app::TraceRow row = timeline_->row();
  for (const Event& event : row.events) {
    if (event.type == EventType::refused_jump || event.type == EventType::refused_dash) {
      refusals_.push_front({now, describe(event)});
      if (refusals_.size() > refusals_kept) refusals_.pop_back();
    } else if (event.type == EventType::restart) {
      run_start_ = now;
      finish_step_.reset();
    } else if (event.type == EventType::goal) {
      finish_step_ = now;
    }
  }
  for (const auto& listener : on_step) listener(row);
}

void Session::seek(std::size_t step) {
  timeline_->seek(step);
  std::erase_if(refusals_,
                [&](const RefusedPress& press) { return press.step > timeline_->now(); });
  finish_step_.reset();
  scene_->show_cut();
}

void Session::restart() {
  playback_ = Playback::live;
  follow_editor();
  notices_.check(timeline_->apply(command::Restart{}));
  run_start_ = timeline_->now();
  finish_step_.reset();
}

std::optional<Session::Finish> Session::finish() const {
  if (!finish_step_) return {};
  const auto seconds = [&](std::size_t from, std::size_t to) {
    return static_cast<double>(to - std::min(from, to)) / scene_->step_rate();
  };
  return Finish{seconds(run_start_, *finish_step_), seconds(*finish_step_, timeline_->now())};
}

}  // namespace surefoot::playground
