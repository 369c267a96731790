#include "soak/body_trial.hpp"

#include <algorithm>
#include <cmath>
#include <string_view>
#include <utility>
#include <vector>

#include "soak/oracle.hpp"
#include "support/random_scene.hpp"
#include "surefoot/game/sync_test.hpp"

namespace surefoot::testing {
namespace {

/// Twenty times the solver's tolerance.
constexpr double body_slack = 2e-6;
constexpr int body_trial_steps = 400;

Vec2 centre(const Rect& box) {
  return (box.min + box.max) * 0.5;
}

class BodyTrial {
 public:
  BodyTrial(RandomScene scene, std::uint64_t seed, Tally& tally)
      : scene_(std::move(scene)),
        random_(seed ^ 0xB0D1E5U),
        world_(*make_world(scene_.level, scene_.tuning.step_rate)),
        tally_(tally) {
    scene_.tuning.carry.enabled = true;
    // With this setting, no room that a ladder leads out of would be sealed.
    scene_.tuning.ladder.through_floors = false;
    scene_.tuning.push.characters = random_.chance(0.7);
    for (const Vec2 spawn : scene_.spawns) add_character(spawn);
    for (int i = 0; i < 40 && characters_.size() < 4; ++i) add_character(near_somebody());
    for (int i = 0; i < 60 && ids_.size() < 12; ++i) add_crate();
    inputs_.resize(characters_.size());
    events_.resize(characters_.size());
  }

  std::string run(int sync_period) {
    for (int step = 1; step <= body_trial_steps; ++step) {
      std::vector<BodyPose> before;
      for (const ColliderId id : ids_) before.push_back(*world_.body(id));
      const std::vector<Character> were = characters_;
      for (std::size_t i = 0; i < inputs_.size(); ++i) {
        inputs_[i] = players_[i].next();
        if (random_.chance(0.04)) inputs_[i].pressed |= button::carry;
      }
      if (step % sync_period == 0) {
        const Status same = sync_step_all(world_, characters_, inputs_, events_);
        if (!same) return same.error().message;
      } else {
        step_all(world_, characters_, inputs_, events_);
      }
      for (std::size_t i = 0; i < ids_.size(); ++i) {
        const std::string_view broken = check(i, before[i], were);
        if (!broken.empty()) return describe(broken, step, i, before[i]);
        count(i, before[i]);
      }
    }
    return {};
  }

 private:
  Vec2 near_somebody() {
    const Vec2 spawn = scene_.spawns[static_cast<std::size_t>(
        random_.below(static_cast<int>(scene_.spawns.size())))];
    const Vec2 offset{random_.between(-4, 4), random_.between(-3, 1)};
    if (random_.chance(0.5)) return spawn + offset;
    return {std::round(spawn.x + offset.x), std::round(spawn.y + offset.y)};
  }

  bool in_room(Vec2 point) const {
    const Rect& room = scene_.room;
    return point.x > room.min.x && point.x < room.max.x && point.y > room.min.y &&
           point.y < room.max.y;
  }

  void add_character(Vec2 feet) {
    Result<Character> character = Character::spawn(world_, scene_.tuning, feet);
    if (!character || !in_room(centre(character->bounds())) || !character->make_solid(world_, 1))
      return;
    characters_.push_back(*character);
    ids_.push_back(character->state().collider);
    players_.emplace_back(random_.bits());
  }

  void add_crate() {
    const Vec2 corner = near_somebody();
    const Vec2 size =
        random_.chance(0.5) ? Vec2{1, 1} : Vec2{random_.between(0.3, 2), random_.between(0.3, 2)};
    const Rect area{corner, corner + size};
    if (in_room(centre(area)) && world_.overlap(area) == 0) ids_.push_back(*world_.add_crate(area));
  }

  static bool is_stuck(const Character& character) {
    return character.state().footing.crushed || character.state().footing.embedded;
  }

  bool touches_stuck_character(const Rect& box) const {
    return std::ranges::any_of(characters_, [&](const Character& other) {
      const Rect at = other.bounds();
      return is_stuck(other) && at.min.x < box.max.x && box.min.x < at.max.x &&
             at.min.y < box.max.y && box.min.y < at.max.y;
    });
  }

