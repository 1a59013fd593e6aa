// Which three to bring against one trainer, and who should lead.
#pragma once

#include <optional>

#include "search/tally.hpp"
#include "stadium/challenge/forecast.hpp"
#include "stadium/planning/job.hpp"
#include "stadium/play/arena.hpp"

namespace thickclub::stadium {

inline Estimate win_chance(const Score& score) {
  return proportion(static_cast<double>(score.wins), static_cast<double>(score.battles));
}

struct AdviceOptions {
  Opponent opponent = Opponent::Stadium;
  std::uint64_t battles = 0;  // 0: as many as take about a second of one core
  std::uint64_t seed = 1;
  bool is_rough = false;  // cuts the default to a tenth, for a first figure
};

struct RatedPick {
  Pick pick;
  Score score;
};

// One of the trainer's six, against the best pick.
struct Threat {
  Species species;
  double brought;
  double knockouts;  // in a battle to which it is brought
  Score score;       // of those battles
};

struct RatedChoice {
  Choice choice;
  std::string label;  // "Surf", "switch to Onix"
  Score score;
};

// The first turn of the best pick against one lead.
struct Opening {
  Species lead;
  double chance;
  std::vector<RatedChoice> choices;  // best first
};

struct Advice {
  const Trainer* trainer;
  AdviceOptions options;  // with the battles that were played
  Lineup team;
  std::vector<RatedPick> picks;   // best first. The leaders' scores are fresh: they were not chosen by them.
  std::vector<Threat> threats;    // worst first
  std::vector<Opening> openings;  // likeliest first. None if the player's own moves are unknown.
};

class AdviceJob final : public Job {
 public:
  // Trusts the teams.
  AdviceJob(const Trainer& trainer, const KnownTeam& six, const KnownTeam& player, AdviceOptions options);

  std::vector<Message> next_round(double time_used) override;
  Message work(const Message& task) const override;
  void merge(std::span<const Message> results) override;
  void wrap_up() override { is_hurried_ = true; }
  double progress() const override;

  Advice result() const;

 private:
  enum class Stage : std::uint8_t { Screening, Measuring, Openings, Done };

  // A pick, and perhaps a first choice.
  struct Trial {
    std::uint16_t pick;
    std::uint16_t opening;
  };

  template <class Count>
  struct Record {
    BasicScore<Count> all;
    std::array<BasicScore<Count>, kPartySize> brought{}, led{};  // by the trainer's slot
    std::array<Count, kPartySize> knockouts{};
  };

  struct Row {
    Trial trial;
    Record<std::uint64_t> record;
  };

  struct Deal;

  std::vector<Deal> deal(std::uint32_t battles, Random& random) const;
  double sample_turns() const;
  std::uint64_t scaled(std::uint64_t battles) const;
  Opponent opponent_in(Stage stage) const;
  void begin(Stage stage);
  std::vector<Row> ranked(Stage stage) const;
  std::vector<Threat> threats(const Row& best) const;
  std::vector<Opening> openings() const;

  const Trainer* trainer_;
  KnownTeam six_, player_;
  AdviceOptions options_;
  std::optional<Prediction> prediction_;  // if both teams are known
  FixedVector<Pick, kMostPicks> picks_;
  double brevity_ = 1;  // below 1 if the battles are long

  Stage stage_ = Stage::Screening;
  std::array<std::vector<Row>, 3> rows_;  // by stage
  std::uint64_t left_ = 0;                // battles that each row of this stage has still to play
  std::uint64_t played_ = 0;
  std::uint32_t tasks_made_ = 0;
  std::size_t tasks_out_ = 0;
  bool is_hurried_ = false;
};

}  // namespace thickclub::stadium
