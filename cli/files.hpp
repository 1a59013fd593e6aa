// Reading and writing the files that a command line names. The path "-" is standard input or output.
#pragma once

#include <cstdio>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace thickclub::cli {

inline constexpr std::size_t kMaxFileBytes = std::size_t{64} << 20;

// What messages call a path.
std::string display_name(const std::string& path);

// The whole file. Throws InputError if it cannot be read or is over the limit.
std::string read_file(const std::string& path, std::size_t limit = kMaxFileBytes);

// Puts `bytes` in place of the file all at once, or leaves it as it was.
void write_file(const std::string& path, std::string_view bytes);

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

// Reads a file of any length, or a live stream, a line at a time.
class LineReader {
 public:
  explicit LineReader(const std::string& path, std::size_t line_limit = kMaxFileBytes);

  // The next line without its line end, valid until the next call.
  std::optional<std::string_view> next();

  // "FILE:LINE" of the last line read.
  std::string where() const;

 private:
  std::string path_;
  File file_;
  std::size_t line_limit_;
  std::size_t number_ = 0;
  std::string line_;
};

}  // namespace thickclub::cli
