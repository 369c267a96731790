#include "playground/shell/audio.hpp"

#include <SDL.h>

#include <algorithm>
#include <cmath>

#include "playground/shell/synth.hpp"

namespace surefoot::playground {

Audio::Audio() {
  if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0 || SDL_GetNumAudioDevices(0) == 0) return;
  SDL_AudioSpec format{};
  format.freq = sample_rate;
  format.format = AUDIO_F32SYS;
  format.channels = 1;
#ifdef __EMSCRIPTEN__
  // A page mixes between its frames, so the buffer has to outlast a slow one.
  format.samples = 2048;
#else
  format.samples = 512;
#endif
  format.userdata = this;
  format.callback = [](void* self, Uint8* bytes, int size) {
    static_cast<Audio*>(self)->mix({reinterpret_cast<float*>(bytes), size / sizeof(float)});
  };
  device_ = SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0);
  if (device_ != 0) SDL_PauseAudioDevice(device_, 0);
}

Audio::~Audio() {
  if (device_ != 0) SDL_CloseAudioDevice(device_);
}

void Audio::play(const std::string& sound, double volume, double pitch) {
  if (device_ == 0 || volume <= 0) return;
  const auto [known, fresh] = sounds_.try_emplace(sound);
  if (fresh) known->second = synthesise(sound);
  SDL_LockAudioDevice(device_);
  const auto idle = std::ranges::find(voices_, nullptr, &Voice::samples);
  if (idle != voices_.end()) *idle = {&known->second, 0, pitch, volume};
  SDL_UnlockAudioDevice(device_);
}

void Audio::keep_playing(const std::string& sound, double volume) {
  if (device_ == 0) return;
  const auto known = sounds_.find(sound);
  SDL_LockAudioDevice(device_);
  const bool playing =
      known != sounds_.end() && std::ranges::count(voices_, &known->second, &Voice::samples) > 0;
  SDL_UnlockAudioDevice(device_);
  if (!playing) play(sound, volume);
}

void Audio::mix(std::span<float> out) {
  for (float& sample : out) {
    double sum = 0;
    for (Voice& voice : voices_) {
      if (voice.samples == nullptr) continue;
      const auto index = static_cast<std::size_t>(voice.position);
      if (index + 1 >= voice.samples->size()) {
        voice.samples = nullptr;
        continue;
      }
      const double share = voice.position - static_cast<double>(index);
      sum += std::lerp((*voice.samples)[index], (*voice.samples)[index + 1], share) * voice.volume;
      voice.position += voice.pitch;
    }
    sample = static_cast<float>(std::tanh(sum));
  }
}

}  // namespace surefoot::playground
