#include "stadium/challenge/moveset.hpp"

#include <vector>

#include "stadium/entry.hpp"

namespace thickclub::stadium {
namespace {

#include "stadium/challenge_moves.inc"

struct Combo {
  Move after;
  Move favours;
  std::size_t copies;
};

constexpr auto kCombos = std::to_array<Combo>({
#include "stadium/challenge_combos.inc"
});

constexpr auto kItemsByType = [] {
  std::array<FixedVector<Item, 2>, kTypeCount> table{};
#include "stadium/challenge_type_items.inc"
  return table;
}();

constexpr std::array kBerries{Item::PSNCureBerry, Item::PRZCureBerry, Item::BurntBerry,   Item::IceBerry,
                              Item::BitterBerry,  Item::MintBerry,    Item::MiracleBerry, Item::BerryJuice,
                              Item::GoldBerry,    Item::MysteryBerry};
constexpr std::array kLuckItems{Item::BrightPowder, Item::QuickClaw, Item::KingsRock, Item::ScopeLens};
constexpr std::array kSpeciesItems{Item::LightBall, Item::Stick, Item::ThickClub, Item::LuckyPunch, Item::MetalPowder};

using List = std::vector<Move>;

List joined(List first, const List& second) {
  first.append_range(second);
  return first;
}

List without_type_of(Move chosen, List list) {
  std::erase_if(list, [chosen](Move move) { return chosen != Move::None && data(move).type == data(chosen).type; });
  return list;
}

// One Pokémon's moves, sorted into the lists that its four are drawn from.
class MoveDraw {
 public:
  MoveDraw(Species species, const MoveSet& learnable, const MoveSet& signature, GameRandom& random)
      : species_(data(species)), random_(random) {
    learnable.for_each([&](Move move) {
      if (signature.contains(move)) {
        lists_[Signature].push_back(move);
      } else if (kGoodSupport.contains(move)) {
        lists_[GoodSupport].push_back(move);
      } else if (kBadSupport.contains(move)) {
        lists_[BadSupport].push_back(move);
      } else {
        if (kGoodAttack.contains(move)) lists_[GoodType1 + attack_kind(move)].push_back(move);
        if (kBadAttack.contains(move)) lists_[BadType1 + attack_kind(move)].push_back(move);
      }
    });
  }

  Moves draw(const Team& team) {
    const Move first = favour_partner(draw_first());
    const Move second = favour_partner(draw_second(first));
    const Move third = favour_partner(draw_third(team));
    return {first, second, third, draw_fourth(first, second)};
  }

 private:
  enum ListName : std::uint8_t {
    // clang-format off
    GoodType1, GoodType2, GoodPhysical, GoodSpecial,
    BadType1, BadType2, BadPhysical, BadSpecial,
    Signature, GoodSupport, BadSupport, ListCount,
    // clang-format on
  };

  // Which of the four good lists, or of the four bad ones.
  int attack_kind(Move move) const {
    const Type type = data(move).type;
    if (type == species_.types[0]) return GoodType1;
    if (type == species_.types[1]) return GoodType2;
    return is_special(type) ? GoodSpecial : GoodPhysical;
  }

  Move pick(const List& list) { return list.empty() ? Move::None : list[random_.pick(list.size())]; }

  Move remove(Move move) {
    for (List& list : lists_) std::erase(list, move);
    return move;
  }

  // GLITCH: only a move's first combo is ever found, so two of Toxic's three do nothing.
  Move favour_partner(Move move) {
    const auto combo = std::ranges::find(kCombos, move, &Combo::after);
    if (combo == kCombos.end()) return move;
    for (List& list : lists_) {
      if (std::ranges::contains(list, combo->favours)) list.insert(list.end(), combo->copies, combo->favours);
    }
    return move;
  }

  Move draw_first() {
    for (const ListName pair : {GoodType1, BadType1, GoodPhysical, BadPhysical}) {
      const List& first = lists_[pair];
      const List& second = lists_[pair + 1];
      if (first.empty() && second.empty()) continue;
      const bool uses_second = first.empty() || (!random_.coin() && !second.empty());
      return remove(pick(uses_second ? second : first));
    }
    return Move::None;
  }

