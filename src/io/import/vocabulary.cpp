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
constexpr std::pair<Sense, std::string_view> words_by_sense[] = {
    {Sense::none, "skill starter playable multiplayer keyboard layout platformer"},
    {Sense::filler,
     "is has can be a an the on of and to layer tile zone area region point pos position location "
     "object obj entity marker group box shape rect polygon line grid int intgrid top bottom left "
     "right up down mid middle center small big large long short thin half full trigger type "
     "horizontal vertical x y h v only default static fixed next new"},
    {Sense::front, "foreground forground fore fg front"},
    {Sense::main, "main level world stage map tilemap midground middleground base gameplay"},
    {Sense::material,
     "dirt stone rock grass sand snow ice metal wood earth mud soil concrete steel cliff "
     "pipe"},
    {Sense::ground,
     "ground floor wall ceiling terrain land block bound boundary boundarie border barrier "
     "obstacle walkable conveyor suelo piso pared muro terreno chao sol mur "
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
     "pickup coin gem item collectible collectable collect loot treasure chest star fruit "
     "cherry cherrie strawberry apple banana diamond jewel crystal ring powerup bonus heart potion "
     "orb money moneda moeda 金币"},
    {Sense::key, "key"},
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
     "distant far fake secret air empty void fondo "
     "fundo hintergrund 背景 装饰"},
    {Sense::actor,
     "npc boss camera cam sound music audio path patrol route movement waypoint nav navigation "
     "navmesh ai dialog dialogue bullet projectile"},
    {Sense::negation, "no non not without"},
    {Sense::stopper, "stop anti prevent disable cancel remove ignore avoid extinguish"},
    {Sense::immunity, "proof off free safe immune immunity resistant stopper disabled inactive"},
    {Sense::passable, "passable sensor ghost intangible noclip"},
};

struct HintWords {
  Sense sense;
  std::string_view words;
  Sense without_hints = Sense::none;  ///< With `none`, they are then unknown words.
};

constexpr HintWords hint_words[] = {
    {Sense::filler, "lr rl ud du ball pad board pack kit mini mega super upper lower"},
    {Sense::ground, "brick", Sense::material},
    {Sense::platform, "plat"},
    {Sense::spawn, "depart départ"},
    {Sense::spawner, "spawner", Sense::actor},
    {Sense::goal, "meta levelcomplete"},
    {Sense::pickup,
     "health heal healing medkit life extralife oneup 1up ammo gold upgrade carrot melon kiwi "
     "pineapple cookie candy token vial flask food cheese cake bottle"},
    {Sense::key, "keycard llave chave clef schlüssel 钥匙"},
    {Sense::lock, "lock locked keyhole padlock gate"},
    {Sense::lever, "switch lever button pressureplate pressurepad palanca levier schalter"},
    {Sense::spring,
     "spring springboard trampoline trampolin bounce bouncer bouncy bouncing jumppad jumpboard "
     "launchpad launcher jumpplatform resorte 弹簧"},
    {Sense::wind, "fan"},
    {Sense::item_block,
     "questionblock questionbox mysteryblock mysterybox qblock luckyblock surpriseblock itembox"},
    {Sense::breakable, "breakable destructible", Sense::ground},
    {Sense::breakable, "destructable destroyable smashable cracked"},
    {Sense::crumbling,
     "crumbling crumble crumbly collapsing collapse falling disappearing vanishing fragile "
     "unstable breaking"},
    {Sense::hazard, "mine landmine spiky flame crusher blade outofbound"},
    {Sense::art, "sprite text label hint tutorial info"},
    {Sense::enemy,
     "enemy enemie mob monster slime zombie skeleton goblin bat enemigo inimigo ennemi gegner",
     Sense::actor},
    {Sense::enemy,
     "foe baddie baddy hostile goomba koopa turtle snail spider snake crab rat bee wasp frog "
     "opossum eagle orc crawler 敌人"},
    {Sense::filler, colours},
};

struct Word {
  Sense sense = Sense::none;
  std::string_view text{};  ///< As the dictionary has it. Empty for an unknown word.
  bool is_hint = false;

  bool is_one_of(std::string_view spaced_words) const {
    return std::ranges::count(split(spaced_words, " "), text) > 0;
  }
};

using Dictionary = std::unordered_map<std::string_view, Word>;

Dictionary make_dictionary(Hints hints) {
  Dictionary all;
  for (const auto& [sense, words] : words_by_sense) {
    for (const std::string_view word : split(words, " ")) all.emplace(word, Word{sense, word});
  }
  for (const HintWords& group : hint_words) {
    const Sense sense = hints == Hints::used ? group.sense : group.without_hints;
    if (sense == Sense::none) continue;
    for (const std::string_view word : split(group.words, " ")) {
      all.emplace(word, Word{sense, word, group.without_hints == Sense::none});
    }
  }
  return all;
}

