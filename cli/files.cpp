#include "cli/files.hpp"

#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <filesystem>
#include <system_error>

#include "dex/input_error.hpp"

namespace thickclub::cli {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail(std::string_view verb, const std::string& path) {
  const std::string cause = std::generic_category().message(errno);
  throw InputError(fmt::format("cannot {} {}: {}", verb, display_name(path), cause));
}

std::string size_in_words(std::size_t bytes) {
  return bytes >= 1 << 20 ? fmt::format("{} MiB", bytes >> 20) : fmt::format("{} bytes", bytes);
}

int close_file(std::FILE* file) { return file == stdin ? 0 : std::fclose(file); }

File open_to_read(const std::string& path) {
  File file(path == "-" ? stdin : std::fopen(path.c_str(), "rb"), close_file);
  if (!file) fail("read", path);
  return file;
}

bool write_all(std::FILE* file, std::string_view bytes) {
  return std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size() && std::fflush(file) == 0;
}

// A file that is removed unless it has been renamed. Ctrl-C waits until it is gone, one way or the other.
class Draft {
 public:
  explicit Draft(std::string path) : path_(std::move(path)) {
    sigset_t signals;
    sigemptyset(&signals);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGXFSZ}) sigaddset(&signals, signal);
    pthread_sigmask(SIG_BLOCK, &signals, &previous_);
  }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() {
    std::remove(path_.c_str());
    pthread_sigmask(SIG_SETMASK, &previous_, nullptr);
  }

  const char* path() const { return path_.c_str(); }

 private:
  std::string path_;
  sigset_t previous_{};
};

}  // namespace

std::string display_name(const std::string& path) { return path == "-" ? "standard input" : path; }

std::string read_file(const std::string& path, std::size_t limit) {
  const File file = open_to_read(path);
  std::string bytes;
  std::array<char, 1 << 16> block;
  while (const std::size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
    if (bytes.size() + count > limit) {
      throw InputError(fmt::format("{} is larger than the limit of {}", display_name(path), size_in_words(limit)));
    }
    bytes.append(block.data(), count);
  }
  if (std::ferror(file.get()) != 0) fail("read", path);
  return bytes;
}

void write_file(const std::string& path, std::string_view bytes) {
  if (path == "-") return fmt::print("{}", bytes);

  struct stat old{};
  const bool exists = stat(path.c_str(), &old) == 0;
  if (exists && !S_ISREG(old.st_mode)) {  // a device or a pipe cannot be replaced
    const File file(std::fopen(path.c_str(), "wb"), close_file);
    if (!file || !write_all(file.get(), bytes)) fail("write", path);
    return;
  }
  if (exists && access(path.c_str(), W_OK) != 0) fail("write", path);

  const std::string target = exists ? fs::canonical(path).string() : path;  // a link stays a link
  const Draft draft(fmt::format("{}.{}.part", target, getpid()));
  const File file(std::fopen(draft.path(), "wbx"), close_file);
  const bool is_written = file && (!exists || fchmod(fileno(file.get()), old.st_mode) == 0) &&
                          write_all(file.get(), bytes) && fsync(fileno(file.get())) == 0;
  if (!is_written || std::rename(draft.path(), target.c_str()) != 0) fail("write", path);
}

LineReader::LineReader(const std::string& path, std::size_t line_limit)
    : path_(path), file_(open_to_read(path)), line_limit_(line_limit) {}

std::optional<std::string_view> LineReader::next() {
  line_.clear();
  ++number_;
  int c = 0;
  while ((c = getc_unlocked(file_.get())) != EOF && c != '\n') {
    if (line_.size() == line_limit_) {
      throw InputError(fmt::format("{}: the line is longer than the limit of {}", where(), size_in_words(line_limit_)));
    }
    line_ += static_cast<char>(c);
  }
  if (std::ferror(file_.get()) != 0) fail("read", path_);
  if (c == EOF && line_.empty()) return std::nullopt;
  std::string_view line = line_;
  if (line.ends_with('\r')) line.remove_suffix(1);
  if (number_ == 1 && line.starts_with("\ufeff")) line.remove_prefix(3);
  return line;
}

std::string LineReader::where() const { return fmt::format("{}:{}", display_name(path_), number_); }

}  // namespace thickclub::cli
