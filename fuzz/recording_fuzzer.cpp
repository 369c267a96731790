// The input is tried as a whole file, and then as the fields of one with a right checksum.
#include <cstdlib>

#include "sample_game.hpp"
#include "serial/file.hpp"
#include "surefoot/game/recording.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace surefoot;
  static const auto abilities = example::all_abilities();
  static_cast<void>(load_recording({data, size}, abilities));

  const auto recording = load_recording(seal(detail::recording_file, {2, {data, size}}), abilities);
  if (!recording) return 0;
  const Bytes saved = save(*recording);
  if (save(*load_recording(saved, abilities)) != saved) std::abort();

  Result<Replay> replay = Replay::make(*recording);
  for (int step = 0; replay && step < 64; ++step) replay->step();
  return 0;
}
