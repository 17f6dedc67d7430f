// The panel beside a game: the seats and the result, and at a distance the invitation, the connection and
// offers.
#include "desktop/board/parts.hpp"
#include "desktop/screens/link_dialog.hpp"
#include "desktop/screens/screens.hpp"
#include "text/invitation.hpp"
#include "text/window.hpp"

namespace connectx {
namespace {

using Mood = ResultCard::Mood;

/// A star for a win, and for a loss a kind word from the winner.
void drawGreeting(Ui& ui, const ResultCard& result) {
    if (result.mood == Mood::NEUTRAL) {
        caption(ui, result.greeting);
        return;
    }
    const bool isLost = result.mood == Mood::LOST;
    Rect row = ui.row(ui.scale.em(44), ui.scale.gap(8));
    if (result.face) {
        ui.paint.sprite(faceOf(*result.face), row.cutLeft(row.height, ui.scale.gap(12)));
    } else if (!isLost) {
        ui.paint.sprite(Sprite::STAR, row.cutLeft(row.height, ui.scale.gap(12)),
                        lookOf(Dye::YELLOW).shades[1]);
    }
    ui.paint.block(row, result.greeting, isLost ? Font::LABEL : Font::TITLE,
                   isLost ? ui.theme.text : ui.theme.onGood);
    ui.narrate(result.greeting);
}

void drawResult(Ui& ui, Stage& stage, const ResultCard& result) {
    ui.card(result.mood == Mood::WON ? ui.theme.good : ui.theme.card, [&] {
        drawGreeting(ui, result);
        paragraph(ui, result.ending, result.mood == Mood::LOST ? Font::BODY : Font::LABEL, ui.theme.text);
        ui.narrate(result.score);
        drawQuiet(ui, result.ties);
        ui.space(ui.scale.gap(6));
        for (const Actions& actions : result.actions) {
            buttonRow(ui, stage.buttonsFor(actions));
        }
        buttonRow(ui, stage.buttonsFor(result.nextLevel));
    });
}

void drawConnection(Ui& ui, Stage& stage, const ConnectionCard& connection) {
    if (!connection.trouble.empty()) {
        warningCard(ui, connection.trouble);
    }
    buttonRow(ui, stage.buttonsFor(connection.actions));
}

void drawOffer(Ui& ui, Stage& stage, const OfferCard& offer) {
    const bool asksMe = offer.isUrgent;
    ui.card(asksMe ? ui.theme.selected : ui.theme.card, [&] {
        paragraph(ui, offer.text, asksMe ? Font::LABEL : Font::SMALL, ui.theme.text);
        ui.space(offer.answers.empty() ? 0 : ui.scale.gap(4));
        buttonRow(ui, stage.buttonsFor(offer.answers));
    });
}

void drawInvitation(Ui& ui, Stage& stage, const InvitationView& view) {
    const Button back{"back", text::BACK(), stage.presses(Key::NEW_GAME)};
    drawStorageWarning(ui, stage);
    drawConnection(ui, stage, view.connection);
    if (view.title.empty()) {
        buttonRow(ui, {back});
        return;
    }
    ui.card([&] {
        titleRow(ui, view.title, Font::HEADING, back);
        if (!view.terms.empty()) {
            paragraph(ui, view.terms, Font::BODY, ui.theme.text);
        }
        if (view.link.empty()) {
            ui.space(ui.scale.gap(8));
            ui.prefer("join");
        } else {
            drawQuiet(ui, text::SEND_LINK());
            drawLink(ui, stage, view.link);
        }
        buttonRow(ui, stage.buttonsFor(view.actions));
    });
}

} // namespace

void drawScreen(Ui& ui, Stage& stage, const InvitationView& view) {
    drawPage(ui, "invitation", 560, [&] {
        ui.space(std::max(0, ui.roomLeft() - ui.measure([&] { drawInvitation(ui, stage, view); })) / 2);
        drawInvitation(ui, stage, view);
    });
}

void drawPanel(Ui& ui, Stage& stage, const BoardView& view, const PlayPanel& panel) {
    drawConnection(ui, stage, panel.connection);
    if (panel.offer) {
        drawOffer(ui, stage, *panel.offer);
    }
    drawSeats(ui, view.match, panel.seats);
    for (const std::string& note : panel.presence) {
        drawQuiet(ui, note);
    }
    if (panel.result) {
        drawResult(ui, stage, *panel.result);
    }
}

} // namespace connectx
