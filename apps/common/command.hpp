#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "surefoot/base/result.hpp"

namespace surefoot::app {

/// How a command that ran came out. One that returns an `Error` has it printed and exits with 2.
enum class Exit : std::uint8_t { done = 0, check_failed = 1 };

/// One argument, and where its value goes. A bool is a flag, and a vector can be repeated.
struct Argument {
  using Target = std::variant<bool*, std::string*, std::vector<std::string>*, std::optional<int>*,
                              std::optional<double>*>;

  std::string name;  ///< "--inputs FILE", "--json", or "LEVEL" for one given by position.
  Target target;
  std::string help;
  bool required = false;
};

using Arguments = std::vector<Argument>;

/// A subcommand of `surefoot`. List it in surefoot/commands.cpp.
class Subcommand {
 public:
  virtual ~Subcommand() = default;

  virtual std::string name() const = 0;
  virtual std::string summary() const = 0;
  virtual void declare(Arguments& arguments) = 0;
  /// Results go to standard output, and all else to standard error.
  virtual Result<Exit> run() = 0;
};

}  // namespace surefoot::app
