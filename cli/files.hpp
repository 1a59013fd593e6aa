// Reading the files that a command line names. The path "-" is standard input. No command writes a file.
#pragma once

#include <cstdio>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "formats/place.hpp"

namespace thickclub::cli {

// What messages call a path.
std::string display_name(const std::string& path);

// The whole file. Throws InputError if it cannot be read or is over the limit.
std::string read_file(const std::string& path, std::size_t limit);

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

// Reads a file of any length, or a live stream, a line at a time.
class LineReader {
 public:
  LineReader(const std::string& path, std::size_t line_limit);

  // The next line without its line end, valid until the next call.
  std::optional<std::string_view> next();

  // Of the last line read.
  Place place() const { return {name_, number_}; }

 private:
  std::string name_;
  File file_;
  std::size_t line_limit_;
  std::size_t number_ = 0;
  std::string line_;
};

}  // namespace thickclub::cli
