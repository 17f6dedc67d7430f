// Every screen and dialog, in every theme and language, small and with large text: nothing is faint or cut
// off.
#include "support/contrast.hpp"
#include "support/games.hpp"
#include "support/headless.hpp"
#include "system/languages.hpp"

#include <doctest/doctest.h>

using namespace connectx;
using namespace connectx::test;

namespace {

using Stroke = Painter::Stroke;

bool liesWithin(Rect inner, Rect outer) {
    return inner.x >= outer.x && inner.right() <= outer.right() && inner.y >= outer.y &&
           inner.bottom() <= outer.bottom();
}

void checkContrast(const Ui& ui) {
    const std::vector<Stroke>& strokes = ui.paint.strokes.value();
    for (auto text = strokes.begin(); text != strokes.end(); ++text) {
        const Point middle = text->rect.centre();
        if (text->words.empty()) {
            continue;
        }
        Colour ground = ui.theme.background;
        for (auto box = strokes.begin(); box != text; ++box) {
            const bool isBeneath =
                box->clip == text->clip || (box->clip.contains(middle) && text->clip.contains(middle));
            if (box->words.empty() && box->rect.contains(middle) && isBeneath) {
                ground = blended(box->colour, ground);
            }
        }
        if (const double ratio = contrast(blended(text->colour, ground), ground); ratio < 4.5) {
            FAIL_CHECK("contrast of ", ratio, ": ", text->words);
        }
    }
}

/// A panel scrolls up and down, so a control in it only has to be no taller than it.
void checkClipping(const Ui& ui) {
    const std::vector<Stroke>& strokes = ui.paint.strokes.value();
    for (const Stroke& stroke : strokes) {
        const auto isControl = [&](const Focus::Item& item) { return item.rect == stroke.rect; };
        if (stroke.words.empty() && std::ranges::none_of(ui.focus.items(), isControl)) {
            continue;
        }
        Rect scrolled = stroke.rect;
        if (stroke.clip != ui.window()) {
            // The list of moves scrolls inside the panel, which may hide part of it.
            scrolled = {scrolled.x, stroke.clip.y, scrolled.width,
                        stroke.words.empty() ? scrolled.height : 0};
        }
        const bool isShown = liesWithin(scrolled, stroke.clip) || stroke.clip.height <= 0;
        if (stroke.isCutShort || !isShown) {
            FAIL_CHECK("clipped at ", stroke.rect.x, ", ", stroke.rect.y, ": ", stroke.words);
        }
    }
    for (const Focus::Item& item : ui.focus.items()) {
        INFO(item.id);
        CHECK_FALSE(item.spoken.starts_with(","));
        if (item.id == "menu" && ui.focus.find(BOARD_ID)) {
            CHECK(liesWithin(item.rect, ui.window()));
        }
    }
}

/// Goes to every screen and dialog, and has each inspected in the ways that `vary` sets up.
class Tour {
public:
    using Vary = std::function<void(Headless&, const std::function<void()>&)>;

    explicit Tour(Vary variations) : vary(std::move(variations)) {
        visitSetup();
        visitPeople();
        visitGame();
        visitReview();
        visitPractice();
        visitTraining();
        visitDistance();
        visitBots();
    }

private:
    void inspect(const std::string& place) {
        INFO(place);
        window.app->widgets().paint.strokes.emplace();
        vary(window, [this] {
            window.wait(0);
            REQUIRE_FALSE(window.app->widgets().paint.strokes->empty());
            checkContrast(window.app->widgets());
            checkClipping(window.app->widgets());
        });
    }

    void press(const std::string& widget) {
        window.awaitWidget(widget);
        window.app->widgets().focus.moveTo(widget);
        window.keys("\r");
    }

    void enter(const std::string& widget) {
        press(widget);
        inspect(widget);
    }

    void peek(const std::string& widget) {
        enter(widget);
        window.key(SDLK_ESCAPE);
    }

    void visitSetup() {
        inspect("setup");
        peek("disc-1");
        enter("who-2");
        press("friend");
        peek("start");
        enter("settings");
        peek("language");
        peek("key-undo");
    }

    void visitPeople() {
        window.relaunch();
        Session& session = window.stage().session;
        session.records.save({}, {{{Person{"Mia"}, Computer{Level::EASY}}}, gameOf("1212121")});
        session.people.add("Ben");
        window.stage().apply(command::ChoosePerson{Seat::ONE, "Mia"});
        enter("who-2");
        enter("people");
        enter("edit-1");
        peek("delete");
    }

    void visitGame() {
        window.relaunch({"--moves", "121212", "--p2", "beginner"});
        window.keys("athhh");
        window.await([&] { return window.stage().worker.isIdle() && window.board().hint.value().isFound; });
        inspect("hint and analysis");
        window.keys("at1");
        window.wait(1);
        window.wait(3);
        inspect("a win");
        enter("menu");
        peek("help");
        press("menu");
        enter("share");
        peek("save-game");
        press("menu");
        peek("set-up");
        window.relaunch({"--moves", "1212127", "--p2", "hard"});
        window.awaitWidget("again");
        inspect("a loss");
        press("menu");
        enter("history");
        peek("result");
        peek("delete-0");
        enter("results");
    }

    void visitReview() {
        window.relaunch({"--moves", "375331426"});
        window.keys("r");
        window.await([&] { return window.isReviewed(); });
        inspect("review");
        press("why");
        window.awaitWidget("later-ghost");
        inspect("why");
        enter("more");
        press("retry");
        window.keys("7");
        window.awaitWidget("try-another");
        inspect("retry");
        window.keys("r7");
        inspect("variation");
        peek("play-from-here");
    }

