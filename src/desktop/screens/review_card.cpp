// The review beside the board: who was winning when, where the game turned, and trying that move again.
#include "desktop/screens/screens.hpp"

#include <fmt/core.h>

namespace connectx {
namespace {

void drawSentences(Ui& ui, const Commentary& commentary) {
    for (const std::string& sentence : commentary.sentences) {
        paragraph(ui, sentence, Font::SMALL, ui.theme.text);
    }
}

/// One bar for each position: up where the first mover was winning, down for the second, flat for a
/// draw, and a faint band where nothing is proven.
void drawGraph(const View& view, const Review& review) {
    Ui& ui = view.ui;
    const Setup& setup = view.controller.match().setup;
    const Rect frame = ui.row(ui.scale.em(40) + ui.scale.gap(76));
    ui.paint.box(frame, ui.theme.background, ui.radius());
    Rect plot = frame.inset(ui.scale.gap(10), ui.scale.gap(4));
    const int labelHeight = ui.paint.lineHeight(Font::TINY) + ui.scale.gap(4);
    const PlayerNames names = playerNames(setup);
    ui.paint.text(plot.cutTop(labelHeight), names[0] + " winning", Font::TINY, ui.theme.quietText);
    ui.paint.text(plot.cutBottom(labelHeight), names[1] + " winning", Font::TINY, ui.theme.quietText);

    const int count = review.game.moveCount() + 1;
    const int middle = plot.centre().y;
    const auto barOf = [&](int position) {
        const int left = plot.x + plot.width * position / count;
        return Rect{left, plot.y, plot.x + plot.width * (position + 1) / count - left, plot.height};
    };
    for (int position = 0; position < count; ++position) {
        Rect bar = barOf(position);
        const std::optional<int> outcome = review.outcomeAfter(position);
        if (!outcome) {
            ui.paint.box(bar.inset(0, plot.height / 3), ui.theme.quietText.faded(0.2));
        } else if (outcome != 0) {
            ui.paint.box(outcome > 0 ? bar.cutTop(plot.height / 2) : bar.cutBottom(plot.bottom() - middle),
                         ui.theme.seats[setup.seatOf(outcome > 0 ? PLAYER_1 : PLAYER_2)]);
        }
    }
    ui.paint.box({plot.x, middle, plot.width, ui.scale.gap(1)}, ui.theme.quietText);
    const Rect shown = barOf(std::min(view.shownGame().moveCount(), count - 1));
    const int dot = ui.scale.em(7) * 2;
    ui.paint.box(shown.centred(dot + 4, dot + 4), ui.theme.background, dot);
    ui.paint.box(shown.centred(dot, dot), ui.theme.text, dot);
    if (ui.pointerTouch("graph", frame).activated) {
        view.send({Action::LOOK_AT,
                   std::clamp((ui.pointer().x - plot.x) * count / std::max(plot.width, 1), 0, count - 1)});
    }
}

void drawProgress(Ui& ui, const Review& review) {
    paragraph(ui, fmt::format("Judged {} of {} moves…", review.judgedMoves(), review.game.moveCount()),
              Font::SMALL, ui.theme.quietText);
    Rect bar = ui.row(ui.scale.em(6));
    ui.paint.box(bar, ui.theme.control, bar.height);
    ui.paint.box(bar.cutLeft(bar.width * review.judgedMoves() / std::max(review.game.moveCount(), 1)),
                 ui.theme.accent, bar.height);
}

std::optional<int> blunderOnShow(const View& view) {
    const std::optional<Review>& review = view.coach.review();
    const int number = view.shownGame().moveCount();
    const bool isBlunder = review && number > 0 && number <= std::ssize(review->moves) &&
                           review->moves[number - 1].verdict() == Verdict::BLUNDER;
    return isBlunder ? std::optional(number) : std::nullopt;
}

} // namespace

void drawReviewCard(const View& view) {
    Ui& ui = view.ui;
    const Review& review = view.coach.review().value();
    const PlayerNames names = playerNames(view.controller.match().setup);
    // The blunder that is being looked at, or else the one that decided the game.
    const std::optional<int> blunder = blunderOnShow(view) ? blunderOnShow(view) : review.turningPoint();
    const Commentary commentary =
        blunder == review.turningPoint() ? summarise(review, names) : explainBlunder(review, *blunder, names);
    ui.card([&] {
        titleRow(ui, "Review", Font::HEADING,
                 {"close-review", "Close", view.sends(Action::CLOSE_REVIEW), Look::CHOICE});
        if (!review.moves.empty()) {
            drawGraph(view, review);
        }
        if (!review.finished) {
            drawProgress(ui, review);
            return;
        }
        paragraph(ui, commentary.headline, Font::LABEL, ui.theme.text);
        drawSentences(ui, commentary);
        if (blunder) {
            ui.space(ui.scale.gap(4));
            buttonRow(ui,
                      {{"retry", "Try that move again", view.sends(Action::RETRY, *blunder), Look::PRIMARY}});
        }
    });
    ui.prefer(review.finished && blunder ? "retry" : "close-review");
}

void drawRetryCard(const View& view) {
    Ui& ui = view.ui;
    const Retry& retry = view.scene.retry.value();
    const Game& game = view.controller.game();
    const bool tried = game.moveCount() >= retry.number;
    const std::optional<Trial>& trial = view.coach.trial();
    const bool judged = tried && trial && view.scene.animation.hasLanded();
    const bool failed = judged && verdictOn(trial->best, trial->played) == Verdict::BLUNDER;
    ui.card([&] {
        caption(ui, fmt::format("Move {} again", retry.number));
        if (judged) {
            const Commentary commentary =
                explainTrial(*trial, game.after(retry.number - 1), game.moves().back());
            paragraph(ui, commentary.headline, Font::HEADING, ui.theme.text);
            drawSentences(ui, commentary);
            ui.space(ui.scale.gap(4));
            buttonRow(ui, {{"try-another", "Try another", view.sends(Action::RETRY),
                            failed ? Look::PRIMARY : Look::PLAIN},
                           {"play-on", "Play on", view.sends(Action::PLAY_ON),
                            failed ? Look::PLAIN : Look::PRIMARY}});
        } else {
            paragraph(ui, tried ? "Checking…" : "Find a better move", Font::HEADING, ui.theme.text);
            paragraph(ui,
                      fmt::format("The game went on in column {}.",
                                  retry.original.match.game.moves()[retry.number - 1] + 1),
                      Font::SMALL, ui.theme.text);
        }
        buttonRow(ui, {{"back-to-review", "Back to the review", view.sends(Action::REVIEW)}});
    });
    if (judged) {
        ui.prefer(failed ? "try-another" : "play-on");
    }
}

} // namespace connectx
