// The input validator of a problem whose clauses state all its promises.

#include "package/sources/validator.hpp"

int main() { return run_validator(nullptr); }
