#include "stadium/matchup.hpp"

#include "dex/learnset.hpp"
#include "stadium/estimate.hpp"

namespace thickclub::stadium {
namespace {

constexpr std::uint8_t kTenPercent = 25;

// The player's moves that a trainer counts as a threat.
constexpr MoveSet kThreats =
    MoveSet::where([](Move move) { return data(move).power != 0; }) -
    MoveSet{Move::Absorb,    Move::MegaDrain,    Move::GigaDrain,   Move::LeechLife, Move::DreamEater,
            Move::Explosion, Move::Selfdestruct, Move::Fissure,     Move::HornDrill, Move::RazorWind,
            Move::SkullBash, Move::HyperBeam,    Move::FutureSight, Move::BeatUp};

constexpr MoveSet kFormulaMoves = MoveSet::where(Attack::uses_formula);

MoveSet threat_candidates(const Ai& ai, const Pokemon& player) {
  if (!ai.has(Flag::ReadsPlayerMoves)) return feared_moves(player.species, player.level);
  return MoveSet{player.moves[0], player.moves[1], player.moves[2], player.moves[3]} & kThreats;
}

// Of the moves that use the formula, only the strongest of each type can be the greatest threat.
MoveSet strongest(const MoveSet& moves, const Pokemon& attacker) {
  std::array<int, kTypeCount> best{};  // the power above the move's number
  (moves & kFormulaMoves).for_each([&](Move move) {
    int& of_type = best[index(data(move).type)];
    of_type = std::max(of_type, Attack::power(attacker, move) << 8 | index(move));
  });
  MoveSet kept;
  for (const int entry : best) kept.insert(static_cast<Move>(entry & 0xFF));
  kept |= moves - kFormulaMoves;
  return kept & moves;
}

// The share of each opponent's HP that the player's best move takes.
Totals threats(const Ai& ai, const Team& six, const Pokemon& player) {
  std::array<std::uint32_t, kPartySize> most{};
  bool is_capped = false;
  const auto try_move = [&](Move move) {
    const Attack attack(player, move, ai.has(Flag::IgnoresTypes));
    for (std::size_t slot = 0; slot < six.size(); ++slot) {
      is_capped |= attack.is_capped(six[slot]);
      most[slot] = std::max(most[slot], attack.damage(six[slot]));
    }
  };
  const MoveSet candidates = threat_candidates(ai, player);
  strongest(candidates, player).for_each(try_move);
  if (is_capped) candidates.for_each(try_move);

  Totals shares{};
  for (std::size_t slot = 0; slot < six.size(); ++slot) shares[slot] = share(most[slot], six[slot]);
  return shares;
}

int raise_weight(const Weights& w, Stat stat) {
  return std::array{
      w.raise_atk, w.raise_def, w.raise_spe, w.raise_spa, w.raise_spd, std::uint8_t{0}, w.raise_evasion}[index(stat)];
}

// GLITCH: the stat's index stands where the chance should, and `byte` where the stat's weight should.
int drop_bonus(const MoveData& move, int byte) { return 2 * byte * index(move.stat) / 255; }

int effect_bonus(const Weights& w, const Pokemon& user, const Pokemon& target, const MoveData& move) {
  const int chance = move.chance != 0 ? move.chance : 255;
  const auto condition = [&](int weight, bool fails = false) { return fails ? 0 : 28 * weight * chance / 255; };
  const auto raise = [&](Stat stat, int stages) { return 2 * raise_weight(w, stat) * chance * stages / 255; };
  const auto flat = [](int weight) { return 58 * weight; };
  const auto is = [&](Type type) { return has_type(target.types(), type); };
  const auto is_immune = [&] { return effectiveness_percent(move.type, target.types()) == 0; };

  using enum Effect;
  switch (move.effect) {
    case Sleep: return condition(w.sleep);
    case Poison:
    case Toxic:
    case PoisonHit:
    case Twineedle: return condition(w.poison, is(Type::Poison) || is_immune());
    case BurnHit:
    case ThawingBurnHit: return condition(w.burn, is(Type::Fire));
    case FreezeHit: return condition(w.freeze, is(Type::Ice));
    case Paralyze:
    case ParalyzeHit:
    case Thunder: return condition(w.paralysis, is_immune());
    case FlinchHit:
    case Twister: return condition(w.flinch, target.stats.spe >= user.stats.spe);
    case Confuse:
    case ConfuseHit: return condition(w.confusion);
    case Raise: return raise(move.stat, move.stages);
    case RaiseHit: return raise(move.stat, 2);
    case DefenseCurl:
    case SkullBash: return raise(Stat::Defense, 1);
    case RaiseAllHit:
      return raise(Stat::Attack, 1) + raise(Stat::Defense, 1) + raise(Stat::Speed, 1) + raise(Stat::SpAttack, 1) +
             raise(Stat::SpDefense, 1);
    case LowerHit: return move.chance == kTenPercent ? drop_bonus(move, w.lower_stat_10) : 0;
    case Attract: return opposite_genders(user.gender(), target.gender()) ? flat(w.attract) : 0;
    case BatonPass: return flat(w.baton_pass);
    case Disable: return flat(w.disable);
    case FocusEnergy: return flat(w.focus_energy);
    case LightScreen: return flat(w.light_screen);
    case Mist: return flat(w.mist);
    case Reflect: return flat(w.reflect);
    default: return 0;
  }
}

int bonus_term(const Weights& w, const MoveData& move, int bonus) { return move.accuracy * bonus * w.effects / 255; }

// Adds what one move slot of the trainer's Pokémon is worth against each of the player's.
// GLITCH: the threat is subtracted once for each of the four slots, empty ones too.
void rate_move(const Ai& ai, const Team& six, std::size_t slot, Move move, const Team& player, const Columns& threat,
               Columns& values) {
  const Weights& w = ai.weights;
  const MoveData& facts = data(move);
  const Attack attack(six[slot], move, ai.has(Flag::IgnoresTypes));
  for (std::size_t i = 0; i < player.size(); ++i) {
    const int dealt = facts.power == 0 ? 0 : share(attack.damage(player[i]), player[i]);
    const int taken = facts.effect == Effect::Selfdestruct ? 255 : threat[i][slot];
    values[i][slot] += 128 * facts.accuracy * dealt * w.damage_dealt / 255 +
                       bonus_term(w, facts, effect_bonus(w, six[slot], player[i], facts)) - 58 * taken * w.damage_taken;
  }
}

}  // namespace

// GLITCH: the game walks down from move 251 with a level of 0, at which only machines teach, and reads the true level
// only once it has found an attack. Whatever is numbered above that attack is missed.
MoveSet feared_moves(Species species, int level) {
  const Move first_found = (learnable(species, 0, LearnScope::WithEvents) & kThreats).last();
  return (learnable(species, level, LearnScope::WithEvents) & kThreats).up_to(first_found);
}

MoveSet overlooked_moves(Species species, int level) {
  return (learnable(species, level, LearnScope::WithEvents) & kThreats) - feared_moves(species, level);
}

Columns plain_matchups(const Ai& ai, const Team& six, const Team& player) {
  Columns threat;
  Columns values;
  for (const Pokemon& pokemon : player) {
    threat.push_back(threats(ai, six, pokemon));
    values.push_back({});
  }
  for (std::size_t slot = 0; slot < six.size(); ++slot) {
    for (const Move move : six[slot].moves) rate_move(ai, six, slot, move, player, threat, values);
  }
  return values;
}

std::int32_t stray_bonus(const Ai& ai, const Pokemon& pokemon, const StrayByte& stray, int value) {
  std::int32_t bonus = 0;
  for (const Move move : pokemon.moves) {
    const MoveData& facts = data(move);
    if (facts.effect == Effect::LowerHit && facts.chance == stray.chance) {
      bonus += bonus_term(ai.weights, facts, drop_bonus(facts, value));
    }
  }
  return bonus;
}

Matchups matchups(const Ai& ai, const Team& six, const Team& player) {
  return matchups(ai, six, plain_matchups(ai, six, player));
}

Matchups matchups(const Ai& ai, const Team& six, std::span<const Totals> columns) {
  Matchups result;
  for (std::size_t slot = 0; slot < six.size(); ++slot) {
    std::int32_t bonus = 0;
    for (const StrayByte& stray : kStrayBytes) bonus += stray_bonus(ai, six[slot], stray, stray.read(result.totals));
    for (const Totals& column : columns) {
      result.values[slot].push_back(column[slot] + bonus);
      result.totals[slot] += column[slot] + bonus;
    }
  }
  return result;
}

}  // namespace thickclub::stadium
