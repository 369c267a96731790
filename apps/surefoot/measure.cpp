#include "measure.hpp"

#include <fmt/format.h>

#include <cmath>

#include "commands.hpp"
#include "common/options.hpp"
#include "common/physics3d.hpp"

namespace surefoot::app {
namespace {

class MeasureCommand final : public Subcommand {
 public:
  std::string name() const override { return "measure"; }
  std::string summary() const override { return "Run the tuning and print what it really does"; }

  void declare(Arguments& arguments) override {
    options_.declare(arguments);
    arguments.push_back({"--json", &json_, "Print JSON, in the tuning's units"});
  }

  Result<Exit> run() override {
    const Result<Tuning> tuning = options_.tuning();
    if (!tuning) return tuning.error();
    const Result<Measurements> measured = measure_any(*tuning);
    if (!measured) return measured.error();
    print_figures(figures(*measured), tuning->tile_size, json_,
                  tuning->dimensions == 3 ? "m" : "tiles");
    return Exit::done;
  }

 private:
  TuningOptions options_;
  bool json_ = false;
};

}  // namespace

std::vector<Figure> figures(const Measurements& m) {
  using enum Quantity;
  return {
      {"top_speed", "Top speed", speed, m.top_speed},
      {"time_to_top_speed", "Time to top speed", time, m.time_to_top_speed},
      {"sprint_speed", "Sprint speed", speed, m.sprint_speed},
      {"stopping_distance", "Stopping distance", length, m.stopping_distance},
      {"stopping_time", "Stopping time", time, m.stopping_time},
      {"turning_time", "Turning time", time, m.turning_time},
      {"jump_height", "Jump height", length, m.full_jump.height},
      {"time_to_apex", "Time to apex", time, m.full_jump.time_to_apex},
      {"air_time", "Air time", time, m.full_jump.air_time},
      {"jump_distance", "Running jump distance", length, m.full_jump.distance},
      {"standing_jump_distance", "Standing jump distance", length, m.standing_jump.distance},
      {"sprint_jump_distance", "Sprinting jump distance", length, m.sprinting_jump.distance},
      {"min_jump_height", "Shortest jump height", length, m.shortest_jump.height},
      {"min_jump_air_time", "Shortest jump air time", time, m.shortest_jump.air_time},
      {"min_jump_distance", "Shortest jump distance", length, m.shortest_jump.distance},
      {"dash_length", "Dash length", length, m.dash_length},
      {"dash_time", "Dash time", time, m.dash_time},
      {"widest_gap", "Widest gap, no wall moves", length, m.widest_gap.size},
      {"highest_ledge", "Highest ledge, no wall moves", length, m.highest_ledge.size},
  };
}

std::string figure_text(const Figure& figure, double tile_size, std::string_view unit) {
  if (!std::isfinite(figure.value)) return "no limit";
  if (figure.quantity == Quantity::time) return fmt::format("{:.3f} s", figure.value);
  return fmt::format("{:.3f} {}{}", figure.value / tile_size, unit,
                     figure.quantity == Quantity::speed ? "/s" : "");
}

void add_figures(JsonObject& json, std::span<const Figure> figures, double tile_size) {
  json.add("tile_size", rounded_json(tile_size));
  for (const Figure& figure : figures) json.add(figure.key, rounded_json(figure.value));
}

void print_figures(std::span<const Figure> figures, double tile_size, bool json,
                   std::string_view unit) {
  if (json) {
    JsonObject object(JsonLayout::indented);
    add_figures(object, figures, tile_size);
    print_json(stdout, object);
    return;
  }
  for (const Figure& figure : figures) {
    std::string text = figure_text(figure, tile_size, unit);
    if (tile_size != 1 && figure.quantity != Quantity::time && std::isfinite(figure.value)) {
      text = fmt::format("{:<16}{:.2f} units{}", text, figure.value,
                         figure.quantity == Quantity::speed ? "/s" : "");
    }
    fmt::print("{:<30}{}\n", figure.label, text);
  }
}

std::unique_ptr<Subcommand> measure_command() {
  return std::make_unique<MeasureCommand>();
}

}  // namespace surefoot::app
