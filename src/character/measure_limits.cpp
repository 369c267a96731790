// The widest gap and the highest ledge. The timing of each press is tuned in open air, where one
// flight says how far it got, and the best plans are then played against real ledges.

#include <algorithm>
#include <cmath>
#include <limits>

#include "character/test_ground.hpp"

namespace surefoot::detail {
namespace {

struct Press {
  int step;
  Buttons buttons;  ///< A jump, or a dash with its direction.
};

/// Step 0 begins at the very edge of the gap, or against the wall.
struct Stunt {
  std::vector<Press> presses{};
  bool coasts = false;  ///< Lets go of the direction in the air, which some tunings reward.
};

constexpr Buttons dash_aims[] = {button::dash | button::right,
                                 button::dash | button::right | button::up,
                                 button::dash | button::up};

class StuntSearch {
 public:
  StuntSearch(const TestGround& ground, bool gap)
      : ground_(ground),
        gap_(gap),
        tile_(ground.tuning().tile_size),
        floor_(ground.level_floor()),
        open_(gap ? ground.world(std::vector{near_side()}) : floor_),
        start_(ground.stand(floor_, 0)) {
    if (gap) ground.hold(floor_, start_, button::right | button::run);
  }

  MeasuredLimit run(const MeasuredJump& jump) {
    const Tuning& tuning = ground_.tuning();
    // How far below the far edge the feet may arrive and still get onto it.
    const double help =
        std::max(tuning.correction.ledge, tuning.ledge.grab ? tuning.body.height : 0);
    for (const double depth : {help, 0.0}) {
      depth_ = depth;
      std::vector<std::pair<double, Stunt>> tuned;
      for (Stunt& stunt : first_guesses(jump)) tuned.emplace_back(tune(stunt), stunt);
      std::stable_sort(tuned.begin(), tuned.end(),
                       [](const auto& a, const auto& b) { return a.first > b.first; });
      tuned.resize(std::min<std::size_t>(tuned.size(), 3));
      for (const auto& [reach, stunt] : tuned) {
        if (reach >= ground_.far() / 2) return {.size = std::numeric_limits<double>::infinity()};
        try_for_real(stunt, reach + help + tuning.body.step_up + tile_ / 2);
      }
      if (help == 0 || !gap_) break;
    }
    polish();
    MeasuredLimit limit{.size = size_};
    if (size_ > 0) clears(best_, size_, &limit);
    return limit;
  }

 private:
  Rect near_side() const { return {{-ground_.far(), 0}, {0, ground_.far()}}; }

  /// Each choice of dashing and jumping from the ground, and of which air moves come first.
  std::vector<Stunt> first_guesses(const MeasuredJump& jump) const {
    const Tuning& t = ground_.tuning();
    const bool dashes = t.dash.speed > 0;
    const double beat = std::min(gap_ ? 0.8 * jump.air_time : jump.time_to_apex, 5.0);
    const int jump_steps = std::max(ground_.steps(beat), 2);
    const int dash_steps = ground_.steps(std::max(t.dash.time, t.dash.cooldown)) + 2;
    const Buttons aim = dash_aims[!t.dash.eight_way ? 0 : gap_ ? 1 : 2];
    std::vector<Stunt> guesses;
    for (unsigned choice = 0; choice < 16; ++choice) {
      const bool ground_dash = (choice & 1) != 0, no_jump = (choice & 2) != 0;
      const bool dashes_first = (choice & 4) != 0, coasts = (choice & 8) != 0;
      if ((ground_dash && !dashes) || (no_jump && !ground_dash) || (coasts && !gap_) ||
          (dashes_first && (!dashes || t.air_jump.count == 0))) {
        continue;
      }
      Stunt stunt{.coasts = coasts};
      int step = 0;
      const auto add = [&](int count, Buttons buttons, int length) {
        for (int i = 0; i < count; ++i, step += length) stunt.presses.push_back({step, buttons});
      };
      if (ground_dash && no_jump) add(1, aim, dash_steps);
      if (ground_dash && !no_jump)
        stunt.presses.push_back({-ground_.steps(t.dash.time), dash_aims[0]});
      if (!no_jump) add(1, button::jump, std::max(jump_steps, ground_dash ? dash_steps : 0));
      if (dashes && dashes_first) add(t.dash.air_count, aim, dash_steps);
      add(t.air_jump.count, button::jump, jump_steps);
      if (dashes && !dashes_first) add(t.dash.air_count, aim, dash_steps);
      guesses.push_back(stunt);
    }
    return guesses;
  }

  static Buttons held_at(const Stunt& stunt, int step, const Character& character) {
    const bool coasting = stunt.coasts && !character.grounded() && character.velocity().x > 0;
    Buttons steering = coasting ? 0 : button::right;
    if (character.action() == Action::ledge_hang) steering |= button::up;
    bool jumped = false;
    bool about_to_jump = false;
    for (const Press& press : stunt.presses) {
      if (press.buttons == button::jump) {
        jumped |= press.step <= step;
        about_to_jump |= press.step == step + 1;
      } else if (press.step == step) {
        steering = press.buttons;
      }
    }
    return steering | button::run | (jumped && !about_to_jump ? button::jump : 0);
  }

