#pragma once

#include <stdexcept>

namespace thickclub {

// A fault in what a user gave us. The message names the cause and is fit to show as it is.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace thickclub