/// Splits a name into the words of the dictionary.
class WordFinder {
 public:
  WordFinder(std::string_view name, Hints hints) : hints_(hints) {
    const std::vector<std::string> parts = split_words(name);
    for (std::size_t at = 0; at < parts.size();) {
      std::size_t count = std::min<std::size_t>(3, parts.size() - at);
      for (; count > 0; --count) {
        std::string compound;
        for (std::size_t part = 0; part < count; ++part) compound += parts[at + part];
        if (const std::optional<Word> word = look_up(compound)) {
          words.push_back(*word);
          break;
        }
      }
      if (count == 0) add_unlisted(parts[at]);
      if (count == 1 && is_weakened(parts, at)) words.back() = {};
      at += std::max<std::size_t>(count, 1);
    }
  }

  std::vector<Word> words;

 private:
  std::optional<Word> look_up(std::string_view text) const {
    static const Dictionary with_hints = make_dictionary(Hints::used);
    static const Dictionary without_hints = make_dictionary(Hints::unused);
    const Dictionary& dictionary = hints_ == Hints::used ? with_hints : without_hints;
    for (const std::string_view plural : {"", "s", "es"}) {
      if (!text.ends_with(plural) || (!plural.empty() && text.size() < 2 * plural.size() + 2))
        continue;
      const auto found = dictionary.find(text.substr(0, text.size() - plural.size()));
      if (found != dictionary.end()) return found->second;
    }
    return {};
  }

  /// Splits "movingplatforms" or "killzone" into known words, if it is made of nothing else.
  bool add_run_together(std::string_view text, int parts_left) {
    if (const std::optional<Word> whole = look_up(text); whole && text.size() > 1) {
      words.push_back(*whole);
      return true;
    }
    for (std::size_t length = text.size(); parts_left > 1 && length-- > 2;) {
      const std::optional<Word> first = look_up(text.substr(0, length));
      if (!first) continue;
      words.push_back(*first);
      if (add_run_together(text.substr(length), parts_left - 1)) return true;
      words.pop_back();
    }
    return false;
  }

  /// A few consonants at the end are an abbreviation, as in "spikesv" or "movingplathz".
  bool add_abbreviated(std::string_view text) {
    constexpr std::size_t shortest_stem = 5;
    for (std::size_t tail = 1; tail <= 2 && text.size() >= shortest_stem + tail; ++tail) {
      const std::size_t stem = text.size() - tail;
      if (text.find_first_not_of("bcfghjklmnpqrvwxz", stem) != text.npos) break;
      if (add_run_together(text.substr(0, stem), 3)) return true;
    }
    return false;
  }

  void add_unlisted(std::string_view text) {
    if (text.front() >= '0' && text.front() <= '9') return;
    if (text.size() <= 32 &&
        (add_run_together(text, 3) || (hints_ == Hints::used && add_abbreviated(text)))) {
      return;
    }
    words.emplace_back();
    // A long or telling word still counts at the end of an unknown one, as in "castledeco".
    for (std::size_t length = std::min<std::size_t>(text.size(), 12); length >= 4; --length) {
      const std::string_view ending = text.substr(text.size() - length);
      const std::optional<Word> word = look_up(ending);
      if (word && word->sense != Sense::ground &&
          (length >= 6 || ending == "deco" || ending == "spike" || ending == "coin")) {
        words.push_back(*word);
        return;
      }
    }
  }

  /// Whether the word is a weak one that only describes the noun after it.
  bool is_weakened(const std::vector<std::string>& parts, std::size_t at) const {
    if (at + 1 == parts.size() || weak_words.find(" " + parts[at] + " ") == weak_words.npos) {
      return false;
    }
    const std::vector<Word> next = WordFinder(parts[at + 1], hints_).words;
    if (next.empty()) return false;
    const bool names_a_place = parts[at] == "mine" || parts[at] == "gold";
    return next.back().sense == Sense::none ||
           (names_a_place && next.back().sense != Sense::filler);
  }

  Hints hints_;
};

bool is_terrain(const Word& word) {
  return word.sense >= Sense::ground && word.sense <= Sense::collision;
}

/// The last word that says anything, which in English names the thing itself.
Word head_of(const std::vector<Word>& words) {
  const auto head = std::find_if(words.rbegin(), words.rend(),
                                 [](const Word& word) { return word.sense > Sense::material; });
  return head == words.rend() ? Word{} : *head;
}

