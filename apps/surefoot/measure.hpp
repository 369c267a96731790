#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/json.hpp"
#include "surefoot/character/measure.hpp"

namespace surefoot::app {

enum class Quantity : std::uint8_t { length, time, speed };

/// One measured result, in the tuning's units.
struct Figure {
  std::string_view key;  ///< In JSON.
  std::string_view label;
  Quantity quantity;
  double value;
};

std::vector<Figure> figures(const Measurements& measured);

/// For people, in tiles: such as "3.300 tiles".
std::string figure_text(const Figure& figure, double tile_size, std::string_view unit = "tiles");

void add_figures(JsonObject& json, std::span<const Figure> figures, double tile_size);

void print_figures(std::span<const Figure> figures, double tile_size, bool json,
                   std::string_view unit = "tiles");

}  // namespace surefoot::app
