// Each action in each circumstance, on each kind of body.
#include <gtest/gtest.h>

#include <sstream>
#include <tuple>

#include "pairs/pair_scenes.hpp"

namespace surefoot::testing {
namespace {

bool acts_in_its_circumstance(const PairScene& pair, const Playback& played) {
  const auto in_circumstance = [&](std::size_t step) {
    const Vec2 stick = played.moments[step].input.stick;
    return (played.tags_touched[step] & pair.tags) == pair.tags &&
           played.gravity[step] == pair.gravity &&
           (!pair.stick_tilted || (stick.x != 0 && stick.y != 0));
  };
  for (std::size_t step = 1; step + 1 < played.moments.size(); ++step) {
    if ((actions(played.moments[step].action) & pair.action) == 0) continue;
    // A jump or a glide meets the ground only as it starts or ends.
    if (in_circumstance(step - 1) || in_circumstance(step) || in_circumstance(step + 1))
      return true;
  }
  return false;
}

/// Lists each change of action with its step and place, to explain a failure.
std::string story(const Moments& moments) {
  std::ostringstream out;
  out.precision(4);
  for (std::size_t step = 1; step < moments.size(); ++step) {
    const Moment& now = moments[step];
    if (now.action == moments[step - 1].action) continue;
    out << ' ' << step << ':' << name(now.action) << '(' << now.position.x << ',' << now.position.y
        << ')';
  }
  return out.str();
}

class Pairs : public ::testing::TestWithParam<std::tuple<std::string, BodyKind>> {};

TEST_P(Pairs, TheActionHappensAndKeepsTheRulesInEveryCircumstance) {
  const auto& [action, body] = GetParam();
  int launches_compared = 0;
  for (const PairScene& pair : pair_scenes(action)) {
    const Playback played = play(pair.scene, body);
    SCOPED_TRACE(action + " with " + pair.circumstance + ":" + story(played.moments));
    EXPECT_TRUE(acts_in_its_circumstance(pair, played));
    EXPECT_EQ(played.fault, "");
    launches_compared += played.launches_compared;
  }
  if (action == "jump" || action == "dash" || action == "knockback") {
    EXPECT_GE(launches_compared, 20);
  }
}

INSTANTIATE_TEST_SUITE_P(Every, Pairs,
                         ::testing::Combine(::testing::ValuesIn(pair_actions()),
                                            ::testing::ValuesIn(body_kinds())),
                         [](const auto& each) {
                           return std::get<0>(each.param) + "_" +
                                  ::testing::PrintToString(std::get<1>(each.param));
                         });

}  // namespace
}  // namespace surefoot::testing
