#include "formats/stadium_text.hpp"

#include <fmt/format.h>

#include "formats/text.hpp"
#include "stadium/entry.hpp"
#include "stadium/steer/search.hpp"

namespace thickclub::stadium {
namespace {

using Sentences = std::vector<std::string>;

std::string slot_name(const Trainer& trainer, std::size_t slot) {
  return trainer.team.empty() ? fmt::format("slot {}", slot + 1) : std::string(name(trainer.team[slot].species));
}

void add_rating_quirks(const Trainer& trainer, Sentences& out) {
  const Ai& ai = trainer.ai;
  if (ai.has(Flag::RandomFitness)) {
    out.emplace_back("Rates the six at random, so your team makes no difference.");
    return;
  }
  out.emplace_back(ai.has(Flag::ReadsPlayerMoves)
                       ? "Knows your Pokémon's real moves."
                       : "Does not know your moves, and fears the best attack that each of your species can learn.");
  if (ai.has(Flag::IgnoresTypes)) out.emplace_back("Takes no notice of types when judging damage.");
  out.push_back(fmt::format("Weighs damage dealt at {}, damage taken at {} and move effects at {} ({} is ordinary).",
                            ai.weights.damage_dealt, ai.weights.damage_taken, ai.weights.effects, kOrdinaryWeight));
}

void add_trio_quirks(const Trainer& trainer, Sentences& out) {
  const Ai& ai = trainer.ai;
  const auto slot = [&](std::size_t i) { return slot_name(trainer, i); };
  if (ai.has(Flag::MustBringFirst)) out.push_back(fmt::format("Always brings {}.", slot(0)));
  if (ai.has(Flag::MustBringLast)) out.push_back(fmt::format("Always brings {}.", slot(kPartySize - 1)));
  if (ai.has(Flag::OnePerColumn)) {
    out.push_back(fmt::format("Brings one of {} and {}, one of {} and {}, and one of {} and {}.", slot(0), slot(3),
                              slot(1), slot(4), slot(2), slot(5)));
  }
  if (ai.has(Flag::BansOneOfBestTwo)) out.emplace_back("Leaves out one of the two best-rated Pokémon, on a coin toss.");
  if (!ai.has(Flag::SkipResistancePenalty)) {
    out.emplace_back("Marks a trio down for each physical type that two of its members resist.");
  }
  out.push_back(fmt::format("Picks at random among the best {} trios.", ai.has(Flag::TopFourOnly) ? "four" : "eight"));
}

std::string lead_quirk(const Ai& ai) {
  if (ai.has(Flag::FixedLead)) return "Leads with whichever of the three is first in the team.";
  if (ai.has(Flag::RandomLead)) return "Leads with any of the three at random.";
  return ai.has(Flag::BestInBack)
             ? "Keeps the best-rated of the three back, and likes a lead that is fastest or knows Baton Pass."
             : "Leads with the best-rated of the three, unless speed and Baton Pass outweigh that.";
}

void add_overflows(const Prediction& prediction, Sentences& out) {
  for (const RankedTrio& trio : rank_trios(prediction)) {
    if (!trio.score.overflows) continue;
    out.push_back(fmt::format("The score of {} overflows 32 bits, and goes from {} to {}.",
                              list_names(species_in(prediction.six, trio.slots)), trio.score.sum, trio.score.score));
  }
}

void add_stray_bytes(const Prediction& prediction, Sentences& out) {
  for (const StrayByte& stray : kStrayBytes) {
    for (std::size_t slot = stray.slot + 1; slot < prediction.six.size(); ++slot) {
      const int bonus =
          stray_bonus(prediction.trainer->ai, prediction.six[slot], stray, stray.read(prediction.totals()));
      if (bonus == 0) continue;
      out.push_back(
          fmt::format("{}'s chance of a stat drop is weighed by a stray byte of {}'s total, which adds {} to "
                      "each of its matchups.",
                      name(prediction.six[slot].species), name(prediction.six[stray.slot].species), bonus));
    }
  }
}

void add_overlooked_moves(const Prediction& prediction, Sentences& out) {
  if (prediction.trainer->ai.has(Flag::ReadsPlayerMoves)) return;
  for (const Pokemon& pokemon : prediction.player) {
    std::vector<Move> missed;
    overlooked_moves(pokemon.species, pokemon.level).for_each([&](Move move) { missed.push_back(move); });
    if (missed.empty()) continue;
    out.push_back(
        fmt::format("The level glitch hides that your {} can learn {}.", name(pokemon.species), list_names(missed)));
  }
}

}  // namespace

std::string_view id(Mode mode) {
  constexpr std::array kIds{"little-cup",   "poke-cup",     "prime-cup", "challenge-cup",
                            "johto-castle", "kanto-castle", "rival",     "academy"};
  return kIds[index(mode)];
}

std::string_view id(Pool pool) {
  constexpr std::array kIds{"", "little-cup", "poke-cup", "prime-cup-r1", "prime-cup-r2"};
  return kIds[index(pool)];
}

std::string_view id(Flag flag) {
  constexpr std::array<std::string_view, kFlagCount> kIds{
      "must_bring_first", "must_bring_last",         "one_per_column",     "bans_one_of_best_two",
      "top_four_only",    "skip_resistance_penalty", "fixed_lead",         "random_lead",
      "best_in_back",     "random_fitness",          "reads_player_moves", "ignores_types"};
  return kIds[index(flag)];
}

std::vector<NamedWeight> named_weights(const Weights& w) {
  // clang-format off
  return {{"damage_dealt", w.damage_dealt}, {"damage_taken", w.damage_taken}, {"effects", w.effects},
          {"sleep", w.sleep}, {"poison", w.poison}, {"burn", w.burn}, {"freeze", w.freeze}, {"paralysis", w.paralysis},
          {"flinch", w.flinch}, {"confusion", w.confusion},
          {"raise_atk", w.raise_atk}, {"raise_def", w.raise_def}, {"raise_spe", w.raise_spe},
          {"raise_spa", w.raise_spa}, {"raise_spd", w.raise_spd}, {"raise_evasion", w.raise_evasion},
          {"lower_stat_10", w.lower_stat_10}, {"attract", w.attract}, {"baton_pass", w.baton_pass},
          {"disable", w.disable}, {"focus_energy", w.focus_energy}, {"light_screen", w.light_screen},
          {"mist", w.mist}, {"reflect", w.reflect}};
  // clang-format on
}

std::string describe(const TypeTemplate& types) {
  std::vector<std::string_view> words;
  for (const Type type : types) words.push_back(type == Type::Unknown ? "any" : name(type));
  return fmt::format("{}", fmt::join(words, ", "));
}

Sentences entry_rules(const Cup& cup) {
  if (cup.mode == Mode::Academy) return {"six on loan for each fight"};
  if (cup.mode == Mode::ChallengeCup) return {fmt::format("random teams at level {}", cup.max_level)};
  Sentences rules;
  if (cup.min_level == cup.max_level) {
    rules.push_back(fmt::format("level {}", cup.min_level));
  } else {
    rules.push_back(cup.min_level == 1 ? "any level" : fmt::format("levels {} to {}", cup.min_level, cup.max_level));
  }
  if (cup.limits_trio_levels()) rules.push_back(fmt::format("at most {} levels among the three", cup.trio_levels));
  if (cup.is_castle()) rules.emplace_back("opponents rise to your highest level");
  if (cup.mode == Mode::LittleCup) rules.emplace_back("only unevolved Pokémon that can evolve");
  if (cup.mode == Mode::PokeCup) rules.push_back("no " + list_names(kPokeCupBans, "or"));
  rules.emplace_back("no repeated species or item");
  return rules;
}

Sentences quirks(const Trainer& trainer) {
  Sentences out;
  if (trainer.cup->mode == Mode::Rival) {
    out.emplace_back("Has only three Pokémon, and brings them all.");
  } else {
    add_rating_quirks(trainer, out);
    add_trio_quirks(trainer, out);
  }
  out.push_back(lead_quirk(trainer.ai));
  return out;
}

Sentences glitches(const Prediction& prediction) {
  Sentences out;
  if (!prediction.matchups) return out;
  add_overflows(prediction, out);
  add_stray_bytes(prediction, out);
  add_overlooked_moves(prediction, out);
  return out;
}

std::string verdict(const SteerResult& result) {
  const auto all = fmt::group_digits(result.teams_in_all);
  if (result.teams_in_all == 1 && result.exhaustive) {
    return result.teams.empty() ? "Impossible: the only team has no chance." : "This is the only team.";
  }
  if (result.is_impossible()) return fmt::format("Impossible: none of the {} teams has any chance.", all);
  if (result.exhaustive) return fmt::format("Proven best: all {} teams were tried.", all);
  const std::string searched = fmt::format("{} of {} teams", fmt::group_digits(result.teams_searched), all);
  if (result.proven_best) return fmt::format("Proven best after the strongest {}.", searched);
  if (result.teams.empty()) return fmt::format("None found in {}, which does not prove it impossible.", searched);
  if (result.reaches_ceiling()) {
    return fmt::format("Stopped after {}. No team has a better chance, but a stronger one may have the same.",
                       searched);
  }
  return fmt::format("Best found in {}, and not proven best. No team can exceed {}.", searched,
                     percent(result.ceiling));
}

}  // namespace thickclub::stadium
