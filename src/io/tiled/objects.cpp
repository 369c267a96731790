#include <algorithm>
#include <cmath>

#include "io/tiled/tiled.hpp"
#include "io/words.hpp"

namespace surefoot::io {
namespace {

constexpr std::size_t most_properties_each = 256;

void set_property(Property property, Json place, Tags& tags, SourceProject& project) {
  project.properties.spend(1, place);
  if (!property.value.empty()) project.valued_properties.insert(property.name);
  const auto same = std::find_if(tags.properties.begin(), tags.properties.end(),
                                 [&](const Property& each) { return each.name == property.name; });
  if (same != tags.properties.end()) {
    *same = std::move(property);
  } else if (tags.properties.size() < most_properties_each) {
    tags.properties.push_back(std::move(property));
  } else {
    project.warn("a thing has more than 256 properties, and the rest are left out");
  }
}

/// A class value counts as a flag that is on, and its members as properties of their own.
void read_property(const std::string& name, Json value, Json typed, Tags& tags,
                   SourceProject& project) {
  const std::string type = short_text(typed["type"]);
  const bool is_class = type == "class" || value.is_object();
  set_property({name, is_class ? "true" : short_text(value), type == "object"},
               value ? value : typed, tags, project);
  if (is_class) {
    const std::string full_name = short_text(typed["propertytype"]);
    const std::string class_name = full_name.substr(full_name.rfind(':') + 1);
    if (!class_name.empty()) set_property({class_name, "true"}, typed, tags, project);
    read_properties(value.is_object() ? value : typed["properties"], tags, project);
    add_class_defaults(full_name, tags, project);
  } else if (value.is_array()) {
    std::size_t index = 0;
    for (const Json item : value.items()) {
      read_property(name.substr(0, 100) + " " + std::to_string(index++),
                    item.is_object() ? item["value"] : item, item.is_object() ? item : Json{}, tags,
                    project);
    }
  }
}

/// From Tiled's list of {x, y}, or its XML text "x,y x,y".
std::vector<Vec2> read_object_points(Json list, SourceProject& project) {
  std::vector<Vec2> points;
  if (!list.is_text()) {
    project.points.spend(list.size(), list);
    for (const Json point : list.items()) points.push_back(point.vec2());
    return points;
  }
  for (const std::string_view pair : split(list.text(), " \t\r\n")) {
    project.points.spend(1, list);
    const std::size_t comma = pair.find(',');
    const std::optional<double> x = to_number(pair.substr(0, comma));
    const std::optional<double> y = to_number(pair.substr(comma + 1));
    if (!x || !y || comma == std::string_view::npos) {
      list.fail("expected a point as two finite numbers x,y, found " + in_quotes(pair));
    }
    points.push_back({*x, *y});
  }
  return points;
}

/// A box of this size whose corners are rounded with these radii.
std::vector<Vec2> rounded_box(Vec2 size, Vec2 radius) {
  constexpr int steps = 6;
  std::vector<Vec2> points;
  for (int corner = 0; corner < 4; ++corner) {
    const Vec2 middle{corner == 0 || corner == 3 ? size.x - radius.x : radius.x,
                      corner < 2 ? size.y - radius.y : radius.y};
    for (int step = 0; step <= steps; ++step) {
      const Vec2 way = Affine::turn(90.0 * corner + 90.0 * step / steps).x_axis;
      const Vec2 point = middle + Vec2{way.x * radius.x, way.y * radius.y};
      if (points.empty() || (point != points.back() && point != points[0])) points.push_back(point);
    }
  }
  return points;
}

}  // namespace

void read_properties(Json properties, Tags& tags, SourceProject& project) {
  if (properties.is_object()) {
    for (const Json member : properties.members()) {
      read_property(std::string(member.key().substr(0, 200)), member, {}, tags, project);
    }
    return;
  }
  for (const Json each : properties.items()) {
    read_property(short_text(each["name"]), each["value"], each, tags, project);
  }
}

void add_class_defaults(const std::string& class_name, Tags& tags, SourceProject& project,
                        const Tags& inherited) {
  const auto defaults = project.class_defaults.find(class_name);
  if (defaults == project.class_defaults.end()) return;
  for (const Property& fallback : defaults->second) {
    const auto is_same = [&](const Property& each) { return each.name == fallback.name; };
    if (std::ranges::none_of(tags.properties, is_same) &&
        std::ranges::none_of(inherited.properties, is_same)) {
      set_property(fallback, {}, tags, project);
    }
  }
}

Json ObjectFields::operator[](std::string_view name) const {
  for (const Json source : sources_) {
    if (const Json value = source[name]) return value;
  }
  return sources_[0][name];
}

Tags ObjectFields::tags(SourceProject& project) const {
  Tags tags{.name = short_text((*this)["name"])};
  for (auto source = sources_.rbegin(); source != sources_.rend(); ++source) {
    for (const char* key : {"type", "class"}) {
      std::string class_name = short_text((*source)[key]);
      if (!class_name.empty()) tags.class_name = std::move(class_name);
    }
    read_properties((*source)["properties"], tags, project);
  }
  return tags;
}

Affine ObjectFields::placement() const {
  return Affine::shift({sources_[0]["x"].number(0), sources_[0]["y"].number(0)}) *
         Affine::turn((*this)["rotation"].number(0));
}

void ObjectFields::read_form(SourceObject& object, SourceProject& project) const {
  const Vec2 size{(*this)["width"].number(0), (*this)["height"].number(0)};
  const Affine place = placement();
  object.square = place * Affine::stretch(size);
  // The shape comes whole from the instance or from its template.
  for (const Json source : sources_) {
    const bool ellipse = source["ellipse"].flag(false);
    const double radius = std::min(size.x, size.y) / 2;
    if (source["polygon"] || source["polyline"]) {
      object.form = source["polygon"] ? ObjectForm::polygon : ObjectForm::line;
      object.points =
          read_object_points(source[source["polygon"] ? "polygon" : "polyline"], project);
      if (object.points.empty()) object.points.emplace_back();
    } else if ((ellipse || source["capsule"].flag(false)) && radius > 0) {
      object.form = ObjectForm::round;
      object.points = rounded_box(size, ellipse ? size * 0.5 : Vec2{radius, radius});
      project.points.spend(object.points.size(), source);
    } else if (source["point"].flag(false)) {
      object.form = ObjectForm::point;
    } else if (source["text"].is_object()) {
      object.form = ObjectForm::text;
      object.tags.name = short_text(source["text"]["text"]);
    }
    if (object.form != ObjectForm::box) break;
  }
  if (object.form == ObjectForm::box && size == Vec2{}) object.form = ObjectForm::point;
  if (object.form == ObjectForm::point) object.points = {{}};
  object.points = transformed(place, object.points);
}

}  // namespace surefoot::io
