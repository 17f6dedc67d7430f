// connectx-cli serve: a server for games at a distance.
#include "cli/commands.hpp"
#include "net/server/addresses.hpp"
#include "net/server/server.hpp"
#include "system/clock.hpp"
#include "system/distant_flags.hpp"
#include "system/paths.hpp"
#include "system/stopping.hpp"
#include "text/faults.hpp"
#include "text/published.hpp"
#include "text/usage.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <iostream>

namespace connectx {
namespace {

constexpr double SECONDS_BETWEEN_STOP_POLLS = 0.2;

/// Each connection is a descriptor, and the usual soft limit is 1,024.
void allowManyDescriptors() {
    if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = files.rlim_max;
        setrlimit(RLIMIT_NOFILE, &files);
    }
}

int serve(const Flags& flags) {
    const int people = flags.number("--people-per-address", 1, net::MAX_PEOPLE_PER_ADDRESS)
                           .value_or(net::USUAL_PEOPLE_PER_ADDRESS);
    const std::filesystem::path file = usualServerPath();
    const auto warn = [&](const StorageFault& fault) {
        std::cerr << "connectx-cli: " + text::gamesNotKept(file.string(), fault) + '\n';
    };
    const net::ServerOptions options{listenIn(flags).value_or(net::LOOPBACK),
                                     portIn(flags).value_or(net::USUAL_PORT),
                                     file,
                                     assetsFolder(),
                                     addressesIn(flags, "--proxy"),
                                     {people},
                                     warn};
    allowManyDescriptors();
    const GentleStop stop;
    const net::Server server(options);
    std::cout << text::published::serving(options.listen, server.port()) << std::endl;
    // That is all the output. Its reader, or that of the warnings, may leave without ending the server.
    std::signal(SIGPIPE, SIG_IGN);
    dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
    while (!stop.isAsked()) {
        sleepFor(SECONDS_BETWEEN_STOP_POLLS);
    }
    return STATUS_OK;
}

} // namespace

Program serveCommand() {
    return {"serve",
            text::ABOUT_SERVE(),
            {{"--listen", "ADDRESS", text::FLAG_LISTEN(net::LOOPBACK)},
             portFlag(),
             {"--proxy", "ADDRESS", text::FLAG_PROXY(), true},
             {"--people-per-address", "N", text::FLAG_PEOPLE_PER_ADDRESS(net::USUAL_PEOPLE_PER_ADDRESS)}},
            serve};
}

} // namespace connectx
