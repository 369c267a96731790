#include "jolt/planes.hpp"

namespace surefoot::detail::on_jolt {

// The answer lies on none, one, two or three of the planes, so each such point is tried.
std::optional<Vec3> nearest_within(const HalfSpaces& spaces, Vec3 wanted, double slack) {
  constexpr double parallel = 1e-6;
  std::optional<Vec3> best;
  const auto lack = [&](const HalfSpace& space) { return space.least - dot(space.normal, wanted); };
  const auto consider = [&](Vec3 shift) {
    if (best && dot(shift, shift) >= dot(*best, *best)) return;
    for (const HalfSpace& space : spaces) {
      if (dot(space.normal, shift) < lack(space) - slack) return;
    }
    best = shift;
  };

  consider({});
  if (best) return wanted;
  for (const HalfSpace* a = spaces.begin(); a != spaces.end(); ++a) {
    consider(a->normal * lack(*a));
    for (const HalfSpace* b = spaces.begin(); b != a; ++b) {
      const Vec3 crease = cross(a->normal, b->normal);
      const double area = dot(crease, crease);
      if (area < parallel) continue;
      consider((cross(b->normal, crease) * lack(*a) + cross(crease, a->normal) * lack(*b)) *
               (1 / area));
      for (const HalfSpace* c = spaces.begin(); c != b; ++c) {
        const double volume = dot(crease, c->normal);
        if (std::abs(volume) < parallel) continue;
        consider((cross(b->normal, c->normal) * lack(*a) + cross(c->normal, a->normal) * lack(*b) +
                  crease * lack(*c)) *
                 (1 / volume));
      }
    }
  }
  if (!best) return {};
  return wanted + *best;
}

}  // namespace surefoot::detail::on_jolt
