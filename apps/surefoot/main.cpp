#include <CLI/CLI.hpp>
#include <cmath>
#include <cstdio>
#include <new>
#include <string>

#include "commands.hpp"
#include "common/plugin.hpp"

namespace surefoot::app {
namespace {

constexpr int exit_bad_input = 2;

int fail(const std::string& message) {
  std::fflush(stdout);
  std::fprintf(stderr, "surefoot: %s\n", message.c_str());
  return exit_bad_input;
}

struct OptionAdder {
  CLI::App& parser;
  const std::string& name;
  const std::string& help;

  CLI::Option* operator()(bool* flag) const { return parser.add_flag(name, *flag, help); }
  CLI::Option* operator()(std::string* text) const { return parser.add_option(name, *text, help); }
  CLI::Option* operator()(std::vector<std::string>* texts) const {
    // One value each time, so that it cannot swallow the level's name.
    return parser.add_option(name, *texts, help)->allow_extra_args(false);
  }
  template <class Number>
  CLI::Option* operator()(std::optional<Number>* number) const {
    const auto take = [number, option = name](const Number& value) {
      if (!std::isfinite(static_cast<double>(value))) {
        throw CLI::ValidationError(option, "expected a finite number");
      }
      *number = value;
    };
    return parser.add_option_function<Number>(name, take, help);
  }
};

void add_command(CLI::App& program, Subcommand& command) {
  CLI::App& parser = *program.add_subcommand(command.name(), command.summary());
  parser.group("Commands")->footer("");
  Arguments arguments;
  command.declare(arguments);
  for (const Argument& argument : arguments) {
    const std::size_t space = argument.name.find(' ');
    const std::string name = argument.name.substr(0, space);
    CLI::Option* option = std::visit(OptionAdder{parser, name, argument.help}, argument.target);
    option->type_name(space == std::string::npos ? "" : argument.name.substr(space + 1));
    option->required(argument.required);
  }
}

int run_program(int argc, char** argv) {
  CLI::App program("Surefoot: play, measure and check platformer levels and tunings.", "surefoot");
  program.set_version_flag("--version", "surefoot " SUREFOOT_VERSION, "Print the version");
  program.require_subcommand(0, 1);
  program.footer(
      "Run 'surefoot COMMAND --help' for a command's options.\n"
      "Exit codes: 0 done, 1 a check or verification failed, 2 bad input.");
  program.get_formatter()->label("SUBCOMMAND", "COMMAND");
  const auto commands = all_commands();
  for (const auto& command : commands) add_command(program, *command);

  try {
    program.parse(argc, argv);
  } catch (const CLI::Success& request) {
    return program.exit(request);
  } catch (const CLI::ParseError& error) {
    const auto chosen = program.get_subcommands();
    const std::string command = chosen.empty() ? "" : chosen.front()->get_name() + " ";
    return fail(error.what() + ("\nRun 'surefoot " + command + "--help' for usage."));
  }

  for (const auto& command : commands) {
    if (!program.got_subcommand(command->name())) continue;
    if (const Status loaded = load_plugin(); !loaded) return fail(loaded.error().message);
    const Result<Exit> outcome = command->run();
    if (!outcome) return fail(outcome.error().message);
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
      return fail("cannot write to standard output");
    }
    return static_cast<int>(*outcome);
  }
  std::fputs(program.help().c_str(), stderr);
  return exit_bad_input;
}

}  // namespace
}  // namespace surefoot::app

int main(int argc, char** argv) {
  try {
    return surefoot::app::run_program(argc, argv);
  } catch (const std::bad_alloc&) {
    return surefoot::app::fail("out of memory");
  } catch (const std::exception& error) {
    return surefoot::app::fail(error.what());
  }
}
