#include "playground/art/poses.hpp"

#include <cctype>
#include <string>
#include <utility>

#include "playground/draw/plane.hpp"

namespace surefoot::playground {
namespace {

enum class Clip : std::uint8_t {
  idle,
  run,
  jump,
  fall,
  glide,
  dash,
  slide,
  crouch,
  cling,
  climb,
  swim,
  swing,
  slash,
  shoot
};

Clip clip_named(std::string_view name) {
  constexpr std::pair<std::string_view, Clip> known[] = {
      {"run", Clip::run},         {"move", Clip::run},          {"walk", Clip::run},
      {"sprint", Clip::run},      {"jump", Clip::jump},         {"airjump", Clip::jump},
      {"doublejump", Clip::jump}, {"walljump", Clip::jump},     {"fall", Clip::fall},
      {"drop", Clip::fall},       {"knockback", Clip::fall},    {"glide", Clip::glide},
      {"dash", Clip::dash},       {"slide", Clip::slide},       {"crouch", Clip::crouch},
      {"crawl", Clip::crouch},    {"wallhang", Clip::cling},    {"wallslide", Clip::cling},
      {"ledgehang", Clip::cling}, {"wallclimb", Clip::climb},   {"climb", Clip::climb},
      {"ladder", Clip::climb},    {"ledgeclimb", Clip::climb},  {"swim", Clip::swim},
      {"custom", Clip::swing},    {"meleeattack", Clip::slash}, {"shoot", Clip::shoot}};
  std::string folded;
  for (const char letter : name) {
    if (letter != '_')
      folded += static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  }
  for (const auto& [each, clip] : known) {
    if (each == folded) return clip;
  }
  return Clip::idle;
}

Vec2 footfall(double stride, double reach, double lift) {
  return {reach * std::sin(stride) - 0.02, lift * std::max(0.0, std::cos(stride + 0.5))};
}

}  // namespace

LegPose leg_pose(std::string_view clip, double stride, double seconds) {
  const double beat = std::sin(stride);
  switch (clip_named(clip)) {
    case Clip::run:
      return {0.25 + 0.035 * std::abs(beat), footfall(stride, 0.25, 0.17),
              footfall(stride + pi, 0.25, 0.17)};
    case Clip::jump:
      return {0.3, {0.13, 0.16}, {-0.12, 0.02}};
    case Clip::fall:
      return {0.3, {0.11, 0.03}, {-0.12, 0.11}};
    case Clip::glide:
    case Clip::swing:
      return {0.29, {-0.04 + 0.04 * std::sin(seconds * 5), 0.02}, {-0.14, 0.06}};
    case Clip::dash:
      return {0.3, {-0.16, 0.1}, {-0.27, 0.22}};
    case Clip::slide:
      return {0.08, {0.3, 0.02}, {0.2, 0}};
    case Clip::crouch:
      return {0.1, footfall(stride * 2, 0.1, 0.04), footfall(stride * 2 + pi, 0.1, 0.04)};
    case Clip::cling:
      return {0.27, {0.2, 0.17}, {0.19, 0.04}};
    case Clip::climb:
      return {0.28,
              {0.17, 0.11 + 0.09 * std::sin(stride * 2)},
              {0.17, 0.11 - 0.09 * std::sin(stride * 2)}};
    case Clip::swim:
      return {0.32,
              {-0.17, 0.14 + 0.09 * std::sin(seconds * 9)},
              {-0.17, 0.14 - 0.09 * std::sin(seconds * 9)}};
    case Clip::slash:
      return {0.23, {0.17, 0}, {-0.17, 0}};
    default:
      return {.hip = 0.262 + 0.008 * std::sin(seconds * 2.6)};
  }
}

TorsoPose torso_pose(std::string_view clip, double stride, double seconds) {
  const double beat = std::sin(stride);
  switch (clip_named(clip)) {
    case Clip::run:
      return {0.22, {-0.2 * beat, -0.13}, {0.2 * beat, -0.13}};
    case Clip::jump:
      return {0.08, {-0.16, -0.13}, {0.21, 0.08}};
    case Clip::fall:
      return {-0.04, {-0.22, 0.06}, {0.23, 0.08}};
    case Clip::glide:
      return {0.1, {-0.18, 0.1}, {0.2, 0.2}, 1};
    case Clip::swing:
      return {0, {-0.15, -0.1}, {0.2, 0.2}};
    case Clip::dash:
      return {0.6, {-0.23, -0.03}, {-0.2, 0.03}};
    case Clip::slide:
      return {-0.95, {-0.08, -0.18}, {0.2, 0.06}};
    case Clip::crouch:
      return {1.0,
              {0.06 + 0.06 * std::sin(stride * 2), -0.2},
              {0.06 - 0.06 * std::sin(stride * 2), -0.2}};
    case Clip::cling:
      return {0.02, {0.23, -0.04}, {0.23, 0.14}};
    case Clip::climb:
      return {0.04,
              {0.22, 0.05 - 0.13 * std::sin(stride * 2)},
              {0.22, 0.05 + 0.13 * std::sin(stride * 2)}};
    case Clip::swim:
      return {0.45, rotated({0.2, 0}, -seconds * 6), rotated({-0.2, 0}, -seconds * 6)};
    case Clip::slash:
      return {0.3, rotated({0.26, 0}, 1.2 - 2 * clamp01(seconds * 8)), {-0.2, -0.05}};
    case Clip::shoot:
      return {-0.06, {0.3, -0.02}, {0.22, -0.04}};
    default:
      return {.near_hand = {-0.03, -0.19}, .far_hand = {0.12, -0.17}};
  }
}

}  // namespace surefoot::playground
