#include "cli/files.hpp"

#include <fmt/core.h>

#include <array>
#include <cerrno>
#include <filesystem>
#include <system_error>

#include "formats/text.hpp"

namespace thickclub::cli {
namespace {

[[noreturn]] void fail_to_read(std::string_view name) {
  throw InputError(fmt::format("cannot read {}: {}", name, std::generic_category().message(errno)));
}

std::string size_in_words(std::size_t bytes) {
  if (bytes >= 1 << 20) return fmt::format("{} MiB", bytes >> 20);
  return bytes % 1024 == 0 ? fmt::format("{} KiB", bytes >> 10) : fmt::format("{} bytes", bytes);
}

int close_file(std::FILE* file) { return file == stdin ? 0 : std::fclose(file); }

File open_to_read(const std::string& path) {
  File file(path == "-" ? stdin : std::fopen(path.c_str(), "rb"), close_file);
  if (!file) fail_to_read(display_name(path));
  return file;
}

}  // namespace

std::string display_name(const std::string& path) { return path == "-" ? "standard input" : printable(path); }

std::string read_file(const std::string& path, std::size_t limit) {
  const File file = open_to_read(path);
  std::string bytes;
  std::error_code has_no_size;
  if (const auto size = std::filesystem::file_size(path, has_no_size); size <= limit) bytes.reserve(size);
  std::array<char, 1 << 16> block;
  while (const std::size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
    if (bytes.size() + count > limit) {
      throw InputError(fmt::format("{} is larger than the limit of {}", display_name(path), size_in_words(limit)));
    }
    bytes.append(block.data(), count);
  }
  if (std::ferror(file.get()) != 0) fail_to_read(display_name(path));
  return bytes;
}

LineReader::LineReader(const std::string& path, std::size_t line_limit)
    : name_(display_name(path)), file_(open_to_read(path)), line_limit_(line_limit) {}

std::optional<std::string_view> LineReader::next() {
  line_.clear();
  ++number_;
  int c = 0;
  while ((c = getc_unlocked(file_.get())) != EOF && c != '\n') {
    if (line_.size() == line_limit_) place().fail("the line is longer than the limit of " + size_in_words(line_limit_));
    line_ += static_cast<char>(c);
  }
  if (std::ferror(file_.get()) != 0) fail_to_read(name_);
  if (c == EOF && line_.empty()) return std::nullopt;
  std::string_view line = line_;
  if (line.ends_with('\r')) line.remove_suffix(1);
  if (number_ == 1 && line.starts_with("\ufeff")) line.remove_prefix(3);
  return line;
}

}  // namespace thickclub::cli
