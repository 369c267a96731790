#pragma once

#include <map>
#include <string>
#include <vector>

#include "surefoot/base/result.hpp"

namespace surefoot::playground {

/// What the playground has to tell.
class Notices {
 public:
  static constexpr double fade_seconds = 0.3;

  struct Passing {
    std::string text;
    bool bad;
    double seconds_left;
  };

  void say(std::string text, bool bad = false);
  /// Says the error, if there is one, and returns whether all was well.
  bool check(const Status& status);
  /// An error stays on show until the same topic succeeds.
  bool track(const std::string& topic, const Status& status);
  /// True while one is fading or has just gone, which needs drawing.
  bool advance(double seconds);

  const std::vector<Passing>& passing() const { return passing_; }
  const std::map<std::string, std::string>& standing() const { return standing_; }

 private:
  std::vector<Passing> passing_;
  std::map<std::string, std::string> standing_;
};

}  // namespace surefoot::playground
