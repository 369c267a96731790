#include <algorithm>
#include <cmath>
#include <numbers>
#include <span>

#include "base/space.hpp"
#include "io/gltf_model.hpp"
#include "io/import/vocabulary.hpp"
#include "io/limits.hpp"
#include "io/words.hpp"

namespace surefoot::io {
namespace {

using detail::cross;
using detail::dot;

/// Where the three axes and the origin go.
struct Affine {
  Vec3 x{1, 0, 0};
  Vec3 y{0, 1, 0};
  Vec3 z{0, 0, 1};
  Vec3 origin{};

  Vec3 along(Vec3 v) const { return x * v.x + y * v.y + z * v.z; }
  Vec3 operator()(Vec3 point) const { return origin + along(point); }
  Affine operator*(const Affine& inner) const {
    return {along(inner.x), along(inner.y), along(inner.z), (*this)(inner.origin)};
  }
  bool mirrors() const { return dot(cross(x, y), z) < 0; }
};

Affine affine_of(Vec3 origin, const Rotation& q, Vec3 scale) {
  return {rotated(q, {scale.x, 0, 0}), rotated(q, {0, scale.y, 0}), rotated(q, {0, 0, scale.z}),
          origin};
}

/// The rotation nearest to one that may also scale, shear or mirror.
Rotation rotation_of(const Affine& m) {
  const Vec3 y = detail::direction_of(m.y);
  const Vec3 z = detail::direction_of(cross(m.x, y));
  const Vec3 x = cross(y, z);
  // Each row is the quaternion times one of its own parts; the greatest is the most exact.
  const std::array<std::array<double, 4>, 4> rows{
      {{1 + x.x - y.y - z.z, x.y + y.x, x.z + z.x, y.z - z.y},
       {x.y + y.x, 1 - x.x + y.y - z.z, y.z + z.y, z.x - x.z},
       {x.z + z.x, y.z + z.y, 1 - x.x - y.y + z.z, x.y - y.x},
       {y.z - z.y, z.x - x.z, x.y - y.x, 1 + x.x + y.y + z.z}}};
  std::size_t best = 0;
  for (std::size_t i = 1; i < 4; ++i) best = rows[i][i] > rows[best][best] ? i : best;
  const double scale = 0.5 / std::sqrt(rows[best][best]);
  return {rows[best][0] * scale, rows[best][1] * scale, rows[best][2] * scale,
          rows[best][3] * scale};
}

Affine local_transform(const tinygltf::Node& node, const std::string& place) {
  const auto given = [&](const std::vector<double>& numbers, std::size_t count, const char* name) {
    if (!numbers.empty() && numbers.size() != count) {
      fail(place + ": its " + name + " needs " + std::to_string(count) + " numbers");
    }
    return !numbers.empty();
  };
  const auto three = [](const std::vector<double>& n, std::size_t at = 0) {
    return Vec3{n[at], n[at + 1], n[at + 2]};
  };
  if (const std::vector<double>& m = node.matrix; given(m, 16, "matrix")) {
    return {three(m, 0), three(m, 4), three(m, 8), three(m, 12)};
  }
  Rotation rotation;
  if (const std::vector<double>& q = node.rotation; given(q, 4, "rotation")) {
    const double size = std::sqrt(dot(three(q), three(q)) + q[3] * q[3]);
    if (!(size > 0)) fail(place + ": its rotation is all zeros");
    rotation = {q[0] / size, q[1] / size, q[2] / size, q[3] / size};
  }
  return affine_of(given(node.translation, 3, "translation") ? three(node.translation) : Vec3{},
                   rotation, given(node.scale, 3, "scale") ? three(node.scale) : Vec3{1, 1, 1});
}

/// The least score of a node that is nothing but a mark for the spawn.
constexpr int mere_mark_score = 4;

/// How surely the node is the spawn, or 0. "Spawn Room" counts for less than "PlayerStart".
int spawn_node_score(const tinygltf::Node& node) {
  std::vector<std::string> words = split_words(node.name);
  const auto take_word = [&](const char* word) { return std::erase(words, word) > 0; };
  const bool of_player = take_word("player");
  const bool starts = take_word("start");
  const bool spawns = take_word("spawn") || take_word("spawnpoint");
  if (!spawns && !(of_player && starts)) return 0;
  const Sense rest = read_name(node.name).sense;
  if (!of_player && rest > Sense::spawner) return 0;
  const bool says_more = std::ranges::any_of(words, [](const std::string& word) {
    const NameSense sense = read_name(word);
    return !sense.fully_known() || sense.sense != Sense::none;
  });
  const bool is_empty = node.mesh < 0 && node.children.empty();
  return (says_more ? 1 : mere_mark_score) + (of_player ? 1 : 0) + (says_more && is_empty ? 1 : 0);
}

/// Whether the name ends with one of Godot's import hints, before any number that Blender added.
bool has_import_hint(std::string_view name, std::string_view hint) {
  const std::string stem = lower_case(name.substr(0, name.find_last_not_of("0123456789. _") + 1));
  return stem.size() > hint.size() && stem.ends_with(hint) &&
         std::string_view("-_$").find(stem[stem.size() - hint.size() - 1]) !=
             std::string_view::npos;
}

std::optional<double> extra_number(const tinygltf::Node& node, const char* key,
                                   const std::string& place) {
  if (!node.extras.IsObject() || !node.extras.Has(key)) return {};
  const tinygltf::Value& value = node.extras.Get(key);
  if (value.IsNumber()) return value.GetNumberAsDouble();
  const std::optional<double> number =
      value.IsString() ? to_number(value.Get<std::string>()) : std::nullopt;
  if (!number) fail(place + ": its " + key + " must be a number");
  return number;
}

class SceneReader {
 public:
  SceneReader(const GltfModel& model, Level3dDraft& draft) : model_(model), draft_(draft) {}

