#include <fmt/core.h>

#include "cli/stadium.hpp"
#include "dex/input_error.hpp"
#include "formats/stadium_json.hpp"

namespace thickclub::cli {
namespace {

using namespace stadium;

constexpr std::size_t kTriosShownForACup = 3;
constexpr std::size_t kTriosShownForAForecast = 10;

std::string text(Species species) { return std::string(name(species)); }

Words trio_row(std::string chance, const Lineup& trio) {
  return {std::move(chance), text(trio[0]), list_names(std::array{trio[1], trio[2]}, "")};
}

void print_trios(const Prediction& prediction, std::size_t most) {
  Table table("rll", "  ");
  table.row({"Chance", "Lead", "With"});
  const auto shown = std::span(prediction.outcomes).first(std::min(most, prediction.outcomes.size()));
  stadium::Outcome rest{{}, prediction.denominator};
  for (const stadium::Outcome& outcome : shown) {
    table.row(trio_row(percent(prediction.chance(outcome)), species_in(prediction.six, outcome.trio)));
    rest.n -= outcome.n;
  }
  const std::size_t more = prediction.outcomes.size() - shown.size();
  if (more > 0) table.row({percent(prediction.chance(rest)), fmt::format("({} more)", more)});
  fmt::print("\n{}", table.text());
}

void print_members(const Prediction& prediction) {
  Table table("lrrr", "  ");
  table.row({"Pokémon", "Level", "Brought", "Leads"});
  for (std::size_t slot = 0; slot < prediction.six.size(); ++slot) {
    table.row({text(prediction.six[slot].species), std::to_string(prediction.six[slot].level),
               percent(prediction.chance_to_bring(slot)), percent(prediction.chance_to_lead(slot))});
  }
  fmt::print("\n{}", table.text());
}

void print_matchups(const Prediction& prediction) {
  Table table("lrrrrrrr", "  ");
  Words heading{""};
  for (const Pokemon& pokemon : prediction.player) heading.push_back(text(pokemon.species));
  heading.emplace_back("Total");
  table.row(heading);
  for (std::size_t slot = 0; slot < prediction.six.size(); ++slot) {
    Words cells{text(prediction.six[slot].species)};
    for (const std::int32_t value : prediction.matchups->values[slot]) cells.push_back(std::to_string(value));
    cells.push_back(std::to_string(prediction.matchups->totals[slot]));
    table.row(cells);
  }
  fmt::print("\nMatchups, as the trainer rates them (higher is better for the trainer)\n{}", table.text());
}

void print_ranking(const Prediction& prediction) {
  Table table("rlrrrl", "  ");
  table.row({"", "Trio", "Sum", "Score", "Chance"});
  int rank = 0;
  for (const RankedTrio& trio : rank_trios(prediction)) {
    table.row({std::to_string(++rank), list_names(species_in(prediction.six, trio.slots), ""),
               std::to_string(trio.score.sum), std::to_string(trio.score.score), percent(trio.chance),
               trio.score.overflows ? "overflow" : ""});
  }
  fmt::print("\nThe trios that the trainer may bring\n{}", table.text());
}

void print_quirks(const Trainer& trainer) {
  fmt::print("\nHow this trainer chooses\n");
  print_sentences(quirks(trainer));
}

void print_reasons(const Prediction& prediction) {
  print_quirks(*prediction.trainer);
  if (!prediction.matchups) return;
  print_matchups(prediction);
  print_ranking(prediction);
  if (const Words found = glitches(prediction); !found.empty()) {
    fmt::print("\nGlitches at work\n");
    print_sentences(found);
  }
}

void print_forecast(const Forecast& forecast, bool explain) {
  const auto with_margin = [](const Estimate& chance) {
    const double margin = std::max(chance.high - chance.value, chance.value - chance.low);
    return fmt::format("{} ±{:.1f}", percent(chance.value, 1), 100 * margin);
  };
  fmt::print("{}\nEstimated over {} draws of what the screen hides, with 95% intervals\n", title(*forecast.trainer),
             forecast.samples);
  Table trios("rll", "  ");
  trios.row({"Chance", "Lead", "With"});
  const std::size_t count = forecast.outcomes.size();
  const std::size_t shown = explain ? count : std::min(count, kTriosShownForAForecast);
  for (const auto& [trio, chance] : std::span(forecast.outcomes).first(shown)) {
    trios.row(trio_row(with_margin(chance), species_in(forecast.lineup, trio)));
  }
  if (shown < count) trios.row({"", fmt::format("({} more)", count - shown)});
  Table members("lrr", "  ");
  members.row({"Pokémon", "Brought", "Leads"});
  for (std::size_t slot = 0; slot < forecast.lineup.size(); ++slot) {
    members.row({text(forecast.lineup[slot]), with_margin(forecast.brought[slot]), with_margin(forecast.leads[slot])});
  }
  fmt::print("\n{}\n{}", trios.text(), members.text());
  if (explain) print_quirks(*forecast.trainer);
}

class Predict final : public Command {
  void declare(Parameters& parameters) override {
    sides_.declare(parameters, "A trainer, or a cup for all of its opponents");
    parameters.count("--seed", extras_.seed, "Give the one trio that follows from this state of the game's generator");
    parameters.flag("--explain", extras_.explain, "Show the matchups, the ranking of trios, quirks and glitches");
    parameters.count("--samples", samples_, "Challenge Cup: how often to draw the hidden moves and items", 100,
                     kMostForecastSamples);
  }

