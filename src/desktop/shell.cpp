// The first screen, dialogs and connections.
#include "desktop/shell.hpp"

#include "desktop/keys.hpp"
#include "desktop/screens/invite_dialog.hpp"
#include "desktop/screens/question_dialogs.hpp"
#include "net/client/joining.hpp"
#include "presenters/distant.hpp"
#include "presenters/setup.hpp"
#include "system/paths.hpp"
#include "text/distance.hpp"
#include "text/faults.hpp"
#include "text/invitation.hpp"
#include "text/opening.hpp"
#include "text/published.hpp"

#include <iostream>

namespace connectx {

Shell::Shell(const Launch& launch, Archive& storage, Host system)
    : Stage(storage, std::move(system), launch.seed), archive(storage) {
    fullscreen = fullscreen || launch.fullscreen;
    botLimits = launch.botLimits;
    if (launch.language) {
        setLanguage(*launch.language);
    }
    if (launch.destination) {
        join(*launch.destination, launch.name.value_or(session.lastSetup.names.one));
        launchInvites = std::holds_alternative<net::Invitation>(*launch.destination);
        return;
    }

    if (launch.game) {
        session.apply(command::StartMatch{Match::from(launch.lineup, *launch.game, launch.hasSwapRule)});
    } else {
        session.show<SetupPresenter>(!launch.text);
    }
    if (launch.text) {
        session.apply(
            command::OpenText{launch.text->bytes, launch.text->options, launch.lineup, launch.hasSwapRule});
    }
    catchUp();
    if (board() != nullptr) {
        // The remembered names stay for the next setup.
        session.lastSetup.rules = board()->shown.rules();
        for (const Seat seat : SEATS) {
            session.lastSetup.levels[seat] = levelOf(launch.lineup.occupants[seat]);
            session.lastSetup.bots[seat] = botOf(launch.lineup.occupants[seat]);
        }
    }
}

void Shell::press(Key key) {
    if (dialog() != nullptr && dialog()->press(key)) {
        return;
    }
    if (key == Key::PASTE) {
        paste();
    } else {
        obeyKey(*this, key);
    }
}

void Shell::open(const Effect& effect) {
    if (const auto* wanted = std::get_if<effect::Join>(&effect)) {
        joinLink(wanted->link);
    } else if (const auto* invitation = std::get_if<effect::Invite>(&effect)) {
        ask<InviteDialog>(invitation->setup);
    } else {
        askQuestion(*this, effect);
    }
}

void Shell::paste() {
    const std::string bytes = host.readClipboard();
    if (bytes.empty()) {
        // X11 hands over a large text in pieces, which SDL takes for no text at all.
        warn(text::CLIPBOARD_EMPTY_OR_HUGE());
    } else if (net::mentionsLink(bytes)) {
        joinLink(bytes);
    } else {
        apply(command::OpenText{bytes});
    }
}

void Shell::invite(const Setup& setup, const std::optional<std::string>& server) {
    net::Invitation invitation{net::Hosting{}, setup.rules, setup.starter, setup.hasSwapRule, setup.clock};
    if (server) {
        const std::optional<net::Origin> origin = net::readOrigin(*server);
        if (!origin) {
            warn(text::NOT_A_SERVER_ADDRESS());
            return;
        }
        invitation.server = *origin;
    }
    leaveFor([&] { return invitation; });
}

void Shell::joinLink(const std::string& link) {
    leaveFor([&] { return net::Visit::from(link, false); });
}

void Shell::leaveFor(const std::function<net::Destination()>& findDestination) {
    try {
        const net::Destination destination = findDestination();
        apply(command::ShowSetup{}); // the game on show may hold the port
        join(destination, session.lastSetup.names.one);
    } catch (const net::NetError& error) {
        warn(text::CANNOT_OPEN_GAME(text::describe(error.fault)));
    }
}

void Shell::join(const net::Destination& destination, const std::string& name) {
    session.show<DistantPresenter>(
        net::joinGame(destination, name, {archive, usualServerPath(), assetsFolder(), host.wake}));
    catchUp();
}

void Shell::followLaunch() {
    const auto* game = session.topAs<DistantPresenter>();
    if (!launchInvites || game == nullptr || (game->showsBoard() && !*launchInvites)) {
        launchInvites.reset();
        return;
    }
    const net::Distance& far = game->distance();
    if (far.connection == net::Distance::Connection::FAILED) {
        throw net::NetError(far.fault.value());
    }
    if (far.hasGame && std::exchange(launchInvites, std::nullopt) == true) {
        std::cout << text::published::invitation(far.link) << std::endl;
    }
}

void Shell::step(double time) {
    advance(time);
    followLaunch();
    nextSave = archive.retry(time);
    if (const std::optional<SetAside> news = archive.file.takeNews()) {
        ask<NewsDialog>(text::describe(*news));
    }
}

} // namespace connectx
