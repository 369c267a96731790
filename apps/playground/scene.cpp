#include "playground/scene.hpp"

namespace surefoot::playground {

Status Scene::apply(const GameCommand& command) {
  if (const auto* retune = std::get_if<command::Retune>(&command)) {
    return set_tuning(retune->tuning);
  }
  if (!std::holds_alternative<command::Restart>(command)) {
    return Error{ErrorCode::invalid, "this command needs a kinematic 2D level"};
  }
  restart();
  return {};
}

Result<Recording3d> Scene::recording_3d(const Timeline& /*timeline*/) const {
  return Error{ErrorCode::invalid, "the level is not 3D"};
}

}  // namespace surefoot::playground
