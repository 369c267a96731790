// Two players, each with their own copy of the game, over a link that delays and reorders inputs.
// Each guesses the other's input, and rolls back when the truth arrives. They end with one hash.
#include <algorithm>
#include <array>
#include <cinttypes>
#include <cstdio>
#include <map>
#include <random>
#include <surefoot/game/game.hpp>
#include <surefoot/motor/presets.hpp>
#include <vector>

namespace {

using surefoot::Game;
using surefoot::Input;

constexpr std::size_t match_steps = 1800;
constexpr std::size_t longest_delay = 8;

struct Packet {
  std::size_t step;
  Input input;
};

class Peer {
 public:
  Peer(const Game& start, std::size_t player)
      : game_(start), player_(player), snapshots_(longest_delay + 1, start) {}

  /// Steps at once, on a guess if the other's input is not here yet.
  void advance(const Input& own) {
    inputs_.emplace_back()[player_] = own;
    run_step();
  }

  void receive(const Packet& packet) {
    received_[packet.step] = packet.input;
    if (packet.step >= inputs_.size() || inputs_[packet.step][1 - player_] == packet.input) return;
    // The guess was wrong: go back to before that step, and play up to the present again.
    game_ = snapshots_[packet.step % snapshots_.size()];
    while (game_.step_number() < inputs_.size()) run_step();
    ++rollbacks_;
  }

  const Game& game() const { return game_; }
  int rollbacks() const { return rollbacks_; }

 private:
  void run_step() {
    const auto step = static_cast<std::size_t>(game_.step_number());
    snapshots_[step % snapshots_.size()] = game_;
    inputs_[step][1 - player_] = best_guess(step);
    game_.step(inputs_[step]);
  }

  /// The other's input at that step, or else the latest one before it.
  Input best_guess(std::size_t step) const {
    const auto after = received_.upper_bound(step);
    return after == received_.begin() ? Input{} : std::prev(after)->second;
  }

  Game game_;
  std::size_t player_;
  std::vector<Game> snapshots_;
  std::vector<std::array<Input, 2>> inputs_;
  std::map<std::size_t, Input> received_;
  int rollbacks_ = 0;
};

/// A walled room with a lift, and coins for the players to race for.
Game make_match() {
  using surefoot::corners;
  surefoot::Level level{.spawn = {10, 0}};
  level.shapes = {{corners({{-1, 0}, {21, 1}})},
                  {corners({{-1, -12}, {0, 0}})},
                  {corners({{20, -12}, {21, 0}})}};
  level.platforms = {{{corners({{0, 0}, {4, 0.5}}), {.kind = surefoot::Kind::one_way}},
                      {.waypoints = {{{2, -2}}, {{14, -3}}}, .speed = 3}}};
  for (int coin = 1; coin < 19; ++coin) {
    const surefoot::Vec2 corner{1.0 * coin, -2.0 - coin % 4};
    level.markers.push_back({.area = {corner, corner + surefoot::Vec2{0.5, 0.5}}});
  }
  return *Game::make({.levels = {level},
                      .players = {{*surefoot::preset("nimble")}, {*surefoot::preset("lantern")}}});
}

}  // namespace

int main() {
  namespace button = surefoot::button;
  Game without_delay = make_match();
  std::array peers{Peer(without_delay, 0), Peer(without_delay, 1)};
  std::array<std::multimap<std::size_t, Packet>, 2> on_the_way;
  std::array<Input, 2> inputs{};
  std::mt19937 dice(7);

  for (std::size_t now = 0; now < match_steps + longest_delay; ++now) {
    for (std::size_t player = 0; player < 2 && now < match_steps; ++player) {
      constexpr surefoot::Buttons pad = button::left | button::right | button::jump | button::dash;
      if (dice() % 12 == 0) inputs[player].held = static_cast<surefoot::Buttons>(dice()) & pad;
      peers[player].advance(inputs[player]);
      on_the_way[1 - player].insert({now + 1 + dice() % longest_delay, {now, inputs[player]}});
    }
    if (now < match_steps) without_delay.step(inputs);
    for (std::size_t player = 0; player < 2; ++player) {
      const auto [first, last] = on_the_way[player].equal_range(now);
      std::for_each(first, last, [&](const auto& due) { peers[player].receive(due.second); });
    }
  }

  bool agree = true;
  for (const Peer& peer : peers) {
    std::printf("hash %016" PRIx64 " after %d rollbacks, %zu coins taken\n", peer.game().hash(),
                peer.rollbacks(), peer.game().pickups().collected);
    agree = agree && peer.rollbacks() > 0 && peer.game().hash() == without_delay.hash();
  }
  std::puts(agree ? "Both end as a game without delay does." : "The games have drifted apart.");
  return agree ? 0 : 1;
}
