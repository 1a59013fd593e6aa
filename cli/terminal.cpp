#include "cli/terminal.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <system_error>

namespace thickclub::cli {
namespace {

using namespace std::chrono_literals;

constexpr auto kQuietTime = 500ms;  // a job that is over sooner shows no progress
constexpr auto kRedrawTime = 100ms;
constexpr const char* kEraseLine = "\r\x1b[K";

}  // namespace

void print_error(std::string_view message) {
  std::string text = "thickclub: ";
  for (const std::string_view line : split(message, '\n')) text += printable(line) + '\n';
  std::fflush(stdout);
  std::fputs(text.c_str(), stderr);
}

void warn(std::string_view message) {
  flush_output();
  print_error(message);
}

void flush_output() {
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) throw std::system_error(errno, std::generic_category());
}

Table::Table(std::string alignments, std::string indent)
    : alignments_(std::move(alignments)), indent_(std::move(indent)) {}

void Table::row(std::vector<std::string> cells) {
  widths_.resize(std::max(widths_.size(), cells.size()));
  for (std::size_t i = 0; i < cells.size(); ++i) {
    cells[i] = printable(cells[i]);
    widths_[i] = std::max(widths_[i], display_width(cells[i]));
  }
  rows_.push_back(std::move(cells));
}

std::string Table::text() const {
  std::string text;
  for (const auto& cells : rows_) {
    text += indent_;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      if (widths_[i] == 0) continue;
      const std::size_t padding = widths_[i] - display_width(cells[i]);
      const std::size_t before = i < alignments_.size() && alignments_[i] == 'r' ? padding : 0;
      text.append(before, ' ').append(cells[i]).append(padding - before + 2, ' ');
    }
    text.erase(text.find_last_not_of(' ') + 1);
    text += '\n';
  }
  return text;
}

ProgressLine::ProgressLine(std::string label)
    : label_(std::move(label)), is_terminal_(isatty(STDERR_FILENO) != 0), next_draw_(start_ + kQuietTime) {}

ProgressLine::~ProgressLine() {
  if (is_drawn_) std::fputs(kEraseLine, stderr);
}

void ProgressLine::update(std::uint64_t done, std::uint64_t total) {
  if (!is_terminal_ || done == 0 || done > total) return;
  const auto now = Clock::now();
  auto due = next_draw_.load();
  if (now < due || !next_draw_.compare_exchange_strong(due, now + kRedrawTime)) return;
  const double share = static_cast<double>(done) / static_cast<double>(total);
  const double seconds_left = std::chrono::duration<double>(now - start_).count() * (1 - share) / share;
  is_drawn_ = true;
  std::fputs(fmt::format("{}{} {:.0f}%, {:.0f} s left", kEraseLine, label_, 100 * share, seconds_left).c_str(), stderr);
}

Interrupt::Interrupt() {
  struct sigaction action{};
  action.sa_handler = [](int) { flag() = true; };
  action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
  sigaction(SIGINT, &action, &previous_);
}

Interrupt::~Interrupt() { sigaction(SIGINT, &previous_, nullptr); }

std::atomic<bool>& Interrupt::flag() {
  static constinit std::atomic<bool> is_set = false;
  return is_set;
}

}  // namespace thickclub::cli
