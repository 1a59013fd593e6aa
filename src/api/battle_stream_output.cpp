// What a BattleStream sends: updates, requests and the end.
#include <fmt/format.h>

#include <cmath>
#include <utility>

#include "api/battle_stream.hpp"
#include "formats/json_writer.hpp"
#include "formats/labels.hpp"

namespace thickclub {
namespace {

// What decides a battle that has run out of time, in order.
struct Standing {
  double left = 0;
  double percent = 0;  // of six full Pokémon
  double hp = 0;
};

Standing standing(const Teams& teams, const Battle& battle, SideId id) {
  Standing total;
  for (int position = 0; const Pokemon& pokemon : teams.team(id)) {
    const double hp = battle.side(id).member(position++).hp;
    total.left += hp > 0 ? 1 : 0;
    total.percent += hp / pokemon.stats.hp;
    total.hp += hp;
  }
  total.percent = total.percent * 100 / kPartySize;
  return total;
}

}  // namespace

Teams BattleStream::whole_teams() const { return {players_[0].roster.team(), players_[1].roster.team()}; }

Position BattleStream::position() const {
  if (session_) return {session_->teams(), session_->battle()};
  return {whole_teams(), whole_teams().line_up()};
}

void BattleStream::log(std::string line) {
  input_log_bytes_ += line.size() + 1;
  input_log_.push_back(std::move(line));
}

void BattleStream::stamp() { unsent_.push_back({fmt::format("|t:|{}", options_.clock())}); }

void BattleStream::take_lines(const Session& session) {
  const auto lines = session.transcript().lines();
  unsent_.push_back(lines[lines_taken_]);  // each update opens with a blank line
  stamp();
  unsent_.append_range(lines.subspan(lines_taken_ + 1));
  lines_taken_ = lines.size();
  const Battle& battle = session.battle();
  if (battle.is_over()) winner_ = battle.phase == Phase::Tie ? "" : players_[battle.won_by(SideId::P1) ? 0 : 1].name;
}

void BattleStream::declare_winner(std::optional<SideId> side) {
  winner_ = side ? player(*side).name : "";
  unsent_.insert(unsent_.end(), {{"|"}, {side ? "|win|" + player(*side).name : "|tie"}});
}

void BattleStream::tiebreak() {
  log(">tiebreak");
  unsent_.push_back({"|message|Time's up! Going to tiebreaker..."});
  const Position now = position();
  const Standing p1 = standing(now.teams, now.battle, SideId::P1);
  const Standing p2 = standing(now.teams, now.battle, SideId::P2);
  for (const auto& [measure, unit] :
       {std::pair{&Standing::left, " Pokemon"}, {&Standing::percent, "% total HP"}, {&Standing::hp, " total HP"}}) {
    unsent_.push_back({fmt::format("|-message|{1}: {2}{0} left; {3}: {4}{0} left", unit, players_[0].name,
                                   std::lround(p1.*measure), players_[1].name, std::lround(p2.*measure))});
    if (p1.*measure != p2.*measure) return declare_winner(p1.*measure > p2.*measure ? SideId::P1 : SideId::P2);
  }
  declare_winner(std::nullopt);
}

void BattleStream::send_to(SideId id, std::string_view line) {
  reply_.messages.push_back({"sideupdate", fmt::format("{}\n{}", label(id), line)});
}

void BattleStream::send_request(SideId id) {
  if (session_) {
    return send_to(
        id, "|request|" + request_json(session_->transcript(), session_->battle(), id, player(id).refused_slots));
  }
  const Teams teams = whole_teams();
  const Names names{{players_[0].name, players_[1].name}, {players_[0].roster.nicknames, players_[1].roster.nicknames}};
  send_to(id, "|request|" + preview_request_json(Transcript(teams, names, true), id, format_.picked));
}

void BattleStream::send_end(std::string_view winner) {
  const Position end = position();
  JsonWriter out;
  out.begin_object().field("winner", winner).field("seed", seed_).field("turns", end.battle.turn);
  for (const SideId id : kSides) out.field(label(id), player(id).name);
  for (const SideId id : kSides) {
    out.key(fmt::format("{}team", label(id))).raw(player(id).sets);
  }
  out.key("score").begin_array();
  for (const SideId id : kSides) out.value(std::lround(standing(end.teams, end.battle, id).left));
  reply_.messages.push_back({"end", out.end_array().field("inputLog", input_log_).end_object().text()});
}

void BattleStream::flush() {
  std::string text;
  for (const ProtocolLine& line : std::exchange(unsent_, {})) {
    if (options_.replay) {
      text.append(line.as_read_by(*options_.replay)).append("\n");
    } else {
      line.append_split(text);
    }
  }
  if (!text.empty()) reply_.messages.push_back({"update", text.substr(0, text.size() - 1)});
  if (std::exchange(requests_due_, false) && !winner_) {
    for (const SideId id : kSides) send_request(id);
  }
  if (winner_) send_end(*winner_);
  if (options_.replay) std::erase_if(reply_.messages, [](const Message& message) { return message.type != "update"; });
}

}  // namespace thickclub
