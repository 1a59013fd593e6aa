// One battle, driven by the text commands of Pokémon Showdown's simulator. docs/protocol.md lists them.
#pragma once

#include <functional>

#include "api/session.hpp"
#include "formats/positions/position.hpp"
#include "formats/protocol/battle_format.hpp"
#include "formats/protocol/request.hpp"
#include "formats/teams/roster.hpp"

namespace thickclub {

inline constexpr std::size_t kMaxStreamLineBytes = 64UZ << 10;
inline constexpr std::size_t kMaxInputLogBytes = 16UZ << 20;

class BattleStream {
 public:
  struct Options {
    RuleSet rules = RuleSet::Showdown;
    std::uint64_t seed = 0;  // if >start gives none
    std::optional<Audience> replay =
        {};  // if set, updates hold only what this audience reads, and nothing else is sent
    std::function<std::int64_t()> clock = [] { return 0; };  // seconds since 1970, for |t:|
  };

  struct Message {
    std::string_view type;  // "update", "sideupdate", "requesteddata" or "end"
    std::string text;
  };

  struct Reply {
    std::vector<Message> messages;
    std::vector<std::string> warnings;  // for a person, not for the program that drives the battle
    bool refused = false;               // it was a command of Showdown's that is not carried out here
  };

  explicit BattleStream(Options options) : options_(std::move(options)) {}

  // Takes one line. A bad choice gets an |error| message, as in Showdown. Where Showdown would crash, this throws an
  // InputError and changes nothing.
  Reply write(std::string_view line, Place place = {"the input"});

  bool has_ended() const { return winner_.has_value(); }
  const Session* session() const { return session_ ? &*session_ : nullptr; }  // once the leads have entered

 private:
  struct Player {
    std::string name;
    std::string avatar;
    Roster roster;  // empty until the player joins
    std::string packed;
    std::string sets;  // as JSON
    std::optional<ShowdownChoice> choice;
    unsigned refused_slots = 0;
  };

  void run(std::string_view command, std::string_view argument);
  void run_in_battle(std::string_view command, std::string_view argument);
  void start(std::string_view json);
  void set_player(SideId id, const JsonValue& options);
  static void take_team(Player& owner, const JsonValue* team);
  void begin();
  void enter_battle();
  void choose(SideId id, std::string_view text);
  void play();
  void reseed(std::string_view seed);
  void tiebreak();
  void declare_winner(std::optional<SideId> side);
  void flush();
  void send_request(SideId id);
  void send_to(SideId id, std::string_view line);
  void send_end(std::string_view winner);
  void take_lines(const Session& session);
  void log(std::string line);
  void stamp();

  Player& player(SideId id) { return players_[index(id)]; }
  bool has_begun() const { return !players_[0].roster.pokemon.empty() && !players_[1].roster.pokemon.empty(); }
  Teams whole_teams() const;
  Position position() const;

  Options options_;
  BattleFormat format_;  // with no name until >start
  std::string seed_;
  std::optional<std::string> rated_;
  std::array<Player, 2> players_;
  std::optional<Session> session_;
  std::optional<std::string> winner_;  // empty text for a tie

  std::vector<std::string> input_log_;
  std::size_t input_log_bytes_ = 0;
  std::size_t lines_taken_ = 0;
  std::uint64_t dice_seed_ = 0;

  // Of the line being handled.
  Place place_;
  Reply reply_;
  std::vector<ProtocolLine> unsent_;
  bool requests_due_ = false;
};

}  // namespace thickclub
