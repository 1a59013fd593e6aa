// Talking to a person at a terminal. Pass users' text through printable() unless a helper here prints it.
#pragma once

#include <atomic>
#include <chrono>
#include <csignal>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "formats/text.hpp"

namespace thickclub::cli {

// Prints "thickclub: MESSAGE" on standard error.
void print_error(std::string_view message);

// The same for a command that goes on, after flush_output().
void warn(std::string_view message);

// Sends what has been printed. Throws std::system_error if the pipe is closed or the disk is full.
void flush_output();

// Rows of cells in aligned columns.
class Table {
 public:
  // `alignments` has an 'l' or an 'r' for each column. Columns beyond it are aligned left.
  explicit Table(std::string alignments = "", std::string indent = "");

  void row(std::vector<std::string> cells);
  std::string text() const;

 private:
  std::string alignments_;
  std::string indent_;
  std::vector<std::vector<std::string>> rows_;
  std::vector<std::size_t> widths_;
};

// A line on standard error, if that is a terminal, that shows how far a long job is and then erases itself.
class ProgressLine {
 public:
  explicit ProgressLine(std::string label);
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine();

  // Cheap, and safe to call from any thread.
  void update(std::uint64_t done, std::uint64_t total);

 private:
  using Clock = std::chrono::steady_clock;

  std::string label_;
  bool is_terminal_;
  Clock::time_point start_ = Clock::now();
  std::atomic<Clock::time_point> next_draw_;
  std::atomic<bool> is_drawn_ = false;
};

// While one lives, the first Ctrl-C only sets flag(), so that a job can stop and report what it has.
// A second Ctrl-C ends the process.
class Interrupt {
 public:
  Interrupt();
  Interrupt(const Interrupt&) = delete;
  Interrupt& operator=(const Interrupt&) = delete;
  ~Interrupt();

  static std::atomic<bool>& flag();

 private:
  struct sigaction previous_{};
};

}  // namespace thickclub::cli
