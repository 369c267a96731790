#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "c/boundary.hpp"
#include "surefoot/game/game.hpp"
#include "surefoot/game/recording.hpp"
#include "surefoot/io/level_file.hpp"

// The table of handles, and the objects that more than one source needs. A handle is a number in
// that table and never an address, so that a stale one is safe.
namespace surefoot::c {

struct Object {
  virtual ~Object() = default;
  /// Runs when the handle is destroyed. Other objects may go on keeping this one alive.
  virtual void retire() {}
};

void* add_object(std::shared_ptr<Object> object);
std::shared_ptr<Object> find_object(const void* handle);

template <class T>
std::shared_ptr<T> find(const T* handle) {
  std::shared_ptr<T> found = std::dynamic_pointer_cast<T>(find_object(handle));
  if (found) return found;
  fail(SUREFOOT_STALE_HANDLE,
       std::string("the ") + T::noun +
           (handle == nullptr ? " is null" : " has been destroyed, or is another kind of handle"));
}

template <class T>
void hand_out(T** handle, std::shared_ptr<T> object) {
  T*& out = need(handle, "the place for the new handle");
  out = static_cast<T*>(add_object(std::move(object)));
}

/// Stepping a character with a motor that does not suit its world would abort.
inline bool suits(const Motor& motor, const WorldSettings& settings) {
  const Tuning& tuning = motor.tuning();
  return tuning.tile_size == settings.tile_size && tuning.step_rate == settings.step_rate;
}

}  // namespace surefoot::c

struct surefoot_tuning final : surefoot::c::Object {
  static constexpr const char* noun = "tuning";
  explicit surefoot_tuning(const surefoot::Tuning& made) : value(made) {}
  surefoot::Tuning value;
};

struct surefoot_moveset final : surefoot::c::Object {
  static constexpr const char* noun = "moveset";
  surefoot::Moveset value;
};

struct surefoot_level final : surefoot::c::Object {
  static constexpr const char* noun = "level";
  surefoot::Level value;
  std::optional<surefoot::Rect> map_bounds;  ///< Only a level from a file has these.
  std::string warnings;
  std::vector<surefoot::MapObject> objects;
  std::vector<std::shared_ptr<const surefoot_level>> linked;  ///< Those that its doors lead to.
};

struct surefoot_recording final : surefoot::c::Object {
  static constexpr const char* noun = "recording";
  explicit surefoot_recording(surefoot::Recording made) : value(std::move(made)) {}

  /// Fails unless the game is where the recording ends, since anything added would never replay.
  void check_ends_at(const surefoot::Game& game) const;
  /// Whether the game is as it was after this many of the recording's steps and commands.
  bool passed_through(const surefoot::Game& game, std::size_t steps, std::size_t commands) const;

  surefoot::Recording value;
  // A recording from a file or a report lacks these two, so nothing can be added to it.
  std::optional<std::uint64_t> first_step;
  /// The low half of the game's hash at the start, and after each command.
  std::vector<std::uint32_t> hashes_between_steps;
};

struct surefoot_replay final : surefoot::c::Object {
  static constexpr const char* noun = "replay";
  explicit surefoot_replay(surefoot::Replay made) : value(std::move(made)) {}
  surefoot::Replay value;
};

// Each of the next three either has a value of its own, or is a view of another object's. `write`
// fails for a view, and while one of the user's callbacks runs.

struct surefoot_game final : surefoot::c::Object {
  static constexpr const char* noun = "game";
  /// This one stands for whichever game is running its logic on the calling thread.
  surefoot_game() = default;
  explicit surefoot_game(surefoot::Game made) : own(std::move(made)) {}
  explicit surefoot_game(std::shared_ptr<const surefoot_replay> of) : replay(std::move(of)) {}

  const surefoot::Game& read() const;
  surefoot::Game& write();
  void retire() override;

  std::optional<surefoot::Game> own;
  std::shared_ptr<const surefoot_replay> replay;
  std::size_t commands_since_step = 0;  ///< Of those that were recorded.
  std::vector<surefoot::Input> inputs;  ///< This is kept so that a step allocates nothing.
  /// The files that the levels came from, for their warnings and objects.
  std::vector<std::shared_ptr<const surefoot_level>> sources;
};

struct surefoot_world final : surefoot::c::Object {
  static constexpr const char* noun = "world";
  explicit surefoot_world(surefoot::World made) : own(std::move(made)) {}
  surefoot_world(std::shared_ptr<const surefoot_game> of, std::uint32_t shown)
      : game(std::move(of)), level(shown) {}

  const surefoot::World& read() const;
  surefoot::World& write();

  std::optional<surefoot::World> own;
  std::shared_ptr<const surefoot_game> game;
  std::uint32_t level = 0;
  std::vector<surefoot::Motor> recent_motors;
  /// The characters that take their colliders away when they are destroyed. A snapshot in the same
  /// world names the same collider as its original, and is not among them.
  std::vector<const surefoot_character*> collider_owners;
};

struct surefoot_character final : surefoot::c::Object {
  static constexpr const char* noun = "character";
  surefoot_character(std::shared_ptr<surefoot_world> home, surefoot::Character made)
      : world(std::move(home)), own(std::move(made)) {}
  surefoot_character(std::shared_ptr<const surefoot_game> of, std::uint32_t shown)
      : game(std::move(of)), index(shown) {}

  const surefoot::Character& read() const;
  surefoot::Character& write();
  /// These two check that a load has not changed the world's tile size or step rate.
  const surefoot::World& read_world() const;
  surefoot::World& write_world();
  /// Those of its last step.
  const surefoot::Events& events() const;
  /// Call it when the state has been replaced. It owns its collider unless another already does.
  void claim_collider();
  void retire() override;

  std::shared_ptr<surefoot_world> world;
  std::shared_ptr<const surefoot_game> game;
  std::uint32_t index = 0;
  bool destroyed = false;
  std::optional<surefoot::Character> own;
  surefoot::Events own_events;
};
