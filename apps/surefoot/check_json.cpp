#include "check_json.hpp"

namespace surefoot::app {
namespace {

class CheckJsonWriter {
 public:
  CheckJsonWriter(const StagesReport& found, const ReplayFiles& files)
      : found_(found), report_(found.report), files_(files) {}

  JsonValue report_json(const std::string& tuning, bool passed) const {
    JsonArray targets(JsonLayout::indented);
    for (std::size_t i = 0; i < report_.targets.size(); ++i) {
      targets.add(target_json(report_.targets[i], files_.targets[i]));
    }
    JsonArray traps(JsonLayout::indented);
    for (std::size_t i = 0; i < report_.traps.size(); ++i) {
      traps.add(trap_json(report_.traps[i], files_.traps[i]));
    }
    JsonArray breaks(JsonLayout::indented);
    for (std::size_t i = 0; i < report_.sequence_breaks.size(); ++i) {
      breaks.add(break_json(report_.sequence_breaks[i], files_.sequence_breaks[i]));
    }
    JsonArray ground(JsonLayout::indented);
    for (const reach::Ground& each : report_.ground) ground.add(ground_json(each));

    const auto doubt_json = [](const Doubt& doubt) -> JsonValue {
      return JsonObject().add("kind", doubt.kind).add("text", doubt.text);
    };

    JsonObject json(JsonLayout::indented);
    json.add("passed", passed);
    json.add("tuning", tuning);
    json.add("doubts", json_array(found_.doubts, JsonLayout::indented, doubt_json));
    json.add("ending", reach::name(report_.ending));
    json.add("step_rate", rounded_json(report_.step_rate));
    json.add("targets", targets);
    json.add("traps_checked", report_.traps_checked);
    json.add("traps", traps);
    json.add("sequence_breaks", breaks);
    json.add("ground", ground);
    return json;
  }

 private:
  const std::string& level_name(std::uint32_t level) const {
    return found_.levels[level].level.name;
  }
  static JsonValue text_or_null(const std::string& text) {
    return text.empty() ? JsonValue() : text;
  }

  static JsonValue obstacle_json(reach::Obstacle obstacle) {
    return obstacle == reach::Obstacle::unknown ? JsonValue() : reach::name(obstacle);
  }

  static JsonValue suggestion_json(const std::optional<reach::Suggestion>& change) {
    if (!change) return nullptr;
    return JsonObject().add("setting", change->setting).add("value", rounded_json(change->value));
  }

  JsonValue order_json(const reach::Route& route) const {
    return json_array(route.milestones, JsonLayout::indented, [&](const reach::Milestone& done) {
      JsonObject json;
      json.add("kind", reach::name(done.kind));
      json.add("name", done.name);
      json.add("text", done.text);
      json.add("step", done.step + 1);
      json.add("level", level_name(done.place.level));
      json.add("at", rounded_json(done.place.at));
      return json;
    });
  }

  JsonValue break_json(const reach::SequenceBreak& skip, const std::string& file) const {
    JsonObject json;
    json.add("target", report_.targets[skip.target].name);
    json.add("kind", reach::name(skip.kind));
    json.add("name", skip.name);
    json.add("replay", text_or_null(file));
    return json;
  }

  JsonValue press_json(const reach::Press& press) const {
    JsonObject json;
    json.add("step", press.step + 1);
    json.add("button", button_names(press.button));
    json.add("level", level_name(press.place.level));
    json.add("at", rounded_json(press.place.at));
    json.add("window", press.window());
    json.add("early", press.early);
    json.add("late", press.late);
    json.add("ample", press.ample);
    return json;
  }

  JsonValue target_json(const reach::Target& target, const std::string& file) const {
    JsonObject json;
    json.add("name", target.name);
    json.add("kind", kind_text(target));
    json.add("verdict", target.route ? "reached" : "not_found");
    json.add("replay", text_or_null(file));
    json.add("level", level_name(target.level));
    json.add("area", rounded_json(target.area));
    if (!target.route) {
      json.add("reason", reach::name(report_.ending));
      json.add("obstacle", obstacle_json(target.obstacle));
      json.add("closest", target.closest ? rounded_json(target.closest->at) : JsonValue());
      json.add("distance", target.closest ? rounded_json(target.distance) : JsonValue());
      json.add("flag", text_or_null(target.flag));
      json.add("blocker", target.blocker ? rounded_json(*target.blocker) : JsonValue());
      json.add("suggestion", suggestion_json(target.suggestion));
      json.add("explanation", miss_text(target, found_.levels));
      return json;
    }
    const reach::Route& route = *target.route;
    const reach::Press* tightest = route.tightest();
    JsonArray presses(JsonLayout::indented);
    for (const reach::Press& press : route.presses) presses.add(press_json(press));
    json.add("steps", route.recording.steps());
    json.add("uses_stick", route.uses_stick);
    json.add("min_window", tightest != nullptr ? tightest->window() : JsonValue());
    json.add("presses", presses);
    json.add("order", order_json(route));
    return json;
  }

  JsonValue trap_json(const reach::Trap& trap, const std::string& file) const {
    JsonObject json;
    json.add("level", level_name(trap.level));
    json.add("area", rounded_json(trap.area));
    json.add("replay", text_or_null(file));
    json.add("soft_lock", trap.soft_lock);
    json.add("order", order_json(trap.route));
    return json;
  }

  JsonValue ground_json(const reach::Ground& ground) const {
    JsonObject json;
    json.add("level", level_name(ground.level));
    json.add("from", rounded_json(ground.line.front()));
    json.add("to", rounded_json(ground.line.back()));
    json.add("reached", ground.reached);
    json.add("trap", ground.trap);
    return json;
  }

  const StagesReport& found_;
  const reach::Report& report_;
  const ReplayFiles& files_;
};

}  // namespace

JsonValue check_json(const StagesReport& found, const ReplayFiles& files, const std::string& tuning,
                     bool passed) {
  return CheckJsonWriter(found, files).report_json(tuning, passed);
}

}  // namespace surefoot::app
