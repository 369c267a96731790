#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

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

/// The figures as members of a JSON object, without its braces.
std::string figures_json(std::span<const Figure> figures, double tile_size,
                         std::string_view indent);

/// JSON has no infinity, so that is null.
std::string json_number(double value);

void print_figures(std::span<const Figure> figures, double tile_size, bool json,
                   std::string_view unit = "tiles");

}  // namespace surefoot::app
