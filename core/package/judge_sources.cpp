#include "package/judge_sources.hpp"
