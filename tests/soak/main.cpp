// Checks the properties of motion in random worlds: surefoot-soak STEPS [FIRST_SEED [SYNC_PERIOD]]
// With --games first, it checks whole games whose levels hold every mechanism. With --momentum,
// it checks slopes, loops, turning platforms and gravity in four directions.
// Stores one seed's trial as a scene for close_calls_test.cpp: surefoot-soak --save SEED FILE
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <span>
#include <string>
#include <utility>

#include "soak/body_trial.hpp"
#include "soak/game_trial.hpp"
#include "soak/momentum_trial.hpp"
#include "soak/trial.hpp"

namespace {

constexpr int usual_sync_period = 50;
/// The room of one seed in this many is played again, with crates and a crowd.
constexpr std::uint64_t body_trial_period = 4;

std::string run_room(std::uint64_t seed, int sync_period, surefoot::testing::Tally& tally) {
  using namespace surefoot::testing;
  std::string failure = run_trial(seed, sync_period, tally);
  if (!failure.empty() || seed % body_trial_period != 0) return failure;
  return run_body_trial(random_scene(seed), seed, sync_period, tally);
}

int save_trial(std::uint64_t seed, const char* file) {
  surefoot::testing::Tally tally;
  surefoot::testing::Script script;
  const std::string failure = surefoot::testing::run_trial(seed, usual_sync_period, tally, &script);
  if (!failure.empty()) std::cout << failure << '\n';
  const surefoot::Bytes bytes = surefoot::testing::save_script(script);
  const std::string content(bytes.begin(), bytes.end());
  if (!(std::ofstream(file, std::ios::binary) << content << std::flush)) {
    std::cerr << "cannot write " << file << '\n';
    return 1;
  }
  std::cout << "saved " << script.trace.size() << " steps\n";
  return 0;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc == 4 && std::string(argv[1]) == "--save") {
    return save_trial(std::strtoull(argv[2], nullptr, 10), argv[3]);
  }
  const bool games = argc > 1 && std::string(argv[1]) == "--games";
  const bool momentum = argc > 1 && std::string(argv[1]) == "--momentum";
  if (games || momentum) {
    --argc;
    ++argv;
  }
  const std::uint64_t steps = argc > 1 ? std::strtoull(argv[1], nullptr, 10) : 0;
  std::uint64_t seed = argc > 2 ? std::strtoull(argv[2], nullptr, 10) : 1;
  const int sync_period =
      argc > 3 ? static_cast<int>(std::strtol(argv[3], nullptr, 10)) : usual_sync_period;
  if (steps == 0 || sync_period < 1) {
    std::cerr << "usage: surefoot-soak [--games | --momentum] STEPS [FIRST_SEED [SYNC_PERIOD]]\n"
                 "       surefoot-soak --save SEED FILE\n";
    return 2;
  }
  surefoot::testing::Tally tally;
  int failures = 0;
  for (; tally["steps"] < steps && failures < 30; ++seed) {
    const auto trial = games      ? surefoot::testing::run_game_trial
                       : momentum ? surefoot::testing::run_momentum_trial
                                  : run_room;
    const std::string failure = trial(seed, sync_period, tally);
    if (failure.empty()) continue;
    std::cout << "seed " << seed << ", " << failure << std::endl;
    ++failures;
  }
  for (const auto& [what, count] : tally) std::cout << what << ": " << count << '\n';

  // A run that rarely met something says little about it.
  const std::pair<const char*, double> least_shares[] = {
      {"slopes", 0.02},          {"one-way edges", 0.01},
      {"carries", 0.005},        {"pushes", 0.001},
      {"crushes", 0.0001},       {"rests", 0.005},
      {"probes", 0.001},         {"launches compared", 0.00002},
      {"crates pushed", 0.0005}, {"characters shoved", 0.0001},
      {"loads carried", 0.001},  {"throws", 0.00005}};
  std::span<const std::pair<const char*, double>> shares = least_shares;
  if (games) shares = surefoot::testing::least_game_shares();
  if (momentum) shares = surefoot::testing::least_momentum_shares();
  for (const auto& [what, share] : shares) {
    if (static_cast<double>(tally[what]) >= share * static_cast<double>(tally["steps"])) continue;
    std::cout << "too few " << what << '\n';
    ++failures;
  }
  std::cout << failures << " violations\n";
  return failures == 0 ? 0 : 1;
}
