#include "playground/play.hpp"

#include "commands.hpp"
#include "replay.hpp"

namespace surefoot::app {
namespace {

class PlayCommand final : public Subcommand {
 public:
  std::string name() const override { return "play"; }
  std::string summary() const override { return "Open the playground on a level, or on its game"; }
  void declare(Arguments& arguments) override { options_.declare(arguments); }

  Result<Exit> run() override {
    if (const Status read = playground::read_recording_named(options_); !read) return read.error();
    return playground::play(options_);
  }

 private:
  playground::PlayOptions options_;
};

}  // namespace

Result<Exit> watch_recording(const std::string& file, Recording&& recording) {
  return playground::play(
      {.level = {.file = file}, .panel = "view", .recording = std::move(recording)});
}

Result<Exit> watch_recording_3d(const std::string& file, Recording3d&& recording) {
  return playground::play(
      {.level = {.file = file}, .panel = "view", .recording_3d = std::move(recording)});
}

std::unique_ptr<Subcommand> play_command() {
  return std::make_unique<PlayCommand>();
}

}  // namespace surefoot::app
