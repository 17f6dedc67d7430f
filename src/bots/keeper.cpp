// Runs a command, and then kills all its descendants. It starts with every signal blocked.
#include "bots/keeper.hpp"

#include <fcntl.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <csignal>
#include <cstdio>
#include <fstream>
#include <string>
#include <vector>

namespace connectx {
namespace {

constexpr int NOT_STARTED = 127;

[[noreturn]] void becomeCommand(char** command) {
    setpgid(0, 0);
    close(LIFELINE);
    for (const int ignoredByUs : {SIGPIPE, SIGXFSZ}) {
        std::signal(ignoredByUs, SIG_DFL);
    }
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    execvp(command[0], command);
    std::perror(command[0]);
    _exit(NOT_STARTED);
}

/// The command's status, or 0 if the lifeline ended first.
int waitForEither(pid_t command) {
    sigset_t allButChildren;
    sigfillset(&allButChildren);
    sigdelset(&allButChildren, SIGCHLD);
    for (fd_set lifeline;;) {
        FD_ZERO(&lifeline);
        FD_SET(LIFELINE, &lifeline);
        const bool isCut = pselect(LIFELINE + 1, &lifeline, nullptr, nullptr, nullptr, &allButChildren) > 0;
        int status = 0;
        for (pid_t ended = 0; (ended = waitpid(-1, &status, WNOHANG)) > 0;) {
            if (ended == command) {
                return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
            }
        }
        if (isCut) {
            return 0;
        }
    }
}

/// Only Linux lists them. Elsewhere a process that leaves the command's group escapes.
std::vector<pid_t> ownChildren() {
    std::ifstream list("/proc/self/task/" + std::to_string(getpid()) + "/children");
    std::vector<pid_t> children;
    for (pid_t child = 0; list >> child;) {
        children.push_back(child);
    }
    return children;
}

/// The orphans of each round are the children of the next.
void killDescendants() {
    for (bool killedAny = true; killedAny;) {
        std::vector<pid_t> children = ownChildren();
        std::erase_if(children, [](pid_t child) { return kill(child, SIGKILL) != 0; });
        for (const pid_t child : children) {
            waitpid(child, nullptr, 0);
        }
        killedAny = !children.empty();
    }
}

} // namespace

void keepIfAsked(int argc, char** argv) {
    if (argc < 2 || std::string_view(argv[0]) != KEEPER_NAME) {
        return;
    }
#ifdef __linux__
    prctl(PR_SET_NAME, KEEPER_NAME);
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    closefrom(LIFELINE + 1);
#endif
    std::signal(SIGCHLD, [](int) {}); // it only has to interrupt pselect()
    const pid_t command = fork();
    if (command == 0) {
        becomeCommand(argv + 1);
    }
    if (command < 0) {
        std::perror(argv[1]);
        _exit(NOT_STARTED);
    }
    setpgid(command, command);
    // Our copies would hide from the owner that the command has closed its own.
    close(STDIN_FILENO);
    close(STDOUT_FILENO);
    const int status = waitForEither(command);
    kill(-command, SIGKILL);
    killDescendants();
    _exit(status);
}

} // namespace connectx