  void read(const Affine& placement) {
    const tinygltf::Node* spawn = nullptr;
    int best = 0;
    walk(placement, [&](const tinygltf::Node& node, const Affine&, const std::string&) {
      if (has_import_hint(node.name, "noimp")) return false;
      const int score = draft_.has_spawn ? 0 : spawn_node_score(node);
      if (score > best) spawn = &node;
      best = std::max(best, score);
      return true;
    });
    const std::size_t first_mesh = draft_.loaded.level.meshes.size();
    walk(placement,
         [&](const tinygltf::Node& node, const Affine& transform, const std::string& place) {
           const bool skipped = has_import_hint(node.name, "noimp");
           if (&node == spawn) take_spawn(transform, place);
           if (&node == spawn && best >= mere_mark_score) return false;
           if (skipped || has_import_hint(node.name, "navmesh") ||
               has_import_hint(node.name, "occonly")) {
             draft_.loaded.guesses.push_back(place + " is left out, by the end of its name");
           } else if (node.mesh >= 0) {
             // By glTF's rules, only its joints move a skinned mesh.
             add_instances(node, node.skin >= 0 ? placement : transform, place);
           }
           return !skipped;
         });
    turn_over_if_floorless(std::span(draft_.loaded.level.meshes).subspan(first_mesh));
  }

 private:
  /// Calls `visit(node, transform, place)`, and goes on to the node's children if that is true.
  template <class Visit>
  void walk(const Affine& placement, Visit&& visit) const {
    std::vector<std::pair<int, Affine>> pending;
    const auto queue = [&](const std::vector<int>& nodes, const Affine& parent) {
      for (auto node = nodes.rbegin(); node != nodes.rend(); ++node)
        pending.emplace_back(*node, parent);
    };
    queue(roots(), placement);
    std::vector<bool> seen(model_->nodes.size());
    while (!pending.empty()) {
      const auto [index, parent] = pending.back();
      pending.pop_back();
      const tinygltf::Node& node = model_.at(model_->nodes, index, "nodes");
      const std::string place = model_.file() + ": nodes[" + std::to_string(index) + "]" +
                                (node.name.empty() ? "" : " " + in_quotes(node.name));
      if (seen[index]) fail(place + ": it is its own ancestor, or has two parents");
      seen[index] = true;
      const Affine transform = parent * local_transform(node, place);
      if (visit(node, transform, place)) queue(node.children, transform);
    }
  }

