#include <cstdio>

#include "commands.hpp"
#include "common/options.hpp"
#include "common/tuning_code.hpp"
#include "surefoot/io/tuning_file.hpp"

namespace surefoot::app {
namespace {

class TuningCommand final : public Subcommand {
 public:
  std::string name() const override { return "tuning"; }
  std::string summary() const override { return "Print the resolved tuning as a tuning file"; }

  void declare(Arguments& arguments) override {
    options_.declare(arguments);
    arguments.push_back({"--cpp", &cpp_, "Print it as a C++ header instead"});
    arguments.push_back({"--json", &json_, "Print it as JSON, which is the default"});
  }

  Result<Exit> run() override {
    if (cpp_ && json_) return Error{ErrorCode::invalid, "give --cpp or --json, not both"};
    const Result<Tuning> tuning = options_.tuning();
    if (!tuning) return tuning.error();
    std::fputs((cpp_ ? tuning_as_cpp(*tuning) : format_tuning(*tuning)).c_str(), stdout);
    return Exit::done;
  }

 private:
  TuningOptions options_;
  bool cpp_ = false;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Subcommand> tuning_command() {
  return std::make_unique<TuningCommand>();
}

}  // namespace surefoot::app
