#include "c/callbacks.hpp"
#include "c/handles.hpp"
#include "surefoot/game/snapshot.hpp"

using namespace surefoot;
using namespace surefoot::c;

namespace {

template <class Handle>
surefoot_status save_from(const char* function, const Handle* handle, void* buffer, size_t capacity,
                          size_t* size) {
  return guarded(function, [&] {
    const Bytes bytes = save(find(handle)->read());
    write_bytes(bytes.data(), bytes.size(), buffer, capacity, size);
  });
}

template <class Handle>
void load_into(Handle& handle, const void* bytes, size_t size) {
  check(load(handle.write(), need_array(static_cast<const std::uint8_t*>(bytes), size, "bytes")));
}

}  // namespace

surefoot_status surefoot_world_save(const surefoot_world* world, void* buffer, size_t capacity,
                                    size_t* size) {
  return save_from(__func__, world, buffer, capacity, size);
}

surefoot_status surefoot_world_load(surefoot_world* world, const void* bytes, size_t size) {
  return guarded(__func__, [&] { load_into(*find(world), bytes, size); });
}

surefoot_status surefoot_character_save(const surefoot_character* character, void* buffer,
                                        size_t capacity, size_t* size) {
  return save_from(__func__, character, buffer, capacity, size);
}

surefoot_status surefoot_character_load(surefoot_character* character, const void* bytes,
                                        size_t size) {
  return guarded(__func__, [&] {
    const auto found = find(character);
    const ColliderId had = found->read().state().collider;
    load_into(*found, bytes, size);
    if (had != found->read().state().collider) found->claim_collider();
  });
}

surefoot_status surefoot_world_copy(const surefoot_world* world, surefoot_world** copy) {
  return guarded(__func__, [&] {
    refuse_in_callback("copy a world");
    hand_out(copy, std::make_shared<surefoot_world>(find(world)->read()));
  });
}

surefoot_status surefoot_world_assign(surefoot_world* to, const surefoot_world* from) {
  return guarded(__func__, [&] { find(to)->write() = find(from)->read(); });
}

surefoot_status surefoot_character_copy(const surefoot_character* character, surefoot_world* world,
                                        surefoot_character** copy) {
  return guarded(__func__, [&] {
    const auto original = find(character);
    const auto made = std::make_shared<surefoot_character>(find(world), original->read());
    made->write_world();
    made->own_events = original->events();
    hand_out(copy, made);
    if (made->world != original->world) made->claim_collider();
  });
}

surefoot_status surefoot_character_assign(surefoot_character* to, const surefoot_character* from) {
  return guarded(__func__, [&] {
    const auto target = find(to);
    const auto source = find(from);
    const Tuning& before = target->read().motor().tuning();
    const Tuning& after = source->read().motor().tuning();
    if (before.tile_size != after.tile_size || before.step_rate != after.step_rate) {
      fail(SUREFOOT_INVALID, "the characters were made for different tile sizes or step rates");
    }
    const ColliderId had = target->read().state().collider;
    target->write() = source->read();
    target->own_events = source->events();
    if (had != target->read().state().collider) target->claim_collider();
  });
}

surefoot_status surefoot_world_hash(const surefoot_world* world, uint64_t* hash) {
  return guarded(__func__, [&] { need(hash, "hash") = find(world)->read().hash(); });
}

surefoot_status surefoot_character_hash(const surefoot_character* character, uint64_t* hash) {
  return guarded(__func__,
                 [&] { need(hash, "hash") = surefoot::hash(find(character)->read().state()); });
}

surefoot_status surefoot_game_save(const surefoot_game* game, void* buffer, size_t capacity,
                                   size_t* size) {
  return save_from(__func__, game, buffer, capacity, size);
}

surefoot_status surefoot_game_load(surefoot_game* game, const void* bytes, size_t size) {
  return guarded(__func__, [&] {
    const auto found = find(game);
    load_into(*found, bytes, size);
    found->commands_since_step = 0;
  });
}

surefoot_status surefoot_game_copy(const surefoot_game* game, surefoot_game** copy) {
  return guarded(__func__, [&] {
    refuse_in_callback("copy a game");
    const auto original = find(game);
    const auto made = std::make_shared<surefoot_game>(original->read());
    made->sources = original->sources;
    made->commands_since_step = original->commands_since_step;
    hand_out(copy, made);
  });
}

surefoot_status surefoot_game_assign(surefoot_game* to, const surefoot_game* from) {
  return guarded(__func__, [&] {
    const auto target = find(to);
    const auto source = find(from);
    target->write() = source->read();
    target->sources = source->sources;
    target->commands_since_step = source->commands_since_step;
  });
}

surefoot_status surefoot_game_hash(const surefoot_game* game, uint64_t* hash) {
  return guarded(__func__, [&] { need(hash, "hash") = find(game)->read().hash(); });
}
