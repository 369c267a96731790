#include "c/boundary.hpp"
#include "surefoot/game/snapshot.hpp"

using namespace surefoot;
using namespace surefoot::c;

namespace {

template <class Handle>
surefoot_status save_from(const char* function, const Handle* handle, void* buffer, size_t capacity,
                          size_t* size) {
  return guarded(function, [&] {
    const Bytes bytes = save(find(handle)->value);
    write_bytes(bytes.data(), bytes.size(), buffer, capacity, size);
  });
}

template <class Handle>
surefoot_status load_into(const char* function, Handle* handle, const void* bytes, size_t size) {
  return guarded(function, [&] {
    const auto given = need_array(static_cast<const std::uint8_t*>(bytes), size, "bytes");
    check(load(find(handle)->value, given));
  });
}

}  // namespace

surefoot_status surefoot_world_save(const surefoot_world* world, void* buffer, size_t capacity,
                                    size_t* size) {
  return save_from(__func__, world, buffer, capacity, size);
}

surefoot_status surefoot_world_load(surefoot_world* world, const void* bytes, size_t size) {
  return load_into(__func__, world, bytes, size);
}

surefoot_status surefoot_character_save(const surefoot_character* character, void* buffer,
                                        size_t capacity, size_t* size) {
  return save_from(__func__, character, buffer, capacity, size);
}

surefoot_status surefoot_character_load(surefoot_character* character, const void* bytes,
                                        size_t size) {
  return load_into(__func__, character, bytes, size);
}

surefoot_status surefoot_world_copy(const surefoot_world* world, surefoot_world** copy) {
  return guarded(__func__,
                 [&] { hand_out(copy, std::make_shared<surefoot_world>(find(world)->value)); });
}

surefoot_status surefoot_world_assign(surefoot_world* to, const surefoot_world* from) {
  return guarded(__func__, [&] { find(to)->value = find(from)->value; });
}

surefoot_status surefoot_character_copy(const surefoot_character* character, surefoot_world* world,
                                        surefoot_character** copy) {
  return guarded(__func__, [&] {
    const auto original = find(character);
    const auto made = std::make_shared<surefoot_character>(find(world), original->value);
    // Until nothing can fail, destroying it must leave the world alone.
    made->owns_collider = false;
    made->home();
    hand_out(copy, made);
    made->owns_collider = made->world != original->world;
  });
}

surefoot_status surefoot_character_assign(surefoot_character* to, const surefoot_character* from) {
  return guarded(__func__, [&] {
    const auto target = find(to);
    const auto source = find(from);
    const Tuning& before = target->value.motor().tuning();
    const Tuning& after = source->value.motor().tuning();
    if (before.tile_size != after.tile_size || before.step_rate != after.step_rate) {
      fail(SUREFOOT_INVALID, "the characters were made for different tile sizes or step rates");
    }
    target->value = source->value;
  });
}

surefoot_status surefoot_world_hash(const surefoot_world* world, uint64_t* hash) {
  return guarded(__func__, [&] { need(hash, "hash") = find(world)->value.hash(); });
}

surefoot_status surefoot_character_hash(const surefoot_character* character, uint64_t* hash) {
  return guarded(__func__,
                 [&] { need(hash, "hash") = surefoot::hash(find(character)->value.state()); });
}