  void run() override {
    const Target target = target_named(sides_.take_target());
    if (target.is_whole_cup && target.cup->mode == Mode::ChallengeCup) {
      throw InputError(fmt::format("each opponent in {} has a random team, so name one, such as {}", target.cup->id,
                                   target.trainers.front()->id));
    }
    std::vector<Prediction> predictions;
    for (const Trainer* trainer : target.trainers) {
      const KnownTeam player = sides_.player(*trainer);
      const KnownTeam six = sides_.opponent(*trainer, player);
      if (!is_predictable(*trainer, six, player)) return estimate(*trainer, six, player);
      predictions.push_back(predict(*trainer, six.exact(), player.exact()));
    }
    json ? print_json(target, predictions) : print_text(target, predictions);
  }

  void estimate(const Trainer& trainer, const KnownTeam& six, const KnownTeam& player) const {
    if (extras_.seed) throw InputError("--seed needs both whole teams: give --team and --versus-team");
    const Forecast result = forecast(trainer, six, player, samples_);
    json ? fmt::print("{}\n", JsonWriter().value(result).text()) : print_forecast(result, extras_.explain);
  }

  void print_json(const Target& target, std::span<const Prediction> predictions) const {
    JsonWriter out;
    if (target.is_whole_cup) out.begin_object().field("cup", target.cup->id).key("predictions").begin_array();
    for (const Prediction& prediction : predictions) write_prediction(out, prediction, extras_);
    if (target.is_whole_cup) out.end_array().end_object();
    fmt::print("{}\n", out.text());
  }

  void print_text(const Target& target, std::span<const Prediction> predictions) const {
    const bool is_brief = predictions.size() > 1 && !extras_.explain;
    for (const Prediction& prediction : predictions) {
      if (target.is_whole_cup)
        fmt::print("{}{}. ", &prediction == predictions.data() ? "" : "\n", prediction.trainer->order);
      fmt::print("{}{}\n", title(*prediction.trainer), prediction.matchups ? "" : ", whatever your team");
      if (prediction.matchups && (!is_brief || target.cup->mode == Mode::Academy)) {
        fmt::print("against {}\n", list_names(lineup_of(prediction.player)));
      }
      if (extras_.seed) {
        const Lineup trio = species_in(prediction.six, trio_for_seed(prediction, *extras_.seed));
        fmt::print("\n  Seed {} leads with {}, and brings {} and {}.\n", *extras_.seed, name(trio[0]), name(trio[1]),
                   name(trio[2]));
        if (!extras_.explain) continue;
      }
      print_trios(prediction, is_brief ? kTriosShownForACup : prediction.outcomes.size());
      print_members(prediction);
      if (extras_.explain) print_reasons(prediction);
    }
  }

  Sides sides_;
  PredictionExtras extras_;
  int samples_ = kDefaultForecastSamples;
};

}  // namespace

std::unique_ptr<Command> predict_command() { return std::make_unique<Predict>(); }

}  // namespace thickclub::cli
