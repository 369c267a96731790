#pragma once

#include <memory>
#include <vector>

#include "common/command.hpp"

namespace surefoot::app {

/// Every command of this build, in the order of --help.
std::vector<std::unique_ptr<Subcommand>> all_commands();

std::unique_ptr<Subcommand> play_command();
std::unique_ptr<Subcommand> simulate_command();
std::unique_ptr<Subcommand> measure_command();
std::unique_ptr<Subcommand> tuning_command();
std::unique_ptr<Subcommand> inspect_command();
std::unique_ptr<Subcommand> replay_command();
std::unique_ptr<Subcommand> check_command();
std::unique_ptr<Subcommand> compare_command();

}  // namespace surefoot::app
