// What the page can ask of the library. Each call reads a JSON request and writes a JSON reply, and
// src/engine/calls.ts gives their shapes.
#pragma once

#include "api/draft.hpp"
#include "formats/json_reader.hpp"
#include "formats/json_writer.hpp"
#include "stadium/play/arena.hpp"

namespace thickclub::web {

struct Request {
  const JsonValue& json;
  std::string_view bytes;  // of a file

  const stadium::Cup& cup() const;
  const stadium::Trainer& trainer() const;  // "foe", by its order in the cup
  std::vector<stadium::Draftee> draftees(std::string_view key = "team") const;

  stadium::KnownTeam player(const stadium::Trainer& foe) const;
  stadium::KnownTeam opponent(const stadium::Trainer& foe, const stadium::KnownTeam& against) const;

  // In the Challenge Cup, what the opponent has shown so far.
  std::vector<std::string> versus(const stadium::Trainer& foe) const;
};

std::vector<std::string> texts(const JsonValue& list);

stadium::Pick pick_in(const JsonValue& slots, const stadium::KnownTeam& player);

// predict(), but what a trainer brings who ignores the player is worked out only once.
stadium::Prediction odds_of(const stadium::Trainer& foe, const Team& six, const Team& player);

void write_move(JsonWriter& out, const Pokemon& user, Move move);
void write_members(JsonWriter& out, std::span<const stadium::Draftee> draftees);

// The fields of a Pokémon as the page shows it.
void write_details(JsonWriter& out, const Pokemon& pokemon);

// team_calls.cpp
void catalogue(const Request& request, JsonWriter& out);
void offer(const Request& request, JsonWriter& out);
void cards(const Request& request, JsonWriter& out);
void search(const Request& request, JsonWriter& out);
void read_file(const Request& request, JsonWriter& out);
void read_link(const Request& request, JsonWriter& out);
void write_link(const Request& request, JsonWriter& out);

// cup_calls.cpp
void overview(const Request& request, JsonWriter& out);
void explain(const Request& request, JsonWriter& out);
void forecast(const Request& request, JsonWriter& out);
void bench(const Request& request, JsonWriter& out);

// fight_calls.cpp
void damage(const Request& request, JsonWriter& out);
void advise(const Request& request, JsonWriter& out);
void route(const Request& request, JsonWriter& out);

// practice_calls.cpp
void practise(const Request& request, JsonWriter& out);

// job_calls.cpp
void start_job(const Request& request, JsonWriter& out);
void next_shards(const Request& request, JsonWriter& out);
void add_shard(const Request& request, JsonWriter& out);
void job_state(const Request& request, JsonWriter& out);
void run_shard(const Request& request, JsonWriter& out);

}  // namespace thickclub::web
