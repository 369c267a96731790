#include "playground/shell/synth.hpp"

#include "playground/draw/plane.hpp"

namespace surefoot::playground {
namespace {

enum class Timbre : std::uint8_t { pure, bell, breath, chirp };

/// One voice of a sound. A breath is noise, and its pitch is where its filter opens.
struct Note {
  std::string_view sound;
  Timbre timbre;
  double start;
  double seconds;
  double from_hertz;
  double to_hertz;
  double volume;
};

constexpr Note all_notes[] = {
    {"jump", Timbre::pure, 0, 0.16, 260, 620, 0.5},
    {"jump", Timbre::breath, 0, 0.08, 900, 2400, 0.2},
    {"land", Timbre::pure, 0, 0.1, 130, 55, 0.6},
    {"land", Timbre::breath, 0, 0.09, 1300, 300, 0.5},
    {"dash", Timbre::breath, 0, 0.26, 5000, 600, 0.7},
    {"dash", Timbre::pure, 0, 0.14, 700, 240, 0.2},
    {"bump", Timbre::pure, 0, 0.08, 190, 110, 0.5},
    {"bounce", Timbre::pure, 0, 0.32, 130, 680, 0.6},
    {"pickup", Timbre::bell, 0, 0.7, 784, 784, 0.3},
    {"pickup", Timbre::bell, 0.07, 0.7, 1047, 1047, 0.28},
    {"pickup", Timbre::bell, 0.14, 1.1, 1568, 1568, 0.24},
    {"checkpoint", Timbre::bell, 0, 0.8, 440, 440, 0.35},
    {"checkpoint", Timbre::bell, 0.11, 1, 659, 659, 0.3},
    {"goal", Timbre::bell, 0, 2.6, 262, 262, 0.3},
    {"goal", Timbre::bell, 0.16, 2.2, 392, 392, 0.25},
    {"goal", Timbre::bell, 0.32, 2.2, 523, 523, 0.25},
    {"goal", Timbre::bell, 0.48, 2.2, 659, 659, 0.22},
    {"goal", Timbre::bell, 0.72, 2.4, 1047, 1047, 0.22},
    {"death", Timbre::pure, 0, 0.35, 420, 70, 0.5},
    {"death", Timbre::breath, 0, 0.25, 2600, 200, 0.5},
    {"fall", Timbre::pure, 0, 0.5, 760, 140, 0.5},
    {"warp_started", Timbre::bell, 0, 1.1, 220, 880, 0.35},
    {"warp_started", Timbre::breath, 0, 1, 300, 2500, 0.3},
    {"custom", Timbre::breath, 0, 0.12, 6000, 1500, 0.6},
    {"custom", Timbre::pure, 0, 0.1, 900, 500, 0.25},
    {"crickets", Timbre::chirp, 0.2, 0.3, 4300, 4300, 0.03},
    {"crickets", Timbre::chirp, 1.1, 0.3, 4300, 4300, 0.03},
    {"crickets", Timbre::chirp, 2.6, 0.45, 3800, 3800, 0.02},
    {"crickets", Timbre::chirp, 3.4, 0.3, 4300, 4300, 0.025},
    {"crickets", Timbre::chirp, 5.9, 0.45, 3800, 3800, 0.02},
    {"crickets", Timbre::breath, 0, 7.5, 150, 220, 0.04},
};

void add_note(std::vector<float>& samples, const Note& note) {
  const int first = whole(note.start * sample_rate);
  const int count = whole(note.seconds * sample_rate);
  samples.resize(std::max(samples.size(), static_cast<std::size_t>(first) + count));
  double phase = 0;
  double filtered = 0;
  for (int i = 0; i < count; ++i) {
    const double time = i * 1.0 / sample_rate;
    const double share = time / note.seconds;
    const double turn = 2 * pi * std::lerp(note.from_hertz, note.to_hertz, share) / sample_rate;
    phase += turn;
    double wave = std::sin(phase);
    if (note.timbre == Timbre::bell) {
      wave = 0.75 * wave + 0.25 * std::sin(phase * 2.76) * std::exp(-9 * time);
    } else if (note.timbre == Timbre::chirp) {
      wave *= std::max(0.0, std::sin(2 * pi * 26 * time));
    } else if (note.timbre == Timbre::breath) {
      filtered += (2 * noise(i) - 1 - filtered) * easing(turn, 1);
      wave = filtered;
    }
    // A sudden start would click.
    const double envelope = clamp01(time / 0.004) * (1 - share) * (1 - share);
    samples[static_cast<std::size_t>(first) + i] +=
        static_cast<float>(wave * envelope * note.volume);
  }
}

}  // namespace

std::vector<float> synthesise(std::string_view sound) {
  std::vector<float> samples;
  for (const Note& note : all_notes) {
    if (note.sound == sound) add_note(samples, note);
  }
  return samples;
}

}  // namespace surefoot::playground
