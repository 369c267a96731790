#pragma once

#include "playground/art/palette.hpp"

namespace surefoot::playground {

/// The night sky and the distant forest. `height` is how far the view is above the spawn.
void draw_backdrop(const Easel& easel, double height);

/// Fireflies and the darkened edges, in front of everything.
void draw_atmosphere(const Easel& easel);

}  // namespace surefoot::playground
