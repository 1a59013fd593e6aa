#include <emscripten/bind.h>

#include "binding/calls.hpp"
#include "dex/input_error.hpp"

namespace thickclub::web {
namespace {

// The reply is {"value": …}, or {"error": "…"} for a fault in what the user gave.
template <void (*Call)(const Request&, JsonWriter&)>
std::string answer(const std::string& request, const std::string& bytes) {
  try {
    JsonWriter out;
    Call({read_json(request, {"request"}), bytes}, out.begin_object().key("value"));
    return out.end_object().text();
  } catch (const InputError& error) {
    return JsonWriter().begin_object().field("error", error.what()).end_object().text();
  }
}

EMSCRIPTEN_BINDINGS(thickclub) {
  using emscripten::function;
  function("catalogue", answer<catalogue>);
  function("offer", answer<offer>);
  function("cards", answer<cards>);
  function("search", answer<search>);
  function("readFile", answer<read_file>);
  function("readLink", answer<read_link>);
  function("writeLink", answer<write_link>);
  function("overview", answer<overview>);
  function("explain", answer<explain>);
  function("forecast", answer<forecast>);
  function("startJob", answer<start_job>);
  function("nextShards", answer<next_shards>);
  function("addShard", answer<add_shard>);
  function("jobState", answer<job_state>);
  function("runShard", answer<run_shard>);
  function("damage", answer<damage>);
  function("advise", answer<advise>);
  function("route", answer<route>);
  function("practise", answer<practise>);
  function("bench", answer<bench>);
}

}  // namespace
}  // namespace thickclub::web
