#include "c/handles.hpp"

#include <algorithm>
#include <mutex>
#include <unordered_map>

#include "c/callbacks.hpp"

using namespace surefoot;
using namespace surefoot::c;

namespace {

struct Handles {
  std::mutex mutex;
  std::unordered_map<std::uintptr_t, std::shared_ptr<Object>> objects;
  std::uintptr_t last = 0;
};

/// Never destroyed: a garbage collector may still call in while the process ends.
Handles& handles() {
  static auto* const table = new Handles;
  return *table;
}

template <class Value>
Value& need_own(std::optional<Value>& own, const char* noun, const char* deed) {
  if (!own)
    fail(SUREFOOT_INVALID, std::string("the ") + noun + " is a view, which cannot be changed");
  refuse_in_callback(deed);
  return *own;
}

}  // namespace

void* surefoot::c::add_object(std::shared_ptr<Object> object) {
  Handles& table = handles();
  const std::scoped_lock lock(table.mutex);
  // Steps of 16 keep a handle aligned like the pointer that it is declared as.
  do {
    table.last += 16;
  } while (table.last == 0 || table.objects.contains(table.last));
  table.objects.emplace(table.last, std::move(object));
  return reinterpret_cast<void*>(table.last);  // NOLINT(performance-no-int-to-ptr)
}

std::shared_ptr<Object> surefoot::c::find_object(const void* handle) {
  Handles& table = handles();
  const std::scoped_lock lock(table.mutex);
  const auto found = table.objects.find(reinterpret_cast<std::uintptr_t>(handle));
  return found != table.objects.end() ? found->second : nullptr;
}

surefoot_status surefoot_destroy(void* handle) {
  return guarded(__func__, [&] {
    if (handle == nullptr) return;
    // Held here, so that it is destroyed after the lock is let go.
    const std::shared_ptr<Object> object = find_object(handle);
    if (!object) fail(SUREFOOT_STALE_HANDLE, "it has been destroyed already, or is not a handle");
    object->retire();
    const std::scoped_lock lock(handles().mutex);
    handles().objects.erase(reinterpret_cast<std::uintptr_t>(handle));
  });
}

const Game& surefoot_game::read() const {
  if (own) return *own;
  return replay ? replay->value.game() : running_game();
}

Game& surefoot_game::write() {
  return need_own(own, noun, "change a game, except through the logic's context");
}

void surefoot_game::retire() {
  if (!own && !replay)
    fail(SUREFOOT_INVALID, "the game of a logic's context is not yours to destroy");
}

const World& surefoot_world::read() const {
  if (own) return *own;
  const Game& shown = game->read();
  need_index(level, shown.setup().levels.size(), "level");
  return shown.world(level);
}

World& surefoot_world::write() {
  return need_own(own, noun, "change a world");
}

const Character& surefoot_character::read() const {
  if (own) return *own;
  const Game& shown = game->read();
  need_index(index, shown.character_count(), "character");
  return shown.character(index);
}

Character& surefoot_character::write() {
  return need_own(own, noun, "change a character");
}

const World& surefoot_character::read_world() const {
  const Character& character = read();
  if (game) return game->read().world(game->read().progress(index).level);
  if (!suits(character.motor(), world->read().settings())) {
    fail(SUREFOOT_INVALID, "the character was made for another tile size or step rate");
  }
  return world->read();
}

World& surefoot_character::write_world() {
  write();
  read_world();
  return world->write();
}

const Events& surefoot_character::events() const {
  if (own) return own_events;
  read();
  return game->read().events(index);
}

void surefoot_character::claim_collider() {
  std::vector<const surefoot_character*>& owners = world->collider_owners;
  std::erase(owners, this);
  const ColliderId collider = read().state().collider;
  const auto has_it = [&](const surefoot_character* other) {
    return other->read().state().collider == collider;
  };
  if (collider && std::ranges::none_of(owners, has_it)) owners.push_back(this);
}

void surefoot_character::retire() {
  // Without a collider it does not look at its world, which another thread may be stepping.
  if (own && own->state().collider && std::ranges::count(world->collider_owners, this) > 0) {
    refuse_in_callback("destroy a character that has a collider");
    static_cast<void>(own->make_solid(world->write(), 0));
    std::erase(world->collider_owners, this);
  }
  destroyed = true;
}
