#pragma once

#include "package/package.hpp"

namespace seabattle::cli {

// Defined in the source that cmake/embed_sources.cmake writes.
package::Sources embedded_sources();

}  // namespace seabattle::cli
