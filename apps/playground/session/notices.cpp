#include "playground/session/notices.hpp"

#include "common/options.hpp"

namespace surefoot::playground {

void Notices::say(std::string text, bool bad) {
  constexpr std::size_t most = 3;
  std::erase_if(passing_, [&](const Passing& each) { return each.text == text; });
  if (passing_.size() == most) passing_.erase(passing_.begin());
  const double reading_time = 2 + static_cast<double>(text.size()) / 25;
  passing_.push_back({std::move(text), bad, reading_time});
}

bool Notices::check(const Status& status) {
  if (!status) say(status.error().message, true);
  return static_cast<bool>(status);
}

bool Notices::track(const std::string& topic, const Status& status) {
  standing_.erase(topic);
  if (status) return true;
  standing_[topic] = status.error().message;
  app::warn(status.error().message);
  return false;
}

bool Notices::advance(double seconds) {
  bool fading = false;
  for (Passing& each : passing_) {
    each.seconds_left -= seconds;
    fading = fading || each.seconds_left < fade_seconds;
  }
  std::erase_if(passing_, [](const Passing& each) { return each.seconds_left <= 0; });
  return fading;
}

}  // namespace surefoot::playground
