#pragma once

#include <string_view>

namespace surefoot::playground::shader3d {

inline constexpr std::string_view solid_vertex = R"(
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 corner;
uniform mat4 to_clip;
uniform mat3 rotation;
uniform vec3 center;
uniform vec3 size;
out vec3 world;
out vec3 world_normal;
out vec3 local;
out vec3 local_normal;
out vec2 across;
void main() {
  across = corner.xy;
  local = position * size;
  local_normal = normal;
  world = center + rotation * local;
  world_normal = rotation * normal;
  gl_Position = to_clip * vec4(world, 1);
}
)";

inline constexpr std::string_view depth_fragment = "void main() {}";

/// It goes before each of the two that follow.
inline constexpr std::string_view daylight = R"(
uniform vec3 sun;
out vec4 pixel;
vec3 sky_color(vec3 ray) {
  vec3 sky = mix(vec3(0.62, 0.72, 0.82), vec3(0.13, 0.30, 0.66), sqrt(max(ray.y, 0.0)));
  return sky + vec3(1.0, 0.8, 0.5) * 0.3 * pow(max(dot(ray, sun), 0.0), 24.0);
}
vec4 displayed(vec3 light) { return vec4(pow(light, vec3(1.0 / 2.2)), 1); }
)";

inline constexpr std::string_view solid_fragment = R"(
const int terrain = 1, crate = 2, platform = 3;
uniform int finish;
uniform vec3 color;
uniform vec3 size;
uniform vec3 eye;
uniform float floor_normal;
uniform float opacity;
uniform mat4 to_sun;
uniform sampler2DShadow shadow_map;
in vec3 world;
in vec3 world_normal;
in vec3 local;
in vec3 local_normal;
in vec2 across;

vec2 on_face(vec3 v) {
  vec3 facing = abs(local_normal);
  return facing.y > 0.5 ? v.xz : facing.x > facing.z ? v.zy : v.xy;
}

// Lines a pixel wide, which fade where they would crowd together.
float grid(vec2 at) {
  vec2 width = max(fwidth(at), 1e-5);
  vec2 line = (1.0 - min(abs(fract(at + 0.5) - 0.5) / width, 1.0)) * max(1.0 - 4.0 * width, 0.0);
  return max(line.x, line.y);
}

float sunlight(vec3 normal) {
  vec3 at = (to_sun * vec4(world + normal * 0.06, 1)).xyz;
  float lit = 0.0;
  for (int i = 0; i < 4; ++i) {
    vec2 offset = (vec2(i & 1, i >> 1) - 0.5) / vec2(textureSize(shadow_map, 0));
    lit += texture(shadow_map, at * 0.5 + 0.5 + vec3(offset, -0.0001)) / 4.0;
  }
  return mix(lit, 1.0, smoothstep(0.9, 1.0, max(abs(at.x), max(abs(at.y), abs(at.z)))));
}

void main() {
  vec3 normal = normalize(gl_FrontFacing ? world_normal : -world_normal);
  vec2 at = on_face(local);
  float lines = 0.38 * grid(at) + 0.14 * grid(at * 4.0);
  vec3 albedo = color;
  if (finish == terrain) {
    vec3 sloping = normal.y < floor_normal ? vec3(0.72, 0.20, 0.15) : vec3(0.22, 0.52, 0.28);
    // Floors change colour with height, so that one stands out from another beneath it.
    vec3 level = mix(vec3(0.40, 0.43, 0.43), vec3(0.70, 0.52, 0.30), sqrt(abs(sin(world.y * 0.45))));
    albedo = normal.y > 0.02 ? sloping : vec3(0.30, 0.37, 0.52);
    albedo = normal.y > 0.999 ? level : albedo;
    vec2 to_edge = (1.0 - abs(across)) / max(fwidth(across), 1e-6);
    lines = max(lines, 0.6 * (1.0 - smoothstep(0.5, 1.8, min(to_edge.x, to_edge.y))));
    float checker = mod(floor(at.x + 0.001) + floor(at.y + 0.001), 2.0) - 0.5;
    albedo *= (1.0 + 0.1 * checker * max(1.0 - 2.0 * length(fwidth(at)), 0.0)) * (1.0 - lines);
  } else if (finish == crate || finish == platform) {
    vec2 inset = on_face(size) / 2.0 - abs(at);
    float edge = min(inset.x, inset.y);
    float rim = 1.0 - smoothstep(0.07, 0.07 + fwidth(edge), edge);
    albedo = finish == crate ? color * (1.0 - 0.45 * max(rim, grid(vec2(at.y * 5.0, 0.5))))
                             : mix(color * (1.0 - lines), vec3(0.9, 0.65, 0.08), rim);
  }
  vec3 ambient = mix(vec3(0.26, 0.24, 0.22), vec3(0.36, 0.43, 0.56), normal.y * 0.5 + 0.5);
  vec3 light = ambient + vec3(1.0, 0.9, 0.72) * max(dot(normal, sun), 0.0) * sunlight(normal);
  float haze = 1.0 - exp(-0.004 * distance(world, eye));
  pixel = displayed(mix(albedo * light, sky_color(vec3(0)), haze)) * opacity;
}
)";

inline constexpr std::string_view sky_vertex = R"(
uniform mat4 from_clip;
out vec3 ray;
void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
  vec4 ahead = from_clip * vec4(corner, 0.9, 1);
  ray = ahead.xyz / ahead.w;
  gl_Position = vec4(corner, 1, 1);
}
)";

inline constexpr std::string_view sky_fragment = R"(
in vec3 ray;
void main() { pixel = displayed(sky_color(normalize(ray))); }
)";

}  // namespace surefoot::playground::shader3d
