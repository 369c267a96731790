#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <vector>

namespace surefoot::playground {

/// Plays synthesised sounds. With no audio device it is silent.
class Audio {
 public:
  Audio();
  Audio(const Audio&) = delete;
  Audio& operator=(const Audio&) = delete;
  ~Audio();

  void play(const std::string& sound, double volume, double pitch = 1);
  /// Starts it again if it has ended.
  void keep_playing(const std::string& sound, double volume);

 private:
  struct Voice {
    const std::vector<float>* samples = nullptr;
    double position = 0;
    double pitch = 1;
    double volume = 1;
  };

  void mix(std::span<float> out);

  std::uint32_t device_ = 0;
  std::map<std::string, std::vector<float>> sounds_;
  std::array<Voice, 16> voices_{};  ///< Shared with the device's thread, under its lock.
};

}  // namespace surefoot::playground