  /// A double-sided material hides from its author that a floor faces down.
  void turn_over_if_floorless(std::span<Mesh3d> meshes) {
    constexpr double least_floor_cosine = 0.8;
    if (std::ranges::none_of(model_->materials, &tinygltf::Material::doubleSided)) return;
    std::vector<std::array<std::uint32_t, 3>*> facing_down;
    for (Mesh3d& mesh : meshes) {
      for (std::array<std::uint32_t, 3>& triangle : mesh.triangles) {
        const Vec3 corner = mesh.vertices[triangle[0]];
        const Vec3 normal =
            cross(mesh.vertices[triangle[1]] - corner, mesh.vertices[triangle[2]] - corner);
        if (std::abs(normal.y) <= least_floor_cosine * detail::length(normal)) continue;
        if (normal.y > 0) return;
        facing_down.push_back(&triangle);
      }
    }
    if (facing_down.empty()) return;
    for (auto* triangle : facing_down) std::swap((*triangle)[1], (*triangle)[2]);
    draft_.loaded.guesses.push_back(model_.file() +
                                    ": every floor faces down, so they are turned over");
  }

  /// Adds the node once, or once for each instance of EXT_mesh_gpu_instancing.
  void add_instances(const tinygltf::Node& node, const Affine& transform,
                     const std::string& place) {
    const auto extension = node.extensions.find("EXT_mesh_gpu_instancing");
    if (extension == node.extensions.end() || !extension->second.Has("attributes")) {
      add_node(node, transform, place);
      return;
    }
    const tinygltf::Value& attributes = extension->second.Get("attributes");
    std::size_t count = 0;
    const auto read_attribute = [&](const char* name, std::size_t width) {
      if (!attributes.Has(name)) return std::vector<double>();
      const tinygltf::Value& accessor = attributes.Get(name);
      std::vector<double> numbers =
          model_.numbers(accessor.IsInt() ? accessor.Get<int>() : -1, width);
      if (count != 0 && numbers.size() != count * width) {
        fail(place + ": the attributes of its instances differ in length");
      }
      count = numbers.size() / width;
      return numbers;
    };
    const std::vector<double> translations = read_attribute("TRANSLATION", 3);
    const std::vector<double> rotations = read_attribute("ROTATION", 4);
    const std::vector<double> scales = read_attribute("SCALE", 3);
    if (count > max_shapes)
      fail(place + ": over the limit of 1 million instances", ErrorCode::over_limit);
    for (std::size_t index = 0; index < count; ++index) {
      const auto part = [&](const std::vector<double>& all, std::size_t width) {
        const std::span<const double> own =
            all.empty() ? std::span(all) : std::span(all).subspan(index * width, width);
        return std::vector<double>(own.begin(), own.end());
      };
      tinygltf::Node instance;
      instance.translation = part(translations, 3);
      instance.rotation = part(rotations, 4);
      instance.scale = part(scales, 3);
      if (!add_node(node, transform * local_transform(instance, place), place)) return;
    }
  }

  std::vector<int> roots() const {
    if (!model_->scenes.empty()) {
      return model_.at(model_->scenes, std::max(model_->defaultScene, 0), "scenes").nodes;
    }
    std::vector<bool> is_child(model_->nodes.size());
    for (const tinygltf::Node& node : model_->nodes) {
      for (const int child : node.children) {
        model_.at(model_->nodes, child, "nodes");
        is_child[child] = true;
      }
    }
    std::vector<int> found;
    for (std::size_t i = 0; i < is_child.size(); ++i) {
      if (!is_child[i]) found.push_back(static_cast<int>(i));
    }
    return found;
  }

  void take_spawn(const Affine& transform, const std::string& place) {
    Level3d& level = draft_.loaded.level;
    level.spawn = transform.origin;
    // Rounded, because libraries differ in the last digits of atan2.
    const double degrees = std::atan2(transform.z.x, transform.z.z) * (180 / std::numbers::pi);
    level.spawn_yaw_degrees = std::round(degrees * 1000) / 1000;
    draft_.has_spawn = true;
    draft_.loaded.guesses.push_back(place + " is the spawn, by its name");
  }

