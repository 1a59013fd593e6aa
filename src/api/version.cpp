#include "api/version.hpp"

namespace thickclub {

const char* version() { return THICKCLUB_VERSION; }

}  // namespace thickclub
