// A long job in rounds. One copy coordinates, and any copy, on any thread or machine, does the tasks.
#pragma once

#include <cstdint>
#include <cstring>
#include <span>
#include <type_traits>
#include <vector>

#include "dex/input_error.hpp"

namespace thickclub::stadium {

// A task or its result. Only copies of the same job, in the same version of the program, can read one.
using Message = std::vector<std::uint32_t>;

class Job {
 public:
  virtual ~Job() = default;

  // The tasks of the next round, or none if the job is finished. `time_used` is the share of the time allowed that has
  // gone; a job with a budget in battles takes no notice of it.
  virtual std::vector<Message> next_round(double time_used) = 0;

  // Depends only on the task and on what the job was made from. Throws InputError if the task is not one of its own.
  virtual Message work(const Message& task) const = 0;

  // The results of the whole round, in the order of its tasks; after wrap_up(), those of the first one or more will do.
  // Throws InputError, changing nothing, if they do not fit.
  virtual void merge(std::span<const Message> results) = 0;

  // Skips to a short last measurement.
  virtual void wrap_up() = 0;

  // From 0 to 1.
  virtual double progress() const = 0;
};

// No task asks for more battles than this of any one pairing.
inline constexpr std::uint32_t kMostBattlesInTask = 1U << 16;

inline void require_fit(bool fits) {
  if (!fits) throw InputError("a task or a result does not belong to this job");
}

inline void require_results(std::size_t results, std::size_t tasks, bool is_hurried) {
  require_fit(results > 0 && (is_hurried ? results <= tasks : results == tasks));
}

template <class Record>
concept Packable = std::is_trivially_copyable_v<Record> && std::has_unique_object_representations_v<Record> &&
                   sizeof(Record) % sizeof(std::uint32_t) == 0;

template <Packable Record>
void append(Message& message, const Record& record) {
  constexpr std::size_t kWords = sizeof(Record) / sizeof(std::uint32_t);
  message.resize(message.size() + kWords);
  std::memcpy(&message[message.size() - kWords], &record, sizeof(Record));
}

template <Packable Record>
std::vector<Record> unpack(std::span<const std::uint32_t> words) {
  require_fit(!words.empty() && words.size_bytes() % sizeof(Record) == 0);
  std::vector<Record> records(words.size_bytes() / sizeof(Record));
  std::memcpy(static_cast<void*>(records.data()), words.data(), words.size_bytes());
  return records;
}

}  // namespace thickclub::stadium