  void add_primitive(const tinygltf::Primitive& primitive, Mesh3d& mesh, const std::string& place) {
    const auto position = primitive.attributes.find("POSITION");
    const bool strip = primitive.mode == TINYGLTF_MODE_TRIANGLE_STRIP;
    const bool fan = primitive.mode == TINYGLTF_MODE_TRIANGLE_FAN;
    const bool list = primitive.mode == TINYGLTF_MODE_TRIANGLES || primitive.mode < 0;
    if (position == primitive.attributes.end() || !(strip || fan || list)) return;

    const std::vector<double> numbers = model_.numbers(position->second, 3);
    const std::size_t vertices = numbers.size() / 3;
    const bool indexed = primitive.indices >= 0;
    const std::vector<double> indices =
        indexed ? model_.numbers(primitive.indices, 1) : std::vector<double>();
    const std::size_t corners = indexed ? indices.size() : vertices;
    const std::size_t triangles = list ? corners / 3 : std::max<std::size_t>(corners, 2) - 2;
    draft_.expect_triangles(std::max(triangles, vertices / 3), place);

    const std::size_t first = mesh.vertices.size();
    for (std::size_t i = 0; i < numbers.size(); i += 3) {
      mesh.vertices.push_back({numbers[i], numbers[i + 1], numbers[i + 2]});
    }
    const auto corner = [&](std::size_t i) {
      const double index = indexed ? indices[i] : static_cast<double>(i);
      if (!(index >= 0 && index < static_cast<double>(vertices))) {
        fail(place + ": an index of its mesh is past its " + std::to_string(vertices) +
             " vertices");
      }
      return static_cast<std::uint32_t>(first + static_cast<std::size_t>(index));
    };
    for (std::size_t i = 0; i < triangles; ++i) {
      if (list) mesh.triangles.push_back({corner(3 * i), corner(3 * i + 1), corner(3 * i + 2)});
      if (strip)
        mesh.triangles.push_back({corner(i), corner(i + 1 + i % 2), corner(i + 2 - i % 2)});
      if (fan) mesh.triangles.push_back({corner(i + 1), corner(i + 2), corner(0)});
    }
  }

  /// Gives false if its mesh is empty.
  bool add_node(const tinygltf::Node& node, const Affine& transform, const std::string& place) {
    Mesh3d mesh{.name = node.name};
    for (const auto& primitive : model_.at(model_->meshes, node.mesh, "meshes").primitives) {
      add_primitive(primitive, mesh, place);
    }
    if (mesh.triangles.empty()) {
      draft_.report.warnings.push_back(place + ": its mesh has no triangles, so it is left out");
      return false;
    }
    const std::optional<double> mass = extra_number(node, "mass", place);
    const std::optional<double> density = extra_number(node, "density", place);
    if (mass || density) {
      const auto [least, most] = bounds({.meshes = {std::move(mesh)}});
      const Vec3 size = most - least;
      draft_.add_box(
          {.center = transform((least + most) * 0.5),
           .size = {size.x * detail::length(transform.x), size.y * detail::length(transform.y),
                    size.z * detail::length(transform.z)},
           .rotation = rotation_of(transform),
           .name = node.name},
          mass, density, place);
      return true;
    }
    for (Vec3& vertex : mesh.vertices) vertex = transform(vertex);
    if (transform.mirrors()) {
      for (auto& triangle : mesh.triangles) std::swap(triangle[1], triangle[2]);
    }
    draft_.add_mesh(std::move(mesh), place);
    return true;
  }

  const GltfModel& model_;
  Level3dDraft& draft_;
};

}  // namespace

void read_gltf(std::string_view bytes, const std::filesystem::path& file,
               const ScenePlacement& placement, Level3dDraft& draft) {
  const GltfModel model(bytes, file, draft.report);
  SceneReader(model, draft)
      .read(affine_of(placement.at, placement.rotation, Vec3{1, 1, 1} * placement.scale));
}

}  // namespace surefoot::io