/// Forgets the words that only tell a level's theme, as in "Candy Ground" or "Spider Cave Walls".
void drop_theme_words(std::vector<Word>& words, bool of_layer) {
  if (std::ranges::none_of(words, is_terrain)) return;
  const auto has = [&](std::string_view wanted) {
    return std::ranges::any_of(words, [&](const Word& word) { return word.is_one_of(wanted); });
  };
  const Word head = head_of(words);
  const bool is_land = has("ground terrain");
  const bool is_piece = has("block brick") || (!of_layer && head.sense == Sense::platform);
  if (!of_layer && !is_land && !is_terrain(head)) return;
  for (std::size_t at = 0; at < words.size(); ++at) {
    const Word word = words[at];
    const Sense sense = word.sense;
    bool is_theme = false;
    if (sense == Sense::spring) {
      is_theme = word.text == "spring" && !is_piece;
    } else if (sense == Sense::key || sense == Sense::lock || sense == Sense::lever) {
      is_theme = is_land && of_layer;
    } else if (sense == Sense::enemy) {
      is_theme = !word.is_one_of("enemy enemie mob monster foe baddie baddy hostile") &&
                 (word.is_hint || is_land);
    } else if (word.is_hint) {
      is_theme = sense == Sense::pickup || sense == Sense::goal || sense == Sense::wind ||
                 (sense == Sense::hazard && word.text != "spiky") || word.text == "tutorial";
    } else if (sense == Sense::pickup) {
      is_theme = is_terrain(head) && head.sense != Sense::collision && !has("block brick");
    } else if (sense == Sense::water || sense == Sense::wind || sense == Sense::hazard) {
      // "Lava ground" burns, but "lava cave ground" is the ground of a cave.
      is_theme = head.is_one_of("ground terrain") && at + 1 < words.size() &&
                 words[at + 1].sense == Sense::none;
    }
    if (is_theme) words[at] = {};
  }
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
void combine_mechanisms(NameSense& name, const Word& head) {
  const bool blocks = name.has(Sense::platform) || name.has(Sense::ground);
  Sense& sense = name.sense;
  if (sense == Sense::spawner && name.has(Sense::player)) sense = Sense::spawn;
  if (sense == Sense::spawner && !name.fully_known()) sense = Sense::actor;
  // "Enemy walls" and "enemy bounds" are for the enemies to turn at.
  if (sense == Sense::enemy && (blocks || name.has(Sense::collision) || name.has(Sense::art))) {
    sense = Sense::actor;
  }
  if (sense == Sense::pickup && head.sense == Sense::ground) sense = Sense::item_block;
  // A "wall switch" is a switch, and a "switch wall" is what it opens.
  const bool has_opener = name.has(Sense::key) || name.has(Sense::lever);
  const bool is_barrier =
      head.sense == Sense::ground || head.sense == Sense::platform || head.sense == Sense::door;
  if (has_opener && is_barrier && is_thing(sense)) sense = Sense::lock;
  if (sense == Sense::door && name.has(Sense::lock)) sense = Sense::lock;
  if (sense == Sense::lock && name.has(Sense::exit)) sense = Sense::exit;
  if (sense == Sense::lock && name.has(Sense::goal)) sense = Sense::goal;
  if (sense == Sense::lock && name.has(Sense::spawn)) sense = Sense::spawn;
  if (sense == Sense::pickup && name.has(Sense::key)) sense = Sense::key;
}

NameSense sense_of_name(std::string_view name, Hints hints, bool of_layer) {
  NameSense result;
  std::vector<Word> words = WordFinder(name, hints).words;
  if (hints == Hints::used) drop_theme_words(words, of_layer);
  std::vector<Sense> senses(words.size());
  std::ranges::transform(words, senses.begin(), &Word::sense);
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
  if (hints == Hints::used) combine_mechanisms(result, head_of(words));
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

}  // namespace

std::string_view colour_in(std::string_view name) {
  for (const std::string& word : split_words(name)) {
    for (const std::string_view colour : split(colours, " ")) {
      if (word == colour) return colour;
    }
  }
  return {};
}

std::string distinguishing_words(std::string_view name) {
  std::string found;
  for (const std::string& part : split_words(name)) {
    const bool is_number = part[0] >= '0' && part[0] <= '9';
    if (is_number) {
      found += part.substr(std::min(part.find_first_not_of('0'), part.size() - 1));
    } else if (part.size() == 1 || !read_name(part).fully_known()) {
      found += part;
    }
  }
  return found;
}

bool is_documented_name(std::string_view name) {
  constexpr std::string_view documented =
      " solid oneway ladder hazard water wind movingplatform spawn pickup checkpoint goal door "
      "exit crate decoration ";
  return documented.find(" " + folded(name) + " ") != documented.npos;
}

NameSense read_name(std::string_view name, Hints hints) {
  return sense_of_name(name, hints, false);
}

NameSense read_layer_name(std::string_view name, Hints hints) {
  return sense_of_name(name, hints, true);
}

}  // namespace surefoot::io
