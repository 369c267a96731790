// surefoot-soak3d YARDS [FIRST_SEED]: plays tight random yards, and prints each violation.
#include <cstdio>
#include <cstdlib>

#include "jolt/yard.hpp"

int main(int count, char** arguments) {
  using namespace surefoot::test3d;
  const unsigned long yards = count > 1 ? std::strtoul(arguments[1], nullptr, 10) : 0;
  const unsigned long first = count > 2 ? std::strtoul(arguments[2], nullptr, 10) : 1;
  if (yards == 0 || count > 3) {
    std::fprintf(stderr, "usage: surefoot-soak3d YARDS [FIRST_SEED]\n");
    return 2;
  }
  unsigned long violations = 0;
  for (unsigned long seed = first; seed < first + yards; ++seed) {
    const std::optional<std::string> violation = play_yard(static_cast<std::uint32_t>(seed));
    if (!violation) continue;
    ++violations;
    std::printf("%s\n", violation->c_str());
    std::fflush(stdout);
  }
  std::printf("%lu yards of %d steps: %lu violations\n", yards, steps_per_yard, violations);
  return violations == 0 ? 0 : 1;
}
