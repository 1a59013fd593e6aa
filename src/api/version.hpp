#pragma once

namespace thickclub {

// The library's version, as "MAJOR.MINOR.PATCH".
const char* version();

}  // namespace thickclub
