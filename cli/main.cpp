#include <csignal>
#include <vector>

#include "cli/run.hpp"

int main(int argc, char** argv) {
  std::signal(SIGXFSZ, SIG_IGN);  // so that a limit on file size is reported as a full disk is
  return thickclub::cli::run(std::vector<std::string>(argv + 1, argv + argc));
}
