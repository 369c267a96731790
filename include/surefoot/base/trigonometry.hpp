#pragma once

namespace surefoot {

/// These give the same bits on every machine, which `std::sin` and `std::cos` do not. Use them for
/// whatever you feed into the simulation. They are within 1e-15 of the true value for an angle of
/// up to a full turn, and are exactly 0, 1 or -1 at multiples of 90 degrees.
double exact_sin_degrees(double degrees);
double exact_cos_degrees(double degrees);

}  // namespace surefoot