  std::string_view check(std::size_t index, const BodyPose& before,
                         const std::vector<Character>& were) {
    const BodyPose now = *world_.body(ids_[index]);
    const bool is_character = index < characters_.size();
    const Vec2 way = centre(now.bounds) - centre(before.bounds);
    if (!std::isfinite(way.x + way.y)) return "finite";
    if (now.holder && world_.body(now.holder)->load != ids_[index])
      return "a holder knows its load";
    if (now.load && world_.body(now.load)->holder != ids_[index]) return "a load knows its holder";
    if (is_character) {
      const Vec2 offset = centre(characters_[index].bounds()) - centre(now.bounds);
      if (std::hypot(offset.x, offset.y) > body_slack)
        return "a collider is where its character is";
    }
    if (!now.present || touches_stuck_character(now.bounds)) return {};

    const double reach = std::abs(way.x) + std::abs(way.y) + 0.5;
    oracle_.look(world_, {now.bounds.min - Vec2{reach, reach}, now.bounds.max + Vec2{reach, reach}},
                 ids_[index]);
    if (oracle_.overlaps(now.bounds, body_slack)) return "bodies never overlap unless crushed";
    if (now.holder) {
      const Rect head = world_.body(now.holder)->bounds;
      const bool above = now.bounds.min.x < head.max.x && head.min.x < now.bounds.max.x;
      if (!above || std::abs(head.min.y - now.bounds.max.y) > 0.5 + body_slack)
        return "a load is on its holder's head";
    }
    const bool was_stuck = is_character && is_stuck(were[index]);
    if (!was_stuck && in_room(centre(before.bounds)) && !in_room(centre(now.bounds))) {
      return "bodies never leave a sealed room";
    }
    return {};
  }

  void count(std::size_t index, const BodyPose& before) {
    const BodyPose now = *world_.body(ids_[index]);
    const auto note = [&](const char* what, bool happened) { tally_[what] += happened ? 1 : 0; };
    note("body steps", true);
    note("loads carried", now.holder && now.moved != Vec2{});
    note("crates waiting for room", before.present && !now.present);
    if (index >= characters_.size()) return;
    ++tally_["steps"];
    const Event* released = events_[index].find(EventType::released);
    note("throws", released != nullptr && released->value > 0);
    const Character& character = characters_[index];
    const int side = character.state().motor.contacts.wall;
    if (side == 0 || character.velocity().x == 0 || !character.grounded()) return;
    const auto hit = world_.cast_box(now.bounds, {side * 1e-3, 0}, {.ignore = ids_[index]});
    const auto place = hit ? std::ranges::find(ids_, hit->collider) : ids_.end();
    if (place == ids_.end()) return;
    note(place - ids_.begin() < std::ssize(characters_) ? "characters shoved" : "crates pushed",
         true);
  }

  std::string describe(std::string_view broken, int step, std::size_t index,
                       const BodyPose& before) const {
    const auto text = [&](const Rect& box) {
      const Vec2 corner = box.min - scene_.room.min;
      return "(" + std::to_string(corner.x) + ", " + std::to_string(corner.y) + ")";
    };
    return "among crates, step " + std::to_string(step) +
           (index < characters_.size() ? ", character " : ", crate ") + std::to_string(index) +
           ": \"" + std::string(broken) + "\" fails, from " + text(before.bounds) + " to " +
           text(world_.body(ids_[index])->bounds);
  }

  RandomScene scene_;
  Random random_;
  World world_;
  Tally& tally_;
  std::vector<Character> characters_;
  std::vector<RandomPlayer> players_;
  std::vector<ColliderId> ids_;  ///< The characters' colliders come first, and then the crates.
  std::vector<Input> inputs_;
  std::vector<Events> events_;
  Oracle oracle_;
};

}  // namespace

std::string run_body_trial(const RandomScene& scene, std::uint64_t seed, int sync_period,
                           Tally& tally) {
  return BodyTrial(scene, seed, tally).run(sync_period);
}

}  // namespace surefoot::testing
