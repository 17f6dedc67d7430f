// connectx-tests
//
// Purpose: runs the doctest cases of every *_test.cpp file.
// Author:  The ConnectX developers
#define DOCTEST_CONFIG_IMPLEMENT_WITH_MAIN
#include <doctest/doctest.h>
