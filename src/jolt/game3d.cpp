#include "surefoot/jolt/game3d.hpp"

#include <algorithm>

#include "base/hasher.hpp"
#include "base/space.hpp"
#include "base/text.hpp"
#include "jolt/own_world.hpp"
#include "serial/reader.hpp"
#include "serial/writer.hpp"
#include "surefoot/jolt/character3d.hpp"
#include "surefoot/jolt/level_bodies.hpp"

#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/RayCast.h>
#include <Jolt/Physics/StateRecorderImpl.h>

namespace surefoot {
namespace detail::on_jolt {
namespace {

constexpr FileKind game_3d_file{"GM3D", "3D game snapshot"};

std::size_t crate_count(const Level3d& level) {
  return static_cast<std::size_t>(std::count_if(level.boxes.begin(), level.boxes.end(),
                                                [](const Box3d& b) { return b.mass > 0; }));
}

/// Jolt trusts what it restores, so a snapshot must be from the same bodies and the same Jolt.
std::uint64_t fingerprint(const Level3d& level) {
  using JPH::uint64;
  Hasher hasher;
  const auto add = [&](Vec3 v) { hasher.add(v.x), hasher.add(v.y), hasher.add(v.z); };
  hasher.add(JPH_VERSION_ID);
  for (const Box3d& box : level.boxes) add(box.center), add(box.size), hasher.add(box.mass);
  for (const Platform3d& platform : level.platforms) add(platform.size);
  for (const Mesh3d& mesh : level.meshes) hasher.add(mesh.triangles.size());
  for (const Zone3d& zone : level.zones) add(zone.center);
  return hasher.value();
}

class SolidsOtherThan final : public JPH::IgnoreSingleBodyFilter {
 public:
  using IgnoreSingleBodyFilter::IgnoreSingleBodyFilter;
  bool ShouldCollideLocked(const JPH::Body& body) const override { return !body.IsSensor(); }
};

class JoltGame final : public Game3d {
 public:
  JoltGame(const Level3d& level, double step_rate)
      : world_(level.boxes.size() + level.meshes.size() + level.zones.size(),
               crate_count(level) + level.platforms.size() + 1),
        boxes_(level.boxes),
        spawn_{level.spawn, level.spawn_yaw_degrees, OwnWorld::moving},
        fall_limit_(level.fall_limit),
        step_rate_(step_rate),
        fingerprint_(fingerprint(level)),
        platforms_before_(level.platforms.size()),
        boxes_before_(level.boxes.size()) {
    for (std::size_t i = 0; i < boxes_.size(); ++i) {
      if (boxes_[i].mass > 0) crates_.push_back(i);
    }
  }

  Status start(const Level3d& level, const Moveset& moves) {
    Result<LevelBodies3d> bodies = LevelBodies3d::make(world_.system(), level);
    if (!bodies) return bodies.error();
    bodies_ = *std::move(bodies);
    world_.system().OptimizeBroadPhase();
    const Result<Motor> motor = Motor::make(moves, 1, step_rate_);
    if (!motor) return motor.error();
    spawn_.zones = &bodies_->zones();
    Result<Character3d> player = Character3d::spawn(world_.system(), *motor, spawn_);
    if (!player) return player.error();
    player_ = *std::move(player);
    remember_poses();
    return {};
  }

  Events step(const Input& input) override {
    remember_poses();
    bodies_->drive_platforms(step_number_, step_rate_);
    player_->before_step(input);
    // Jolt wants at least 50 collision steps a second, or crates sink and shake.
    world_.update(1 / step_rate_, static_cast<int>(std::ceil(50 / step_rate_)));
    Events events = player_->after_step();
    ++step_number_;
    bring_back_crates();
    const bool hurt = std::ranges::any_of(events, [](const Event& event) {
      return event.type == EventType::enter_zone && event.zone() == Kind::hazard;
    });
    if (hurt) events.add({EventType::death, 0, 0, 0, {}, {}});
    const bool lost = hurt || player_->position().y < fall_limit_ || events.has(EventType::crush);
    if (lost && apply(command::Teleport3d{spawn_.position}) && apply(command::Face{spawn_.yaw}) &&
        apply(command::SetHeading{spawn_.yaw})) {
      events.add({EventType::respawn, 0, 0, 0, {}, {}});
    }
    return events;
  }

  std::uint64_t step_number() const override { return step_number_; }

  Status set_tuning(const Tuning& tuning) override {
    Moveset moves = player_->motor().moveset();
    moves.tuning = tuning;
    const Result<Motor> motor = Motor::make(moves, 1, step_rate_);
    return motor ? player_->set_motor(*motor) : motor.error();
  }

  Status apply(const Command3d& command) override { return player_->apply(command); }

  const Character3dState& state() const override { return player_->state(); }

