#include <algorithm>

#include "c/callbacks.hpp"
#include "c/conversions.hpp"
#include "c/handles.hpp"

using namespace surefoot;
using namespace surefoot::c;

bool surefoot_recording::passed_through(const Game& game, std::size_t steps,
                                        std::size_t commands) const {
  if (!first_step)
    fail(SUREFOOT_INVALID, "a recording from a file or a report cannot be continued");
  const bool after_step = steps > 0 && (commands == 0 || value.commands[commands - 1].step < steps);
  const std::uint32_t wanted =
      after_step ? value.hashes[steps - 1] : hashes_between_steps[commands];
  return game.player_count() == value.setup.players.size() &&
         static_cast<std::uint32_t>(game.hash()) == wanted;
}

void surefoot_recording::check_ends_at(const Game& game) const {
  if (passed_through(game, value.steps(), value.commands.size())) return;
  fail(SUREFOOT_INVALID,
       "the game, at step " + std::to_string(game.step_number()) +
           ", is not as it was at the recording's end, at step " +
           std::to_string(*first_step + value.steps()) +
           "; record every step and command, and rewind the recording after a rollback");
}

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
    made->hashes_between_steps = {static_cast<uint32_t>(found->read().hash())};
    hand_out(recording, made);
  });
}

surefoot_status surefoot_recording_rewind(surefoot_recording* recording,
                                          const surefoot_game* game) {
  return guarded(__func__, [&] {
    refuse_in_callback("change a recording");
    const auto found = find(recording);
    const auto earlier = find(game);
    Recording& value = found->value;
    const std::uint64_t moment = earlier->read().step_number() - found->first_step.value_or(0);
    const auto steps = static_cast<std::size_t>(std::min<std::uint64_t>(moment, value.steps()));
    const auto commands_before = [&](std::size_t step) {
      const auto end = std::ranges::lower_bound(value.commands, step, {}, &TimedCommand::step);
      return static_cast<std::size_t>(end - value.commands.begin());
    };
    const std::size_t first = commands_before(steps);
    const std::size_t last = commands_before(steps + 1);
    // A snapshot in memory has counted the commands since its step. One from bytes has not.
    for (std::size_t kept = first + earlier->commands_since_step; kept <= last; ++kept) {
      if (!found->passed_through(earlier->read(), steps, kept)) continue;
      value.commands.resize(kept);
      value.hashes.resize(steps);
      value.inputs.resize(steps * value.setup.players.size());
      found->hashes_between_steps.resize(kept + 1);
      return;
    }
    fail(SUREFOOT_INVALID, "the recording never passed through this moment of the game");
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
    check(verify(find(recording)->value));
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
