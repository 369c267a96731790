#include "base/exact_math.hpp"

#include <numbers>

#include "surefoot/base/trigonometry.hpp"

namespace surefoot::detail {

double eased_share(double rate, double seconds) {
  double exponent = rate * seconds;
  if (exponent > 40) return 1;
  int halvings = 0;
  for (; exponent > 0.25; ++halvings) exponent /= 2;
  double share = 0;
  for (int term = 16; term >= 1; --term) share = exponent / term * (1 - share);
  for (; halvings > 0; --halvings) share *= 2 - share;
  return share;
}

double sin_degrees(double degrees) {
  double folded = degrees - 360 * std::floor((degrees + 90) / 360);
  if (folded > 90) folded = 180 - folded;
  if (std::abs(folded) == 90) return folded / 90;
  const double radians = folded * (std::numbers::pi / 180);
  double series = 1;
  for (int term = 24; term >= 2; term -= 2) {
    series = 1 - radians * radians / (term * (term + 1)) * series;
  }
  return radians * series;
}

double cos_degrees(double degrees) {
  return sin_degrees(90 - degrees);
}

}  // namespace surefoot::detail

double surefoot::exact_sin_degrees(double degrees) {
  return detail::sin_degrees(degrees);
}

double surefoot::exact_cos_degrees(double degrees) {
  return detail::cos_degrees(degrees);
}
