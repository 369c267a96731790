#pragma once

// The Box2D route's tolerances. They are far coarser than the kinematic solver's, because Box2D
// keeps floats and lets resting bodies overlap.
namespace surefoot::detail::on_box2d {

/// Lengths, as multiples of `SpaceData::slop`, which is Box2D's linear slop: usually 5 mm.
namespace slops {

/// Bodies at rest are out of line by up to this much, so every character steps, snaps and finds
/// contacts across it. With less, it snags on a row of crates; with more, it climbs real ledges.
inline constexpr double resting_error = 4;
/// The same on a loose body, which dips as it takes the weight. With less, a character cannot walk
/// from one crate onto the next.
inline constexpr double loose_ground_error = 8;
/// Feet this far above or below a top are on it. With less, they lose the ground at joints; with
/// more, they are lifted onto one-way tops that they had not reached.
inline constexpr double on_top = 2;
/// How far a box moves onto a stair's tread. It must exceed 1, the overlap that ground needs.
inline constexpr double stair_reach = 2;
/// How far dropping through moves the feet. It must exceed `on_top`, or the top catches them again.
inline constexpr double drop_depth = 3;
/// A hull this far inside a static or kinematic body is embedded. It must exceed 1, which a sweep
/// may graze; with much more, overlaps show.
inline constexpr double embedded_depth = 1.01;
/// Box2D has a contact across a gap this narrow. With more, a character pushes into a crate that
/// Box2D does not yet move; with less, it stops short of one.
inline constexpr double contact_gap = 0.8;
/// A query sees the shapes this far outside its area. With less than `resting_error`, it may miss
/// the ground.
inline constexpr double query_margin = 4;

/// An arc is replaced by flat sides that stay this near it. With less there are more sides to test;
/// with 1 or more, their corners are felt as bumps.
inline constexpr double arc_error = 0.5;
/// The least width and height of a tuning's body: 5 cm, less a little for rounding. A smaller body
/// would be lost in the tolerances above.
inline constexpr double least_body_size = 9.99;
/// The least size that an ability may resize a body to. It must exceed `resting_error`.
inline constexpr double least_resized_size = 5;
/// The least width and height of a level's crate. A smaller one would be mostly Box2D's skin.
inline constexpr double least_crate_size = 12;

}  // namespace slops

/// Box2D's linear slop when its unit of length is one metre.
inline constexpr double default_slop_meters = 0.005;

/// `SpaceData::touch`, usually 0.5 mm, is the lesser of the slop and the tile divided by these.
/// With a smaller one, floats lose contacts far from the origin; with a larger one, gaps show.
inline constexpr double touches_per_slop = 10;
inline constexpr double touches_per_tile = 2000;

/// A length too short to matter, as a share of `SpaceData::touch`: usually 0.5 micrometres. It
/// must exceed a double's rounding, or a walk stalls at the end of a stretch.
inline constexpr double negligible_share = 1e-3;

/// Faces that are meant to be in line differ by less than this many radians after rounding to
/// floats. With less, a body catches on joints; with more, it sinks into gentle slopes.
inline constexpr double parallel_angle = 2e-3;

/// A speed of less than this many slops a second, usually 1 mm/s, is rounding noise. With less,
/// noise counts as a push or a rise; with more, gentle pushes are lost.
inline constexpr double noise_speed = 0.2;
/// The noise also grows by this share of the body's own speed.
inline constexpr double noise_share = 2e-4;

}  // namespace surefoot::detail::on_box2d
