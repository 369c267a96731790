#include "common/trace.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstdio>
#include <string>
#include <vector>

namespace surefoot::app {
namespace {

bool is_refusal(const Event& event) {
  return event.type == EventType::refused_jump || event.type == EventType::refused_dash;
}

/// The state column shows what starts and ends, and a search for "jump" should find only jumps.
bool belongs_in_trace(const Event& event) {
  return event.type != EventType::started && event.type != EventType::ended && !is_refusal(event);
}

std::vector<std::string_view> event_names(const Events& events) {
  std::vector<std::string_view> names;
  for (const Event& event : events) {
    if (belongs_in_trace(event)) names.push_back(name(event.type));
  }
  return names;
}

std::string decimals(double value) {
  std::string text = fmt::format("{:.9f}", value);
  if (text == "-0.000000000") text.erase(0, 1);
  return text;
}

std::string csv_vector(Vec3 v, int dimensions) {
  const std::string flat = decimals(v.x) + "," + decimals(v.y);
  return dimensions == 3 ? flat + "," + decimals(v.z) : flat;
}

std::string csv_row(const TraceRow& row, int dimensions) {
  return fmt::format("{},{},{},{},{:d},{},{}\n", row.step, button_names(row.inputs),
                     csv_vector(row.position, dimensions), csv_vector(row.velocity, dimensions),
                     row.grounded, name(row.state), fmt::join(event_names(row.events), "+"));
}

JsonValue json_row(const TraceRow& row, int dimensions) {
  JsonObject json;
  json.add("step", row.step);
  json.add("inputs", button_names(row.inputs));
  json.add("x", row.position.x);
  json.add("y", row.position.y);
  if (dimensions == 3) json.add("z", row.position.z);
  json.add("vx", row.velocity.x);
  json.add("vy", row.velocity.y);
  if (dimensions == 3) json.add("vz", row.velocity.z);
  json.add("grounded", row.grounded);
  json.add("state", name(row.state));
  json.add("events", json_array(event_names(row.events), JsonLayout::one_line));
  return json;
}

}  // namespace

TraceRow trace_row(std::uint64_t step, const Input& input, Vec2 position, const MotorState& state,
                   const Events& events) {
  return {.step = step,
          .inputs = input.held,
          .position = {position.x, position.y},
          .velocity = {state.velocity.x, state.velocity.y},
          .grounded = state.contacts.ground,
          .state = state.action,
          .events = events};
}

TraceRow trace_row(std::uint64_t step, const Input& input, const Game& game, std::size_t player) {
  const Character& character = game.character(player);
  return trace_row(step, input, character.position(), character.state().motor, game.events(player));
}

TracePrinter::TracePrinter(const TraceStyle& style) : style_(style) {
  if (style.json) {
    json_.emplace(stdout, "steps");
  } else {
    std::fputs(style.dimensions == 3 ? "step,inputs,x,y,z,vx,vy,vz,grounded,state,events\n"
                                     : "step,inputs,x,y,vx,vy,grounded,state,events\n",
               stdout);
  }
}

void TracePrinter::print(const TraceRow& row) {
  if (json_) {
    json_->add(json_row(row, style_.dimensions));
  } else {
    std::fputs(csv_row(row, style_.dimensions).c_str(), stdout);
  }
  if (!style_.explain) return;
  for (const Event& event : row.events) {
    if (is_refusal(event) || event.type == EventType::death) {
      std::fputs(fmt::format("step {}: {}\n", row.step, describe(event)).c_str(), stderr);
    }
  }
}

}  // namespace surefoot::app
