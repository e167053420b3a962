// The Count mode: exact odds where they are within reach, and estimates meanwhile or instead.
#pragma once

#include "lab/lab.hpp"

namespace seabattle::lab {

Analysis analyse_count(const Setup& setup, const AnalysisOptions& options,
                       const Progress& progress);

}  // namespace seabattle::lab
