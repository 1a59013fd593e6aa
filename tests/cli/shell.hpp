#pragma once

#include <gmock/gmock.h>
#include <sys/wait.h>

#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>

namespace thickclub::cli {

// Runs bash commands in a fresh folder that links to examples/, with thickclub on the path.
class Shell : public testing::Test {
 protected:
  struct Result {
    int status;
    std::string out, err;
  };

  void SetUp() override {
    std::string name = testing::TempDir() + "thickclub-XXXXXX";
    ASSERT_NE(mkdtemp(name.data()), nullptr);
    folder = name;
    std::filesystem::create_symlink(THICKCLUB_SOURCE_DIR "/examples", folder / "examples");
  }
  void TearDown() override { std::filesystem::remove_all(folder); }

  std::string contents(const char* name) const {
    return (std::ostringstream() << std::ifstream(folder / name).rdbuf()).str();
  }

  Result sh(std::string_view commands) const {
    std::ofstream(folder / "script") << "PATH='" THICKCLUB_PROGRAM_DIR "':$PATH\n" << commands;
    // NOLINTNEXTLINE(bugprone-command-processor): a shell is what these tests are for
    const int status = std::system(("cd '" + folder.string() + "' && bash script </dev/null >out 2>err").c_str());
    return {WEXITSTATUS(status), contents("out"), contents("err")};
  }

  std::filesystem::path folder;
};

}  // namespace thickclub::cli
