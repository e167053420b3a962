// For the `_tmain` of Visual Studio's template.
#pragma once

#define _tmain main
typedef char _TCHAR, TCHAR;
