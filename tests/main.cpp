// connectx-tests
//
// Purpose: runs the doctest cases of every *_test.cpp file.
// Author:  The ConnectX developers
#define DOCTEST_CONFIG_IMPLEMENT
#include <doctest/doctest.h>

#include "bots/keeper.hpp"

#include <cstdlib>

int main(int argc, char** argv) {
    connectx::keepIfAsked(argc, argv);
    // The tests expect English, whatever the machine speaks.
    setenv("LANGUAGE", "en", 1);
    return doctest::Context(argc, argv).run();
}
