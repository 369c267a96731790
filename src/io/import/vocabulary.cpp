#include "io/import/vocabulary.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <unordered_map>
#include <vector>

#include "io/words.hpp"

namespace surefoot::io {
namespace {

/// Singular, with compounds run together. A word of sense `none` only looks like one of the others.
constexpr std::array<std::pair<Sense, std::string_view>, 28> words_by_sense{{
    {Sense::none, "skill starter playable multiplayer keyboard layout"},
    {Sense::filler,
     "is has can be a an the on of and to layer tile zone area region point pos position location "
     "object obj entity marker group box shape rect polygon line grid int intgrid top bottom left "
     "right up down mid middle center small big large long short thin half full trigger type "
     "horizontal vertical x y h v only default static fixed next new"},
    {Sense::front, "foreground forground fore fg front"},
    {Sense::main, "main level world stage map tilemap midground middleground base gameplay"},
    {Sense::material,
     "dirt stone rock brick grass sand snow ice metal wood earth mud soil concrete steel cliff "
     "pipe"},
    {Sense::ground,
     "ground floor wall ceiling terrain land block bound boundary boundarie border barrier "
     "obstacle walkable breakable destructible conveyor suelo piso pared muro terreno chao sol mur "
     "boden wand 地面 地形 墙"},
    {Sense::platform,
     "platform ledge bridge plank plataforma plateforme plattform piattaforma 平台"},
    {Sense::slope, "slope ramp incline"},
    {Sense::collision,
     "collision collide collider collidable collideable colliding colision colisione colisao "
     "colisão colisión colisor collison colider kollision col coll solid solido blocked blocking "
     "blocker impassable physic staticbody 碰撞"},
    {Sense::player,
     "player hero protagonist avatar mainplayer jugador jogador joueur spieler 玩家"},
    {Sense::spawn, "spawn start starting begin entrance inicio"},
    {Sense::crate, "crate pushable pushblock pushbox"},
    {Sense::goal, "goal finish end win victory flag flagpole trophy ziel"},
    {Sense::door, "door doorway portal teleport teleporter warp puerta porte porta"},
    {Sense::exit,
     "exit nextlevel nextmap nextstage changelevel levelchange transition salida sortie ausgang"},
    {Sense::pickup,
     "pickup coin gem item collectible collectable collect loot treasure chest key star fruit "
     "cherry cherrie strawberry apple banana diamond jewel crystal ring powerup bonus heart potion "
     "orb money moneda moeda 金币"},
    {Sense::wind, "wind updraft"},
    {Sense::water, "water swim swimmable liquid underwater pool agua eau wasser"},
    {Sense::ladder, "ladder climb climbable rope vine escalera escada echelle échelle leiter 梯子"},
    {Sense::checkpoint, "checkpoint respawn savepoint save saver bonfire"},
    {Sense::one_way,
     "oneway 1way onesided oneside semisolid semi unisolid jumpthrough jumpthru passthrough "
     "passthru dropthrough dropdown fallthrough topsolid solidtop toponly cloudplatform "
     "softplatform thinplatform"},
    {Sense::moving, "moving mover movable moveable mobile elevator lift kinematic"},
    {Sense::hazard,
     "hazard spike lava magma acid kill killer killing death deadly dead deadzone die lethal fatal "
     "damage damaging hurt harm harmful danger dangerous trap saw sawblade buzzsaw thorn poison "
     "toxic fire laser pit donttouch donottouch notouch instakill pincho espinho 陷阱"},
    {Sense::entry, "destination dest entry arrival"},
    {Sense::art,
     "background backdrop back bg bkg behind decoration decor deco decorative decal detail prop "
     "scenery parallax sky cloud shadow shading shade light lighting overlay art visual cosmetic "
     "foliage tree bush plant flower sign torch wallpaper waterfall fx effect particle ui hud "
     "distant far fake secret air empty void fondo fundo hintergrund 背景 装饰"},
    {Sense::actor,
     "enemy enemie mob monster npc boss spawner camera cam sound music audio path patrol route "
     "movement waypoint nav navigation navmesh ai dialog dialogue bullet projectile slime zombie "
     "skeleton "
     "goblin bat enemigo inimigo ennemi gegner"},
    {Sense::negation, "no non not"},
    {Sense::passable, "passable sensor ghost intangible noclip"},
}};

const std::unordered_map<std::string_view, Sense>& dictionary() {
  static const auto known = [] {
    std::unordered_map<std::string_view, Sense> all;
    for (const auto& [sense, words] : words_by_sense) {
      for (const std::string_view word : split(words, " ")) all.emplace(word, sense);
    }
    return all;
  }();
  return known;
}

std::optional<Sense> look_up(std::string_view word) {
  for (const std::string_view plural : {"", "s", "es"}) {
    if (!word.ends_with(plural) || (!plural.empty() && word.size() < 2 * plural.size() + 2))
      continue;
    const auto found = dictionary().find(word.substr(0, word.size() - plural.size()));
    if (found != dictionary().end()) return found->second;
  }
  return {};
}

/// Splits "movingplatforms" or "killzone" into known words, if it is made of nothing else.
bool add_run_together(std::string_view word, int parts_left, std::vector<Sense>& senses) {
  if (const std::optional<Sense> whole = look_up(word); whole && word.size() > 1) {
    senses.push_back(*whole);
    return true;
  }
  for (std::size_t length = word.size(); parts_left > 1 && length-- > 2;) {
    const std::optional<Sense> first = look_up(word.substr(0, length));
    if (!first) continue;
    senses.push_back(*first);
    if (add_run_together(word.substr(length), parts_left - 1, senses)) return true;
    senses.pop_back();
  }
  return false;
}

void add_word(std::string_view word, std::vector<Sense>& senses) {
  if (word.front() >= '0' && word.front() <= '9') return;
  if (word.size() <= 32 && add_run_together(word, 3, senses)) return;
  senses.push_back(Sense::none);
  // A long or telling word still counts at the end of an unknown one, as in "castledeco".
  for (std::size_t length = std::min<std::size_t>(word.size(), 12); length >= 4; --length) {
    const std::string_view ending = word.substr(word.size() - length);
    const std::optional<Sense> sense = look_up(ending);
    if (sense && sense != Sense::ground &&
        (length >= 6 || ending == "deco" || ending == "spike" || ending == "coin")) {
      senses.push_back(*sense);
      return;
    }
  }
}

std::vector<Sense> senses_in(std::string_view name) {
  const std::vector<std::string> words = split_words(name);
  std::vector<Sense> senses;
  for (std::size_t at = 0; at < words.size();) {
    std::size_t count = std::min<std::size_t>(3, words.size() - at);
    for (; count > 0; --count) {
      std::string compound;
      for (std::size_t part = 0; part < count; ++part) compound += words[at + part];
      if (const std::optional<Sense> sense = look_up(compound)) {
        senses.push_back(*sense);
        break;
      }
    }
    if (count == 0) add_word(words[at], senses);
    at += std::max<std::size_t>(count, 1);
  }
  return senses;
}

bool is_thing(Sense sense) {
  return sense >= Sense::crate && sense <= Sense::checkpoint;
}

}  // namespace

NameSense read_name(std::string_view name) {
  NameSense result;
  std::uint32_t negated = 0;
  Sense before = Sense::none;
  for (Sense sense : senses_in(name)) {
    if (before == Sense::negation && sense >= Sense::ground) {
      negated |= 1U << static_cast<unsigned>(sense);
      sense = sense <= Sense::collision ? Sense::passable : Sense::none;
    }
    before = sense;
    if (sense == Sense::negation) continue;
    result.all |= 1U << static_cast<unsigned>(sense);
    if (sense > result.sense || (is_thing(sense) && is_thing(result.sense))) result.sense = sense;
  }
  if ((negated >> static_cast<unsigned>(Sense::passable) & 1U) != 0)
    result.sense = Sense::collision;
  // "bg_collision" collides, and ladders are often drawn behind.
  if (result.sense == Sense::art && result.has(Sense::collision)) result.sense = Sense::collision;
  if (result.sense == Sense::art && result.has(Sense::ladder)) result.sense = Sense::ladder;
  // "Moving" alone says how, not what.
  const bool blocks = result.has(Sense::platform) || result.has(Sense::ground);
  if (result.sense == Sense::moving && !blocks && !result.fully_known()) result.sense = Sense::none;
  // A "start platform" is a platform, and "platform end" a piece of one.
  const bool place =
      result.sense == Sense::player || result.sense == Sense::spawn || result.sense == Sense::goal;
  if (place && blocks) result.sense = result.has(Sense::platform) ? Sense::platform : Sense::ground;
  if (result.sense == Sense::player && result.has(Sense::collision))
    result.sense = Sense::collision;
  if (result.sense == Sense::filler) result.sense = Sense::none;
  return result;
}

}  // namespace surefoot::io
