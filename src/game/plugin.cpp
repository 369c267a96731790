#include "surefoot/game/plugin.hpp"

#include <string>

#include "game/game_state.hpp"
#include "motor/prepared.hpp"
#include "surefoot/game/recording.hpp"
#include "world/view.hpp"

namespace surefoot::detail {

const char* build_name() {
  static const std::string name = [] {
    // The sizes tell apart standard libraries, and most states of the source between two releases.
    Hasher layout;
    for (const std::uint64_t size :
         {sizeof(std::string), sizeof(std::vector<int>), sizeof(Plugin), sizeof(GameSetup),
          sizeof(Level), sizeof(Marker), sizeof(Platform), sizeof(GameCommand), sizeof(GameData),
          sizeof(GameState), sizeof(Actor), sizeof(CharacterState), sizeof(MotorData),
          sizeof(WorldData), sizeof(Geometry), sizeof(Collider), sizeof(Grid), sizeof(View)}) {
      layout.add(size);
    }
    constexpr std::uint64_t short_numbers = 1'000'000;
    return "Surefoot " SUREFOOT_VERSION " (physics " + std::to_string(physics_version()) +
           ", layout " + std::to_string(layout.value() % short_numbers) + ")";
  }();
  return name.c_str();
}

}  // namespace surefoot::detail
