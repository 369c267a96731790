#pragma once

#include <span>
#include <vector>

#include "surefoot/base/vec.hpp"

namespace surefoot::detail::on_box2d {

/// Cuts a simple polygon or an open line into what Box2D can make: convex polygons of up to eight
/// corners, and segments. A part thinner than `thinnest` is left as its outline. So is a polygon of
/// very many corners, unless it `needs_inside`.
std::vector<std::vector<Vec2>> convex_parts(std::span<const Vec2> points, bool open,
                                            bool needs_inside, double thinnest);

}  // namespace surefoot::detail::on_box2d
