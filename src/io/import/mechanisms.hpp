#pragma once

#include <optional>
#include <string>

#include "io/import/evidence.hpp"
#include "io/import/rules.hpp"

// The mechanisms of a map's items. Each key comes from the item's rule, else from its properties,
// else from what is usual for its role. A bad value is a failure in a rule, and in a property a
// warning that names the item.
namespace surefoot::io {

/// The surface's kind must be set.
void add_surface_mechanism(const Item& item, Surface& surface, Mechanism& mechanism);

/// The marker's kind must be set.
void add_marker_mechanism(const Item& item, Marker& marker);

/// The flag that a platform waits for, or nothing.
std::string moves_when_of(const Item& item);

/// Whether its rule or its properties give it a spin or a swing.
bool is_told_to_turn(const Item& item);

/// Reads a platform's spin, swing and easing. `size` is that of the whole object, whose middle is
/// the usual pivot of all its shapes.
void add_platform_motion(const Item& item, Vec2 size, Platform& platform);

/// What a property such as "launch_height" makes of a thing that has no other meaning.
std::optional<MeaningAndRole> meaning_by_mechanism(const Item& item);

/// What the rules, or the level's own properties, say of its edges.
void add_edges(const SourceLevel& level, const RuleSet& rules, Edges& edges);

}  // namespace surefoot::io
