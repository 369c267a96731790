#include "world/solver.hpp"

#include "base/text.hpp"
#include "world/open_tiles.hpp"

namespace surefoot {
namespace detail {

SUREFOOT_FLATTEN Touch Solver::advance(Vec2 displacement) {
  const Touch touch = view.sweep(box, displacement);
  // Closing the gap keeps rounding from building up along a surface.
  box.feet =
      box.feet + (touch ? displacement * touch.time - touch.normal * touch.gap : displacement);
  mark_path();
  return touch;
}

void Solver::nudge(Vec2 displacement) {
  if (finite(displacement)) advance(displacement);
}

bool Solver::stays_put(double across, const Contacts& contacts) const {
  return (across == 0 || sign(across) == contacts.wall) && path_size_ == 1 &&
         contacts.ground_velocity == Vec2{};
}

bool Solver::move_over_open_tiles(const Rect& area, Vec2 displacement, bool walking,
                                  Contacts& contacts) {
  if (!view.upright()) return false;
  const Rect padded = grown(area, 64 * view.touch);
  const Grid* grid = lone_grid(view.world, grown(padded, view.touch));
  if (grid == nullptr) return false;
  Grid::Span span{grid->column_within(padded.min.x), grid->row_within(padded.min.y),
                  grid->column_within(padded.max.x), grid->row_within(padded.max.y)};
  const int floor_row = span.bottom;
  span.bottom -= walking ? 1 : 0;
  if (span.bottom < span.top || !grid->all_empty(span)) return false;

  const Box end = box.moved(displacement);
  if (walking) {
    const double top = grid->cells_box(0, 0, floor_row).min.y;
    const Grid::Type* floor = level_floor(*grid, floor_row, end, view.touch);
    if (floor == nullptr || top != box.feet.y || contacts.ground_velocity != Vec2{} ||
        (floor->source.surface.layers & view.mask()) == 0) {
      return false;
    }
    const Surface& surface = floor->source.surface;
    contacts.wall = 0;
    contacts.ceiling = false;
    stand_on(surface, grid->collider, {0, -1}, surface.kind == Kind::one_way, contacts);
    velocity_.y = 0;
  } else {
    contacts = {};
    in_the_open_ = true;
  }
  box = end;
  mark_path();
  return true;
}

SUREFOOT_FLATTEN void Solver::move_among_pieces(const Rect& area, Vec2 flight, bool may_walk,
                                                Contacts& contacts) {
  view.cover(area);
  contacts = {};
  if (!may_walk && view.fits() && view.kept().empty()) {
    box.feet = box.feet + flight;
    mark_path();
    in_the_open_ = true;
    return;
  }
  if (may_walk) find_ground(contacts);
  if (contacts.ground) {
    velocity_.y = 0;
    if (const double distance = flight.x + conveyor_ * view.world.dt; distance != 0) {
      contacts = {};
      walk(distance, contacts);
      find_ground(contacts);
      if (!contacts.ground && snap_down(gait_.snap)) find_ground(contacts);
    }
  } else {
    fly(flight, contacts);
    if (landed_ || velocity_.y >= 0) find_ground(contacts);
    if (contacts.ground) velocity_.y = 0;
  }
}

Vec2 Solver::move(const MoveRequest& request, Contacts& contacts) {
  const double dt = view.world.dt;
  velocity_ = request.velocity;
  bool may_walk = request.grounded && velocity_.y >= 0;
  if (shoved_speed_ != 0) {
    may_walk |= shoved_speed_ < 0 && velocity_.y >= shoved_speed_;
    if (shoved_speed_ > 0) velocity_.y = greater(velocity_.y, shoved_speed_);
  }
  if (view.dropped != 0 && velocity_.y < 0) view.dropped = 0;
  if (request.drop) drop_through();
  view.pass_one_way = request.pass_one_way;

  const Vec2 flight{(velocity_.x + request.drift.x) * dt, (velocity_.y + request.drift.y) * dt};
  const bool plain = !view.platforms_near && !view.pass_one_way && !request.drop;
  if (plain && may_walk && request.settled && stays_put(flight.x, contacts)) {
    if (flight.x == 0) contacts.wall = 0, contacts.ceiling = false;
    return {velocity_.x * contacts.wall > 0 ? 0 : velocity_.x, 0};
  }
  const Vec2 displacement{flight.x, may_walk ? 0 : flight.y};
  const double margin = may_walk ? 0 : request.margin;
  const Rect reach = swept(box.bounds(), displacement);
  const Rect area{{reach.min.x - margin, reach.min.y}, {reach.max.x + margin, reach.max.y}};
  // Platforms have been looked for only where the body began.
  if (view.world.has_platforms()) view.cover(area);
  if (!plain || view.platforms_near || !move_over_open_tiles(area, displacement, may_walk, contacts)) {
    move_among_pieces(area, flight, may_walk, contacts);
  }
  contacts.ceiling |= shoved_speed_ > 0;
  if (!contacts.ground) footing_.carrier = {};
  footing_.dropped = view.dropped = contacts.ground ? 0 : view.dropped;
  view.pass_one_way = false;
  return velocity_;
}

}  // namespace detail

Status move_and_slide(const World& world, Mover& mover) {
  using namespace detail;
  const WorldData& data = WorldAccess::data(world);
  const double tile = data.settings.tile_size;
  if (Status status = check_point(mover.position, tile); !status) return status;
  const auto within = [](double value, double low, double high) {
    return value >= low && value <= high;
  };
  if (!within(length(mover.velocity), 0, farthest_tiles * tile)) {
    return invalid("the velocity must be finite, and at most 1 million tiles a second");
  }
  if (!within(mover.size.x, 0.01 * tile, 100 * tile) ||
      !within(mover.size.y, 0.01 * tile, 100 * tile)) {
    return invalid("the size must be from 0.01 to 100 tiles");
  }
  if (!within(mover.max_slope_degrees, 0, 85) || !within(mover.step_up, 0, 100 * tile) ||
      !within(mover.snap, 0, 100 * tile)) {
    return invalid("the slope limit must be from 0 to 85 degrees, and steps from 0 to 100 tiles");
  }

  const Gait gait{floor_normal_for(mover.max_slope_degrees), mover.step_up, mover.snap, tile};
  Solver solver(data, data.down, mover.mask,
                {flip_y(mover.position, data.down), mover.size.x / 2, mover.size.y}, gait,
                mover.footing);
  const bool grounded = mover.contacts.ground;
  if (solver.ride(grounded)) {
    const MoveRequest request{.velocity = flip_y(mover.velocity, data.down),
                              .grounded = grounded,
                              .drop = mover.drop && mover.contacts.one_way};
    mover.velocity = flip_y(solver.move(request, mover.contacts), data.down);
  } else {
    mover.velocity = {};
  }
  mover.position = flip_y(solver.box.feet, data.down);
  mover.drop = false;
  return {};
}

}  // namespace surefoot
