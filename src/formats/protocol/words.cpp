#include "formats/protocol/words.hpp"

#include <fmt/core.h>

#include "battle/rules/rules.hpp"
#include "dex/move_set.hpp"
#include "dex/names.hpp"
#include "formats/labels.hpp"
#include "formats/teams/showdown_set.hpp"
#include "formats/teams/write.hpp"
#include "formats/text.hpp"

namespace thickclub {
namespace {

// In a single battle these differ from "normal" only in name.
constexpr MoveSet kReachingAnyone{Move::Aeroblast, Move::DrillPeck, Move::Fly,       Move::Gust,
                                  Move::Peck,      Move::SkyAttack, Move::WingAttack};
constexpr MoveSet kHittingAllFoes{Move::Acid,       Move::Blizzard,  Move::Bubble,     Move::Growl,
                                  Move::IcyWind,    Move::Leer,      Move::PowderSnow, Move::RazorLeaf,
                                  Move::RazorWind,  Move::RockSlide, Move::StringShot, Move::Surf,
                                  Move::SweetScent, Move::Swift,     Move::TailWhip,   Move::Twister};

}  // namespace

std::string protocol_field(std::string_view text, std::size_t max_length) {
  std::string safe = printable(text);
  std::erase(safe, '|');
  std::string_view rest = trim(safe);
  while (rest.starts_with('[')) rest = trim(rest.substr(1));
  return fmt::format("{:.{}}", rest, max_length);
}

std::string player_name(std::string_view given, SideId side) {
  const std::string safe = protocol_field(given);
  return safe.empty() ? fmt::format("Player {}", index(side) + 1) : safe;
}

std::string pokemon_name(std::string_view nickname, Species species) {
  const std::string safe = showdown_nickname(nickname);
  return safe.empty() ? std::string(showdown_name(species)) : safe;
}

std::string details_of(const Pokemon& pokemon) {
  std::string details(showdown_name(pokemon.species));
  if (pokemon.level != kMaxLevel) details += fmt::format(", L{}", pokemon.level);
  if (pokemon.gender() != Gender::None) details += pokemon.gender() == Gender::Male ? ", M" : ", F";
  return is_shiny(pokemon.dvs) ? details + ", shiny" : details;
}

std::string_view status_word(Status status, bool badly_poisoned) {
  if (is_asleep(status)) return "slp";
  return status == Status::Poison && badly_poisoned ? "tox" : label(status);
}

std::string_view target_word(Move move, Types user) {
  if (kReachingAnyone.contains(move)) return "any";
  if (kHittingAllFoes.contains(move)) return "allAdjacentFoes";
  switch (data(move).effect) {
    using enum Effect;
      // clang-format off
    case Raise: case DefenseCurl: case BellyDrum: case Heal: case Rest: case WeatherHeal: case Protect: case Endure:
    case Substitute: case Mist: case FocusEnergy: case DestinyBond: case Metronome: case MirrorMove: case SleepTalk:
    case Conversion: case BatonPass: case Teleport: case Splash: case Bide:
      return "self";
    case Curse:                                                                 return has_type(user, Type::Ghost) ? "normal" : "self";
    case Counter: case MirrorCoat:                                              return "scripted";
    case Selfdestruct: case Magnitude: case Earthquake:                         return "allAdjacent";
    case HealBell:                                                              return "allyTeam";
    case Reflect: case LightScreen: case Safeguard:                             return "allySide";
    case PerishSong: case Haze: case RainDance: case SunnyDay: case Sandstorm:  return "all";
    case Spikes:                                                                return "foeSide";
    case Thrash:                                                                return "randomNormal";
    default:                                                                    return move == Move::Struggle ? "randomNormal" : "normal";
      // clang-format on
  }
}

bool aims_at_foe(Move move, Types user) {
  return !is_one_of(target_word(move, user), {"self", "allyTeam", "allySide", "all"});
}

std::vector<std::string> introduction(const Format& format, const std::array<std::string, 2>& players, bool exact_hp) {
  std::vector<std::string> lines{"|gametype|singles"};
  for (const SideId id : kSides) {
    lines.push_back(fmt::format("|player|{}|{}||", label(id), player_name(players[index(id)], id)));
  }
  lines.insert(lines.end(), {"|gen|2", "|tier|[Gen 2] Custom Game"});
  if (!exact_hp) lines.emplace_back(kPercentageRule);
  with_rules(format.rules, [&]<class Rules>(Rules /*rules*/) {
    if (Rules::sleep_clause(format.clauses)) lines.emplace_back(kSleepRule);
    if (Rules::freeze_clause(format.clauses)) lines.emplace_back(kFreezeRule);
  });
  return lines;
}

}  // namespace thickclub