  Move draw_second(Move first) {
    const auto [type1, type2] = species_.types;
    if (type1 != type2 && has_type(species_.types, data(first).type)) {
      const List& other_type = lists_[data(first).type == type1 ? BadType2 : BadType1];
      if (!other_type.empty()) return remove(pick(other_type));
    }
    const List coverage = without_type_of(first, joined(lists_[GoodPhysical], lists_[GoodSpecial]));
    if (!coverage.empty()) return pick(coverage);
    const bool heads = random_.coin();
    const List& preferred = lists_[heads ? GoodPhysical : GoodSpecial];
    return remove(pick(preferred.empty() ? lists_[heads ? GoodSpecial : GoodPhysical] : preferred));
  }

  Move draw_third(const Team& team) {
    if (!lists_[Signature].empty()) return remove(pick(lists_[Signature]));
    const Move move = pick(lists_[GoodSupport]);
    const bool is_known = std::ranges::any_of(team, [move](const Pokemon& member) { return member.knows(move); });
    return remove(is_known ? pick(lists_[GoodSupport]) : move);
  }

  Move draw_fourth(Move first, Move second) {
    const List& physical = lists_[BadPhysical];
    const List& special = lists_[BadSpecial];
    List attacks;
    if (species_.base.atk >= species_.base.spa || special.empty()) attacks = physical;
    if (species_.base.spa >= species_.base.atk || physical.empty()) attacks = joined(attacks, special);
    attacks = without_type_of(first, without_type_of(second, attacks));
    const bool takes_attack = !attacks.empty() && (random_.coin() || lists_[BadSupport].empty());
    return pick(takes_attack ? attacks : lists_[BadSupport]);
  }

  const SpeciesData& species_;
  GameRandom& random_;
  std::array<List, ListCount> lists_;
};

Item offer_item(Species species, Move first_move, GameRandom& random) {
  const std::uint32_t roll = random.draw() % 256;
  const auto own = std::ranges::find_if(kSpeciesItems, [species](Item item) { return may_hold(species, item); });
  if (roll >= 243 && own != kSpeciesItems.end()) return *own;
  if (roll >= 205) return kLuckItems[random.draw() % kLuckItems.size()];
  if (roll < 116 || kWantsBerry.contains(first_move)) return kBerries[random.draw() % kBerries.size()];
  const auto& boosts = kItemsByType[index(data(first_move).type)];
  return boosts[boosts.size() == 1 ? 0 : random.draw() % 2];
}

// A cure for something that the species' type already prevents.
bool is_useless(Item item, Types types) {
  switch (item) {
    case Item::PSNCureBerry: return has_type(types, Type::Poison) || has_type(types, Type::Steel);
    case Item::BurntBerry: return has_type(types, Type::Ice);
    case Item::IceBerry: return has_type(types, Type::Fire);
    default: return false;
  }
}

}  // namespace

MoveSet challenge_moves(Species species, int level, int round) {
  return learnable(species, level, round == 1 ? LearnScope::GoldSilver : LearnScope::AllGames) - kExcluded;
}

Moves draw_moves(Species species, const MoveSet& learnable, const MoveSet& signature, const Team& team,
                 GameRandom& random) {
  if (species == Species::Ditto) return {Move::Transform};
  if (species == Species::Wobbuffet) return {Move::Counter, Move::MirrorCoat, Move::Safeguard, Move::DestinyBond};
  return MoveDraw(species, learnable, signature, random).draw(team);
}

Item draw_item(Species species, Move first_move, const Team& team, GameRandom& random) {
  while (true) {
    const Item item = offer_item(species, first_move, random);
    if (!std::ranges::contains(team, item, &Pokemon::item) && !is_useless(item, data(species).types)) return item;
  }
}

}  // namespace thickclub::stadium
