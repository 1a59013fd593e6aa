// The observer that writes Showdown's battle protocol, under any rule set.
#pragma once

#include "battle/choice.hpp"
#include "battle/events.hpp"
#include "formats/protocol/transcript.hpp"

namespace thickclub {

// Call begin_update() before each update(). Until the update is over, its lines may still be changed or reordered.
class ProtocolWriter final : public Observer {
 public:
  // The teams must outlive it.
  explicit ProtocolWriter(const Teams& teams, const Names& names = {}, bool exact_hp = false);

  void begin_update(Choice p1, Choice p2);
  void observe(const Battle& battle, const Event& event) override;

  // In place of start(), for a position in the middle of a battle: tells what can be seen on the field.
  void join(const Battle& battle);

  void rename(SideId id, std::string_view name) { out_.party(id).player = player_name(name, id); }

  // From the blank line before |teamsize|. introduction() gives those that come first.
  std::span<const ProtocolLine> lines() const { return out_.lines(); }
  const Transcript& transcript() const { return out_; }

 private:
  using Part = Transcript::Part;
  enum class Upkeep : std::uint8_t { Closed, Open };

  // The move that is being used.
  struct Action {
    SideId user = SideId::P1;
    Move move = Move::None;
    bool chose_foe = false;  // the move that it chose, which may have called this one, aims at the foe
    bool unleashes_bide = false;
    bool failed = false;
    std::string dragged_out = {};  // the foe, if the move has
  };

  // What the lines have said of a side, and must yet say.
  struct Told {
    Move wrap = Move::None;
    std::optional<Move> countered_nothing = {};  // this turn
    bool attracted = false;
    bool charging = false;
    bool takes_foe_down = false;
    bool switching = false;  // by choice, in this update
    bool pursuing = false;
    bool biding = false;
    bool hurt_while_biding = false;
  };

  void on(const Battle& battle, event::TurnStarted e);
  void on(const Battle& battle, event::UpkeepBegan e);
  void on(const Battle& battle, event::UpkeepEnded e);
  void on(const Battle& battle, event::BattleEnded e);
  void on(const Battle& battle, event::SentOut e);
  void on(const Battle& battle, event::Arrived e);
  void on(const Battle& battle, event::Fainted e);
  void on(const Battle& battle, event::UsedMove e);
  void on(const Battle& battle, event::BeganCharging e);
  void on(const Battle& battle, event::CouldNotMove e);
  void on(const Battle& battle, event::MoveFailed e);
  void on(const Battle& battle, event::NothingHappened e);
  void on(const Battle& battle, event::Damaged e);
  void on(const Battle& battle, event::Healed e);
  void on(const Battle& battle, event::PainShared e);
  void on(const Battle& battle, event::SubstituteHit e);
  void on(const Battle& battle, event::CriticalHit e);
  void on(const Battle& battle, event::OneHitKo e);
  void on(const Battle& battle, event::Effectiveness e);
  void on(const Battle& battle, event::HitCount e);
  void on(const Battle& battle, event::Magnitude e);
  void on(const Battle& battle, event::JoinedBeatUp e);
  void on(const Battle& battle, event::StatusInflicted e);
  void on(const Battle& battle, event::FreezeForbidden e);
  void on(const Battle& battle, event::StatusCured e);
  void on(const Battle& battle, event::PartyCured e);
  void on(const Battle& battle, event::StageChanged e);
  void on(const Battle& battle, event::StagesCopied e);
  void on(const Battle& battle, event::StagesReset e);
  void on(const Battle& battle, event::VolatileStarted e);
  void on(const Battle& battle, event::VolatileActed e);
  void on(const Battle& battle, event::VolatileEnded e);
  void on(const Battle& battle, event::TypeChanged e);
  void on(const Battle& battle, event::MoveCopied e);
  void on(const Battle& battle, event::PpChanged e);
  void on(const Battle& battle, event::ItemActed e);
  void on(const Battle& battle, event::ItemStolen e);
  void on(const Battle& battle, event::TimerStarted e);
  void on(const Battle& battle, event::TimerEnded e);
  void on(const Battle& battle, event::SpikesChanged e);
  void on(const Battle& battle, event::WeatherStarted e);
  void on(const Battle& battle, event::WeatherContinued e);
  void on(const Battle& battle, event::WeatherEnded e);

  void say(SideId id, std::string_view pattern, std::string_view detail = {}) {
    out_.add(out_.line(id, pattern, detail));
  }
  void say(Part part, SideId id, std::string_view pattern, std::string_view detail = {}) {
    out_.add(out_.line(id, pattern, detail), part);
  }

  void begin_action(SideId user, Move chosen);
  void announce(const Battle& battle, SideId user, Move move, bool called);
  void drum_up(SideId id, int by, int stage);
  void end_wrap(const Battle& battle, SideId id);
  void add_berry_line(ProtocolLine line);
  void after_hit(SideId target);
  void tell_failure(const Battle& battle, SideId id, Move move, Failure failure);
  void lose_move(const Battle& battle, SideId id);
  void queue_faint(SideId id);
  void tell_faint(SideId id);
  void tell_faints();

  void tell_pursuit(const Battle& battle);

  Told& told(SideId id) { return told_[index(id)]; }

  Transcript out_;
  bool verbatim_;  // under Showdown's rules, its lines are copied even where they mislead or say nothing
  Action action_;
  std::array<Told, 2> told_{};
  std::array<std::uint8_t, 2> seers_{};  // the party positions that last used Future Sight
  FixedVector<SideId, 2> fainting_;
  Item acting_item_ = Item::None;
  Upkeep upkeep_ = Upkeep::Closed;
};

}  // namespace thickclub
