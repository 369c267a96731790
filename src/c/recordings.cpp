#include "c/callbacks.hpp"
#include "c/conversions.hpp"
#include "c/handles.hpp"

using namespace surefoot;
using namespace surefoot::c;

uint32_t surefoot_physics_version(void) {
  return physics_version();
}

surefoot_status surefoot_recording_create(const surefoot_game* game,
                                          surefoot_recording** recording) {
  return guarded(__func__, [&] {
    refuse_in_callback("start a recording");
    const auto found = find(game);
    const auto made = std::make_shared<surefoot_recording>(start_recording(found->read()));
    made->first_step = found->read().step_number();
    hand_out(recording, made);
  });
}

surefoot_status surefoot_recording_truncate(surefoot_recording* recording, size_t steps) {
  return guarded(__func__, [&] {
    refuse_in_callback("change a recording");
    const auto found = find(recording);
    if (steps > found->value.steps()) {
      fail(SUREFOOT_INVALID,
           "the recording has only " + std::to_string(found->value.steps()) + " steps");
    }
    truncate(found->value, steps);
  });
}

surefoot_status surefoot_recording_get_info(const surefoot_recording* recording,
                                            surefoot_recording_info* info) {
  return guarded(__func__, [&] {
    const auto found = find(recording);
    const Recording& value = found->value;
    need_sized(info, "info") = {sizeof *info, value.physics, value.steps(),
                                value.setup.players.size()};
  });
}

surefoot_status surefoot_recording_get_input(const surefoot_recording* recording, size_t step,
                                             size_t player, surefoot_input* input) {
  return guarded(__func__, [&] {
    const auto found = find(recording);
    const std::size_t players = found->value.setup.players.size();
    need_index(step, found->value.steps(), "step");
    need_index(player, players, "player");
    need(input, "input") = to_c(found->value.inputs[step * players + player]);
  });
}

surefoot_status surefoot_recording_save(const surefoot_recording* recording, void* buffer,
                                        size_t capacity, size_t* size) {
  return guarded(__func__, [&] {
    const Bytes bytes = save(find(recording)->value);
    write_bytes(bytes.data(), bytes.size(), buffer, capacity, size);
  });
}

surefoot_status surefoot_recording_load(const void* bytes, size_t size,
                                        const surefoot_moveset* known, const surefoot_logic* logic,
                                        surefoot_recording** recording) {
  return guarded(__func__, [&] {
    const std::shared_ptr<const Logic> own_logic = logic_from(logic);
    const auto given = need_array(static_cast<const std::uint8_t*>(bytes), size, "bytes");
    std::vector<std::shared_ptr<const Ability>> abilities;
    if (known != nullptr) abilities = find(known)->value.abilities;
    hand_out(recording, std::make_shared<surefoot_recording>(
                            take(load_recording(given, abilities, own_logic))));
  });
}

surefoot_status surefoot_recording_verify(const surefoot_recording* recording) {
  return guarded(__func__, [&] {
    refuse_in_callback("play a recording");
    const Status verified = verify(find(recording)->value);
    // A callback that failed is the cause of whatever diverged after it.
    if (const char* failure = take_callback_failure()) fail(SUREFOOT_CALLBACK_FAILED, failure);
    check(verified);
  });
}

surefoot_status surefoot_replay_create(const surefoot_recording* recording,
                                       surefoot_replay** replay) {
  return guarded(__func__, [&] {
    hand_out(replay, std::make_shared<surefoot_replay>(take(Replay::make(find(recording)->value))));
  });
}

surefoot_status surefoot_replay_step(surefoot_replay* replay) {
  return guarded(__func__, [&] {
    refuse_in_callback("play a recording");
    find(replay)->value.step();
  });
}

surefoot_status surefoot_replay_get_info(const surefoot_replay* replay,
                                         surefoot_replay_info* info) {
  return guarded(__func__, [&] {
    const auto found = find(replay);
    const Replay& now = found->value;
    need_sized(info, "info") = {sizeof *info, flag_to_c(now.done()), now.steps_played(),
                                now.divergence().value_or(0)};
  });
}

surefoot_status surefoot_replay_view_game(const surefoot_replay* replay, surefoot_game** game) {
  return guarded(__func__, [&] { hand_out(game, std::make_shared<surefoot_game>(find(replay))); });
}