  View3d view(double alpha, Vec2 pending_look) const override {
    return player_->view(alpha, pending_look);
  }

  Pose3d box(std::size_t index, double alpha) const override {
    expect(index < boxes_.size(), "the level has no such box");
    if (boxes_[index].mass == 0) return {boxes_[index].center, boxes_[index].rotation};
    return drawn(bodies_->box(index), boxes_before_[index], alpha);
  }

  Pose3d platform(std::size_t index, double alpha) const override {
    const JPH::BodyID body = bodies_->platform(index);
    return drawn(body, platforms_before_[index], alpha);
  }

  double clear_fraction(Vec3 from, Vec3 displacement) const override {
    JPH::RayCastResult hit;
    world_.system().GetNarrowPhaseQuery().CastRay({to_jolt_position(from), to_jolt(displacement)},
                                                  hit, {}, {}, SolidsOtherThan(player_->body()));
    return lesser(static_cast<double>(hit.mFraction), 1);
  }

  Bytes save() const override {
    JPH::StateRecorderImpl recorder;
    player_->save_state(recorder);
    world_.system().SaveState(recorder);
    const std::string state = recorder.GetData();
    Writer writer;
    writer.field(fingerprint_);
    writer.field(step_number_);
    writer.field(Bytes(state.begin(), state.end()));
    return writer.seal(game_3d_file);
  }

  Status load(const Bytes& snapshot) override {
    Result<Reader> opened = Reader::open(game_3d_file, snapshot);
    if (!opened) return opened.error();
    Reader& reader = *opened;
    std::uint64_t level = 0;
    std::uint64_t step = 0;
    Bytes state;
    reader.field(level);
    reader.field(step);
    reader.field(state);
    if (level != fingerprint_) reader.fail("it is from another level or another build of Jolt");
    if (Status status = reader.finish(); !status) return status;

    JPH::StateRecorderImpl recorder;
    recorder.WriteBytes(state.data(), state.size());
    if (Status status = player_->restore_state(recorder); !status) return status;
    if (!world_.system().RestoreState(recorder)) return invalid("Jolt refuses the snapshot");
    step_number_ = step;
    remember_poses();
    return {};
  }

  std::uint64_t hash() const override { return checksum(save()); }

 private:
  BodyPose pose(JPH::BodyID id) const {
    return pose_after(*find_body(world_.system(), id.GetIndexAndSequenceNumber()), 0);
  }

  void remember_poses() {
    for (const std::size_t crate : crates_) boxes_before_[crate] = pose(bodies_->box(crate));
    for (std::size_t i = 0; i < platforms_before_.size(); ++i) {
      platforms_before_[i] = pose(bodies_->platform(i));
    }
  }

  Pose3d drawn(JPH::BodyID id, const BodyPose& before, double alpha) const {
    const BodyPose now = pose(id);
    const JPH::Quat q = before.rotation.SLERP(now.rotation, static_cast<float>(alpha));
    const Vec3 axis = from_jolt(q.GetXYZ());
    return {now.center + (before.center - now.center) * (1 - alpha),
            {axis.x, axis.y, axis.z, static_cast<double>(q.GetW())}};
  }

  void bring_back_crates() {
    for (const std::size_t crate : crates_) {
      const JPH::BodyID id = bodies_->box(crate);
      if (pose(id).center.y >= fall_limit_) continue;
      world_.system().GetBodyInterface().SetPositionRotationAndVelocity(
          id, to_jolt_position(boxes_[crate].center), to_jolt(boxes_[crate].rotation),
          JPH::Vec3::sZero(), JPH::Vec3::sZero());
      boxes_before_[crate] = pose(id);
    }
  }

  OwnWorld world_;
  std::optional<LevelBodies3d> bodies_;
  std::optional<Character3d> player_;
  std::vector<Box3d> boxes_;
  std::vector<std::size_t> crates_;
  Placement3d spawn_;
  double fall_limit_;
  double step_rate_;
  std::uint64_t fingerprint_;
  std::uint64_t step_number_ = 0;
  std::vector<BodyPose> platforms_before_;
  std::vector<BodyPose> boxes_before_;
};

}  // namespace
}  // namespace detail::on_jolt

Result<std::unique_ptr<Game3d>> Game3d::make(const Level3d& level, const Tuning& tuning) {
  return make_with(level, {.tuning = tuning});
}

Result<std::unique_ptr<Game3d>> Game3d::make_with(const Level3d& level, const Moveset& moves) {
  auto game = std::make_unique<detail::on_jolt::JoltGame>(level, moves.tuning.step_rate);
  if (const Status status = game->start(level, moves); !status) return status.error();
  return std::unique_ptr<Game3d>(std::move(game));
}

}  // namespace surefoot
