// What is precompiled for a program that includes <iostream>.
#include <prelude.h>

#include <iostream>