    void visitPractice() {
        window.relaunch();
        inspect("setup with a game to continue");
        enter("practice");
        peek("pupil");
        enter("lesson-1");
        window.keys("7");
        window.awaitWidget("try-again");
        inspect("a miss");
        window.key(SDLK_ESCAPE);
        enter("progress");
        enter("puzzles");
        peek("theme");
        press("rated");
        window.await([&] { return window.board().aim == BoardView::Aim::ALWAYS; });
        inspect("puzzle");
    }

    void visitTraining() {
        window.key(SDLK_ESCAPE);
        press("training");
        peek("length");
        press("opening");
        window.await([&] { return window.board().aim == BoardView::Aim::ALWAYS; });
        window.keys("3");
        window.awaitWidget("try-again");
        window.await([&] { return window.stage().worker.isIdle(); });
        window.wait();
        inspect("a slip");
        window.key(SDLK_ESCAPE);
        inspect("the tree");
    }

    void visitDistance() {
        window.relaunch(
            {"--host", "", "--listen", "127.0.0.1", "--port", "0", "--clock", "600+5", "--swap", ""});
        press("copy-link");
        inspect("lobby");
        const Process guest({CLI_PROGRAM, "play", "--join", window.stage().host.readClipboard()});
        window.awaitWidget("resign");
        window.wait(10);
        inspect("at a distance");
        peek("say");
        peek("free-seat");
        peek("resign");
        window.keys("4");
        window.await([&] { return window.moves() == "4"; });
        enter("take-back");
        window.awaitWidget("withdraw");
        inspect("an offer");
        enter("link");
        enter("another-device");
        window.relaunch({"--moves", "4", "--swap", ""});
        inspect("the swap");
    }

    void visitBots() {
        window.relaunch(
            {"--moves", "4", "--p2", "bot:printf 'Traceback\\n  line 2\\n' >&2; echo pass; read m"});
        window.awaitWidget("copy-report");
        inspect("a bot's report");
        window.key(SDLK_ESCAPE);
        inspect("a forfeit");
        window.relaunch({"--moves", "4", "--p2", "Robo=bot:read m; read m"});
        window.relaunch();
        enter("continue");
        window.relaunch();
        press("who-2");
        enter("bot");
        enter("program");
    }

    Vary vary;
    Headless window;
};

void prefer(Headless& window, ThemeChoice theme, int textPercent) {
    Preferences changed = window.stage().preferences();
    changed.theme = theme;
    changed.textPercent = textPercent;
    window.stage().change(changed);
}

} // namespace

TEST_CASE("every screen is legible in every theme, small and with large text") {
    const Tour tour([](Headless& window, const auto& inspect) {
        for (const auto& [theme, size, percent] : {std::tuple(ThemeChoice::LIGHT, Point{1280, 800}, 200),
                                                   {ThemeChoice::HIGH_CONTRAST, {640, 480}, 200},
                                                   {ThemeChoice::DARK, {640, 480}, 100}}) {
            INFO(size.x, " wide at ", percent, "%");
            prefer(window, theme, percent);
            window.resize(size);
            inspect();
        }
    });
}

TEST_CASE("every screen is whole in every language, in the smallest window and with the largest text") {
    const Tour tour([](Headless& window, const auto& inspect) {
        window.resize({640, 480});
        for (const int percent : {200, 100}) {
            prefer(window, ThemeChoice::DARK, percent);
            for (const std::string& language : shippedLanguages()) {
                INFO(language, " at ", percent, "%");
                window.stage().setLanguage(language);
                inspect();
            }
        }
    });
}

TEST_CASE("with large text the list of moves stays on the move that is shown when it loses a column") {
    Headless window(Words{"--moves", "4444471333533276747755666556371115611"});
    prefer(window, ThemeChoice::DARK, 200);
    window.resize({1280, 800});
    window.app->widgets().paint.strokes.emplace();
    window.keys("hhha");
    window.await([&] { return window.board().hint.value().isFound; });
    window.reach("last");
    window.wait();
    const std::vector<Stroke>& strokes = window.app->widgets().paint.strokes.value();
    const auto last = std::ranges::find(strokes, "37.", &Stroke::words);
    REQUIRE(last != strokes.end());
    CHECK(last->rect.y - last->clip.y < 4 * last->rect.height);
}

TEST_CASE("a review's reason is in view at 1280x800, also with large text") {
    for (const int percent : {100, 200}) {
        Headless window(Words{"--moves", "375331426"});
        prefer(window, ThemeChoice::DARK, percent);
        window.resize({1280, 800});
        window.keys("r");
        window.await([&] { return window.isReviewed(); });
        Ui& ui = window.app->widgets();
        ui.paint.strokes.emplace();
        for (int frame = 0; frame < 3; ++frame) {
            window.wait();
        }
        std::string inView;
        for (const Stroke& stroke : ui.paint.strokes.value()) {
            inView += !stroke.words.empty() && liesWithin(stroke.rect, stroke.clip) ? stroke.words + " " : "";
        }
        const Passage reason = std::get<StudyPanel>(window.board().panel).review.value().move.value().words;
        INFO(percent, ": ", inView);
        CHECK(reason.sentences.size() == 2);
        CHECK(
            contains(inView, reason.headline + " " + reason.sentences.at(0) + " " + reason.sentences.at(1)));
    }
}
