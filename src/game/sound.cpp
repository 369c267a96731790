#include "surefoot/game/sound.hpp"

namespace surefoot {

const SoundCue* find_cue(std::span<const SoundCue> cues, const Event& event) {
  for (const SoundCue& cue : cues) {
    if (cue.event == event.type && cue.detail.value_or(event.detail) == event.detail &&
        cue.tag.value_or(event.tag) == event.tag) {
      return &cue;
    }
  }
  return nullptr;
}

}  // namespace surefoot
