#pragma once

#include <cstdint>
#include <optional>

#include "common/json.hpp"
#include "surefoot/base/input.hpp"
#include "surefoot/base/vec.hpp"
#include "surefoot/game/game.hpp"

namespace surefoot::app {

/// A body after a step. Row 0 is the start.
struct TraceRow {
  std::uint64_t step = 0;
  Buttons inputs = 0;
  Vec3 position{};
  Vec3 velocity{};
  bool grounded = false;
  Action state = Action::idle;
  Events events{};
};

TraceRow trace_row(std::uint64_t step, const Input& input, Vec2 position, const MotorState& state,
                   const Events& events);
TraceRow trace_row(std::uint64_t step, const Input& input, const Game& game,
                   std::size_t player = 0);

struct TraceStyle {
  int dimensions = 2;
  bool json = false;
  bool explain = false;  ///< Also says on standard error why a press was refused.
};

/// Prints a trace to standard output as it comes. The destructor ends it.
class TracePrinter {
 public:
  explicit TracePrinter(const TraceStyle& style);

  void print(const TraceRow& row);

 private:
  TraceStyle style_;
  std::optional<JsonArrayPrinter> json_;
};

}  // namespace surefoot::app