  /// Plays it until `look` says to stop or nothing more can happen.
  template <class Look>
  void play(const Stunt& stunt, const World& world, Look look, MeasuredLimit* record = nullptr) {
    Character character = start_;
    int step = 0;
    int last = 0;
    for (const Press& press : stunt.presses) {
      step = std::min(step, press.step);
      last = std::max(last, press.step);
    }
    const Tuning& t = ground_.tuning();
    last += ground_.steps(std::max(t.jump.buffer_time, t.dash.buffer_time)) + 1;
    const auto advance = [&](const World& where) {
      const Buttons held = held_at(stunt, step, character);
      if (record != nullptr) record->inputs.push_back(held);
      character.step(where, {.held = held});
    };
    if (record != nullptr) record->run_up = static_cast<std::size_t>(-step);
    for (; step < 0; ++step) advance(floor_);
    move_across(character, gap_ ? t.body.width / 2 - 1e-5 * tile_ : -t.body.width / 2);
    for (; step <= last + ground_.patience() && look(character); ++step) {
      steps_left_ -= 1 + static_cast<long long>(stunt.presses.size() / 32);
      advance(world);
      const bool sunk =
          character.position().y > t.body.height + tile_ && character.velocity().y > 0;
      const bool resting = character.grounded() && character.action() != Action::dash;
      if (step > last && (sunk || resting)) {
        look(character);
        return;
      }
    }
  }

  /// The gap or height that the flight would clear, if nothing were in its way.
  double reach_of(const Stunt& stunt) {
    double reach = 0;
    play(stunt, open_, [&](const Character& character) {
      const Vec2 from = character.state().previous, to = character.position();
      if (!gap_) {
        reach = std::max(reach, -to.y);
      } else if (std::min(from.y, to.y) <= depth_) {
        const double share = to.y <= depth_ ? 1 : (depth_ - from.y) / (to.y - from.y);
        reach = std::max(reach, from.x + (to.x - from.x) * share + character.state().size.x / 2);
      }
      return true;
    });
    return reach;
  }

  /// Calls `offer` with each change of aim, and each shift of one press or of it and all later.
  template <class Offer>
  void vary(const Stunt& stunt, int shift, Offer offer) const {
    for (std::size_t i = 0; i < stunt.presses.size() && steps_left_ > 0; ++i) {
      for (const int by : {shift, -shift}) {
        for (const std::size_t end : {i + 1, stunt.presses.size()}) {
          Stunt other = stunt;
          for (std::size_t j = i; j < end; ++j) other.presses[j].step += by;
          if (std::all_of(other.presses.begin(), other.presses.end(), [&](const Press& press) {
                return press.step >= 0 || (gap_ && press.buttons == dash_aims[0]);
              })) {
            offer(other);
          }
          if (i + 1 == stunt.presses.size()) break;
        }
      }
      const Press press = stunt.presses[i];
      if (press.buttons == button::jump || press.step < 0 || !ground_.tuning().dash.eight_way)
        continue;
      for (const Buttons aim : dash_aims) {
        Stunt other = stunt;
        other.presses[i].buttons = aim;
        if (aim != press.buttons) offer(other);
      }
    }
  }

  double tune(Stunt& stunt) {
    steps_left_ = steps_per_guess;
    double best = reach_of(stunt);
    for (double before = -1; best > before;) {
      before = best;
      for (int shift = std::max(ground_.steps(0.27), 1); shift > 0;) {
        const double at_first = best;
        vary(stunt, shift, [&](const Stunt& other) {
          const double reach = reach_of(other);
          if (reach > best + 1e-9 * tile_) best = reach, stunt = other;
        });
        if (best == at_first) shift /= 2;
      }
    }
    return best;
  }

  bool clears(const Stunt& stunt, double size, MeasuredLimit* record = nullptr) {
    const double far = ground_.far();
    const Rect boxes[] = {near_side(), {gap_ ? Vec2{size, 0} : Vec2{0, -size}, {far, far}}};
    bool cleared = false;
    play(
        stunt, ground_.world(boxes),
        [&](const Character& character) {
          if (record != nullptr) record->arc.push_back(character.position());
          cleared = character.grounded() && character.bounds().max.x > boxes[1].min.x &&
                    std::abs(character.position().y - boxes[1].min.y) < 1e-5 * tile_;
          return !cleared;
        },
        record);
    return cleared;
  }

  /// Raises the record if the stunt clears more, up to `most`.
  void try_for_real(const Stunt& stunt, double most) {
    const double stride = std::max(tile_ / 8, (most - size_) / 256);
    double low = most;
    while (low > size_ && !clears(stunt, low)) low -= stride;
    double high = low + stride;
    if (low <= size_) {
      low = size_ + 1e-4 * tile_;
      if (!clears(stunt, low)) return;
    }
    while (high - low > 1e-4 * tile_) {
      const double middle = (low + high) / 2;
      (clears(stunt, middle) ? low : high) = middle;
    }
    size_ = low;
    best_ = stunt;
  }

  /// A real ledge may favour slightly different timing than open air does.
  void polish() {
    steps_left_ = steps_per_guess;
    for (double before = -1; size_ > before;) {
      before = size_;
      const Stunt stunt = best_;
      for (const int shift : {1, 2, 3}) {
        vary(stunt, shift, [&](const Stunt& other) {
          if (clears(other, size_ + 1e-3 * tile_)) try_for_real(other, size_ + tile_);
        });
      }
    }
  }

  /// Bounds the time for tunings with very many air moves.
  static constexpr long long steps_per_guess = 500'000;

  const TestGround& ground_;
  bool gap_;
  double tile_;
  World floor_;
  World open_;
  Character start_;
  double depth_ = 0;
  long long steps_left_ = 0;
  Stunt best_;
  double size_ = 0;
};

}  // namespace

MeasuredLimit widest_gap(const TestGround& ground, const MeasuredJump& jump) {
  return StuntSearch(ground, true).run(jump);
}

MeasuredLimit highest_ledge(const TestGround& ground, const MeasuredJump& jump) {
  return StuntSearch(ground, false).run(jump);
}

}  // namespace surefoot::detail
