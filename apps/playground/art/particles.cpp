#include "playground/art/particles.hpp"

#include "playground/draw/plane.hpp"

namespace surefoot::playground {

double Particles::chance() {
  draws_ = (draws_ + 1) % 1'000'000;
  return noise(draws_, 99);
}

void Particles::dust(Vec2 at, Vec2 drift, int count, Paint paint) {
  for (int i = 0; i < count; ++i) {
    const Vec2 scatter{(chance() - 0.5) * (1.5 + count * 0.6), -chance() * 1.4};
    particles_.push_back(
        {Type::dust, at, drift + scatter, 0.07 + 0.11 * chance(), 0.3 + 0.25 * chance(), paint});
  }
}

void Particles::sparks(Vec2 at, int count, double speed, Paint paint) {
  for (int i = 0; i < count; ++i) {
    const double pace = speed * (0.25 + 0.75 * chance());
    particles_.push_back({Type::spark, at, rotated({pace, 0}, chance() * 2 * pi),
                          0.04 + 0.04 * chance(), 0.45 + 0.6 * chance(), paint});
  }
}

void Particles::ripple(Vec2 at, double radius, Paint paint) {
  particles_.push_back({Type::ripple, at, {}, radius, 0.35, paint});
}

void Particles::advance(double seconds) {
  const double kept = 1 - easing(3.5, seconds);
  for (Particle& each : particles_) {
    each.age += seconds;
    each.velocity = each.velocity * kept + Vec2{0, each.type == Type::spark ? 4 * seconds : 0};
    each.at = each.at + each.velocity * seconds;
  }
  std::erase_if(particles_, [](const Particle& each) { return each.age >= each.lifetime; });
}

void Particles::draw(Canvas& canvas) const {
  for (const Particle& each : particles_) {
    const double left = 1 - each.age / each.lifetime;
    if (each.type == Type::dust) {
      canvas.circle(each.at, each.size * (1.6 - 0.9 * left), each.paint * (0.5 * left));
    } else if (each.type == Type::spark) {
      canvas.glow(each.at, each.size * 5, each.paint * (0.4 * left));
      canvas.limb(each.at, each.at - each.velocity * 0.03, each.size * 1.6, each.size * 0.4,
                  mix(each.paint, rgb(0xFFFFFF), 0.4).as_light() * std::sqrt(left));
    } else {
      canvas.ring(each.at, each.size * (1 - left * left), 0.1 * left, each.paint.as_light() * left);
    }
  }
}

}  // namespace surefoot::playground
