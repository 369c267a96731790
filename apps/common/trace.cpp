#include "common/trace.hpp"

#include <fmt/core.h>

#include <cstdio>
#include <string>

namespace surefoot::app {
namespace {

bool is_refusal(const Event& event) {
  return event.type == EventType::refused_jump || event.type == EventType::refused_dash;
}

/// The state column shows what starts and ends, and a search for "jump" should find only jumps.
bool belongs_in_trace(const Event& event) {
  return event.type != EventType::started && event.type != EventType::ended && !is_refusal(event);
}

std::string event_list(const Events& events, std::string_view quote, std::string_view separator) {
  std::string list;
  for (const Event& event : events) {
    if (!belongs_in_trace(event)) continue;
    if (!list.empty()) list += separator;
    list += fmt::format("{0}{1}{0}", quote, name(event.type));
  }
  return list;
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

std::string json_vector(std::string_view prefix, Vec3 v, int dimensions) {
  const std::string flat = fmt::format(R"("{0}x": {1}, "{0}y": {2})", prefix, v.x + 0.0, v.y + 0.0);
  return dimensions == 3 ? fmt::format(R"({}, "{}z": {})", flat, prefix, v.z + 0.0) : flat;
}

std::string csv_row(const TraceRow& row, int dimensions) {
  return fmt::format("{},{},{},{},{:d},{},{}\n", row.step, button_names(row.inputs),
                     csv_vector(row.position, dimensions), csv_vector(row.velocity, dimensions),
                     row.grounded, name(row.state), event_list(row.events, "", "+"));
}

std::string json_row(const TraceRow& row, int dimensions) {
  return fmt::format(
      R"({{"step": {}, "inputs": "{}", {}, {}, "grounded": {}, "state": "{}", "events": [{}]}})",
      row.step, button_names(row.inputs), json_vector("", row.position, dimensions),
      json_vector("v", row.velocity, dimensions), row.grounded, name(row.state),
      event_list(row.events, "\"", ", "));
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
    std::fputs("{\"steps\": [", stdout);
  } else {
    std::fputs(style.dimensions == 3 ? "step,inputs,x,y,z,vx,vy,vz,grounded,state,events\n"
                                     : "step,inputs,x,y,vx,vy,grounded,state,events\n",
               stdout);
  }
}

TracePrinter::~TracePrinter() {
  if (style_.json) std::fputs("\n]}\n", stdout);
}

void TracePrinter::print(const TraceRow& row) {
  const std::string text = style_.json
                               ? (first_row_ ? "\n  " : ",\n  ") + json_row(row, style_.dimensions)
                               : csv_row(row, style_.dimensions);
  std::fputs(text.c_str(), stdout);
  first_row_ = false;
  if (!style_.explain) return;
  for (const Event& event : row.events) {
    if (is_refusal(event) || event.type == EventType::death) {
      std::fputs(fmt::format("step {}: {}\n", row.step, describe(event)).c_str(), stderr);
    }
  }
}

}  // namespace surefoot::app
