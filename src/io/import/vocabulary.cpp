#include "io/import/vocabulary.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <unordered_map>
#include <vector>

#include "io/words.hpp"

namespace surefoot::io {
namespace {

constexpr std::string_view colours =
    "red green blue yellow orange purple pink white black grey gray brown cyan violet gold golden "
    "silver bronze";

/// These have other everyday senses, so they count only at the end of a name: "mine cart" and "fire
/// extinguisher" are no hazards.
constexpr std::string_view weak_words =
    " fire dead die mine end win save star wind spring life health gold button fan falling ";

/// Singular, with compounds run together. A word of sense `none` only looks like one of the others.
constexpr std::array<std::pair<Sense, std::string_view>, 39> words_by_sense{{
    {Sense::none, "skill starter playable multiplayer keyboard layout platformer"},
    {Sense::filler,
     "is has can be a an the on of and to layer tile zone area region point pos position location "
     "object obj entity marker group box shape rect polygon line grid int intgrid top bottom left "
     "right up down mid middle center small big large long short thin half full trigger type "
     "horizontal vertical x y h v only default static fixed next new lr rl ud du ball pad board "
     "pack kit "
     "mini mega super upper lower"},
    {Sense::front, "foreground forground fore fg front"},
    {Sense::main, "main level world stage map tilemap midground middleground base gameplay"},
    {Sense::material,
     "dirt stone rock grass sand snow ice metal wood earth mud soil concrete steel cliff "
     "pipe"},
    {Sense::ground,
     "ground floor wall ceiling terrain land block bound boundary boundarie border barrier "
     "obstacle walkable brick conveyor suelo piso pared muro terreno chao sol mur "
     "boden wand 地面 地形 墙"},
    {Sense::platform,
     "platform plat ledge bridge plank plataforma plateforme plattform piattaforma 平台"},
    {Sense::slope, "slope ramp incline"},
    {Sense::collision,
     "collision collide collider collidable collideable colliding colision colisione colisao "
     "colisão colisión colisor collison colider kollision col coll solid solido blocked blocking "
     "blocker impassable physic staticbody 碰撞"},
    {Sense::player,
     "player hero protagonist avatar mainplayer jugador jogador joueur spieler 玩家"},
    {Sense::spawn, "spawn start starting begin entrance inicio depart départ"},
    {Sense::spawner, "spawner"},
    {Sense::crate, "crate pushable pushblock pushbox"},
    {Sense::goal, "goal finish end win victory flag flagpole trophy ziel meta levelcomplete"},
    {Sense::door, "door doorway portal teleport teleporter warp puerta porte porta"},
    {Sense::exit,
     "exit nextlevel nextmap nextstage changelevel levelchange transition salida sortie ausgang"},
    {Sense::pickup,
     "pickup coin gem item collectible collectable collect loot treasure chest star fruit "
     "cherry cherrie strawberry apple banana diamond jewel crystal ring powerup bonus heart potion "
     "orb money moneda moeda 金币 health heal healing medkit life extralife oneup 1up ammo gold "
     "upgrade carrot melon kiwi pineapple cookie candy token vial flask food cheese cake bottle"},
    {Sense::key, "key keycard llave chave clef schlüssel 钥匙"},
    {Sense::lock, "lock locked keyhole padlock gate keyblock keydoor keywall switchblock"},
    {Sense::lever, "switch lever button pressureplate pressurepad palanca levier schalter"},
    {Sense::spring,
     "spring springboard trampoline trampolin bounce bouncer bouncy bouncing jumppad jumpboard "
     "launchpad launcher jumpplatform resorte 弹簧"},
    {Sense::wind, "wind updraft fan"},
    {Sense::water, "water swim swimmable liquid underwater pool agua eau wasser"},
    {Sense::ladder, "ladder climb climbable rope vine escalera escada echelle échelle leiter 梯子"},
    {Sense::checkpoint, "checkpoint respawn savepoint save saver bonfire"},
    {Sense::item_block,
     "questionblock questionbox mysteryblock mysterybox qblock luckyblock surpriseblock itembox"},
    {Sense::one_way,
     "oneway 1way onesided oneside semisolid semi unisolid jumpthrough jumpthru passthrough "
     "passthru dropthrough dropdown fallthrough topsolid solidtop toponly cloudplatform "
     "softplatform thinplatform"},
    {Sense::breakable, "breakable destructible destructable destroyable smashable cracked"},
    {Sense::crumbling,
     "crumbling crumble crumbly collapsing collapse falling disappearing vanishing fragile "
     "unstable breaking"},
    {Sense::moving, "moving mover movable moveable mobile elevator lift kinematic"},
    {Sense::hazard,
     "hazard spike lava magma acid kill killer killing death deadly dead deadzone die lethal fatal "
     "damage damaging hurt harm harmful danger dangerous trap saw sawblade buzzsaw thorn poison "
     "toxic fire laser pit donttouch donottouch notouch instakill mine landmine spiky flame "
     "crusher blade "
     "outofbound pincho espinho 陷阱"},
    {Sense::entry, "destination dest entry arrival"},
    {Sense::art,
     "background backdrop back bg bkg behind decoration decor deco decorative decal detail prop "
     "scenery parallax sky cloud shadow shading shade light lighting overlay art visual cosmetic "
     "foliage tree bush plant flower sign torch wallpaper waterfall fx effect particle ui hud "
     "distant far fake secret air empty void sprite text label hint tutorial info fondo "
     "fundo hintergrund 背景 装饰"},
    {Sense::enemy,
     "enemy enemie mob monster foe baddie baddy hostile slime zombie skeleton goblin bat goomba "
     "koopa turtle snail spider snake crab rat bee wasp frog opossum eagle orc crawler enemigo "
     "inimigo ennemi gegner 敌人"},
    {Sense::actor,
     "npc boss camera cam sound music audio path patrol route movement waypoint nav navigation "
     "navmesh ai dialog dialogue bullet projectile"},
    {Sense::negation, "no non not without"},
    {Sense::stopper, "stop anti prevent disable cancel remove ignore avoid extinguish"},
    {Sense::immunity, "proof off free safe immune immunity resistant stopper disabled inactive"},
    {Sense::passable, "passable sensor ghost intangible noclip"},
}};

const std::unordered_map<std::string_view, Sense>& dictionary() {
  static const auto known = [] {
    std::unordered_map<std::string_view, Sense> all;
    for (const auto& [sense, words] : words_by_sense) {
      for (const std::string_view word : split(words, " ")) all.emplace(word, sense);
    }
    for (const std::string_view colour : split(colours, " ")) all.emplace(colour, Sense::filler);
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
  // A few consonants at the end are an abbreviation, as in "spikesv" or "movingplathz".
  constexpr std::size_t shortest_stem = 5;
  for (std::size_t tail = 1; tail <= 2 && word.size() >= shortest_stem + tail; ++tail) {
    const std::size_t stem = word.size() - tail;
    if (word.size() > 32 || word.find_first_not_of("bcfghjklmnpqrvwxz", stem) != word.npos) break;
    if (add_run_together(word.substr(0, stem), 3, senses)) return;
  }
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

/// Whether the word is a weak one that only describes the noun after it.
bool is_weakened(const std::vector<std::string>& words, std::size_t at) {
  if (at + 1 == words.size() || weak_words.find(" " + words[at] + " ") == weak_words.npos) {
    return false;
  }
  std::vector<Sense> next;
  add_word(words[at + 1], next);
  if (next.empty()) return false;
  const bool names_a_place = words[at] == "mine" || words[at] == "gold";
  return next.back() == Sense::none || (names_a_place && next.back() != Sense::filler);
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
    if (count == 1 && is_weakened(words, at)) senses.back() = Sense::none;
    at += std::max<std::size_t>(count, 1);
  }
  return senses;
}

bool is_thing(Sense sense) {
  return sense >= Sense::crate && sense <= Sense::checkpoint;
}

/// Removes the words that others cancel. Gives true if "passable" was negated.
bool apply_negations(std::vector<Sense>& senses) {
  bool impassable = false;
  const auto cancel = [](Sense& sense) {
    if (sense > Sense::collision && sense < Sense::art) sense = Sense::none;
  };
  for (std::size_t at = 0; at < senses.size(); ++at) {
    if (senses[at] == Sense::immunity && at > 0) cancel(senses[at - 1]);
    if (at + 1 == senses.size()) break;
    Sense& next = senses[at + 1];
    if (senses[at] == Sense::stopper || senses[at] == Sense::immunity) cancel(next);
    if (senses[at] != Sense::negation || next < Sense::ground) continue;
    impassable = impassable || next == Sense::passable;
    next = next <= Sense::collision ? Sense::passable : Sense::none;
  }
  std::erase(senses, Sense::negation);
  std::ranges::replace(senses, Sense::stopper, Sense::none);
  std::ranges::replace(senses, Sense::immunity, Sense::none);
  return impassable;
}

/// Words that say something else together than either does alone.
void combine_mechanisms(NameSense& name) {
  const bool blocks = name.has(Sense::platform) || name.has(Sense::ground);
  Sense& sense = name.sense;
  if (sense == Sense::spawner && name.has(Sense::player)) sense = Sense::spawn;
  if (sense == Sense::spawner && !name.fully_known()) sense = Sense::actor;
  // "Enemy walls" and "enemy bounds" are for the enemies to turn at.
  if (sense == Sense::enemy && (blocks || name.has(Sense::collision) || name.has(Sense::art))) {
    sense = Sense::actor;
  }
  if (sense == Sense::pickup && name.has(Sense::ground)) sense = Sense::item_block;
  if (sense == Sense::door && name.has(Sense::lock)) sense = Sense::lock;
  if (sense == Sense::lock && name.has(Sense::exit)) sense = Sense::exit;
  if (sense == Sense::lock && name.has(Sense::goal)) sense = Sense::goal;
  if (sense == Sense::lock && name.has(Sense::spawn)) sense = Sense::spawn;
  if (sense == Sense::pickup && name.has(Sense::key)) sense = Sense::key;
}

}  // namespace

std::string_view colour_in(std::string_view name) {
  for (const std::string& word : split_words(name)) {
    for (const std::string_view colour : split(colours, " ")) {
      if (word == colour) return colour;
    }
  }
  return {};
}

bool is_documented_name(std::string_view name) {
  constexpr std::string_view documented =
      " solid oneway ladder hazard water wind movingplatform spawn pickup checkpoint goal door "
      "exit "
      "crate decoration ";
  return documented.find(" " + folded(name) + " ") != documented.npos;
}

NameSense read_name(std::string_view name) {
  NameSense result;
  std::vector<Sense> senses = senses_in(name);
  const bool impassable = apply_negations(senses);
  for (const Sense sense : senses) {
    result.all |= std::uint64_t{1} << static_cast<unsigned>(sense);
    if (sense == Sense::none) result.qualified = true;
    if (sense > result.sense || (is_thing(sense) && is_thing(result.sense))) {
      result.sense = sense;
      result.qualified = false;
    }
  }
  if (impassable) result.sense = Sense::collision;
  combine_mechanisms(result);
  // "bg_collision" collides, and ladders are often drawn behind.
  if (result.sense == Sense::art && result.has(Sense::collision)) result.sense = Sense::collision;
  if (result.sense == Sense::art && result.has(Sense::ladder)) result.sense = Sense::ladder;
  // "Moving" alone says how, not what.
  const bool blocks = result.has(Sense::platform) || result.has(Sense::ground);
  const bool says_how = result.sense >= Sense::breakable && result.sense <= Sense::moving;
  if (says_how && !blocks && !result.fully_known()) result.sense = Sense::none;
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
