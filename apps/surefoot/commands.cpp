#include "commands.hpp"

namespace surefoot::app {

std::vector<std::unique_ptr<Subcommand>> all_commands() {
  std::vector<std::unique_ptr<Subcommand>> commands;
#ifdef SUREFOOT_HAS_PLAYGROUND
  commands.push_back(play_command());
#endif
  commands.push_back(simulate_command());
  commands.push_back(measure_command());
  commands.push_back(tuning_command());
  commands.push_back(inspect_command());
  commands.push_back(replay_command());
#ifdef SUREFOOT_HAS_REACH
  commands.push_back(check_command());
  commands.push_back(compare_command());
#endif
  return commands;
}

}  // namespace surefoot::app
