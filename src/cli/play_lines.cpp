// The lines of the terminal game.
#include "cli/play_lines.hpp"

#include "base/strings.hpp"
#include "cli/board_text.hpp"
#include "cli/questions.hpp"
#include "system/paths.hpp"
#include "text/distance.hpp"
#include "text/faults.hpp"
#include "text/game.hpp"
#include "text/published.hpp"

namespace connectx {
namespace {

std::string openColumns(const Game& game) {
    std::string list;
    for (int column = 0; column < game.rules().columns(); ++column) {
        if (game.board().hasRoom(column)) {
            list += (list.empty() ? "" : ", ") + std::to_string(column + 1);
        }
    }
    return list;
}

} // namespace

int columnIn(const std::string& answer, const Rules& rules) {
    const int number = answer == "t" ? MAX_SIDE : parseInteger(answer).value_or(0);
    if (number < 1 || number > rules.columns()) {
        throw BadAnswer(text::NOT_A_COLUMN(rules.columns(), asFound(answer)));
    }
    return number - 1;
}

std::vector<Effect> obey(Session& session, const Command& command) {
    session.apply(command);
    std::vector<Effect> effects = session.takeEffects();
    for (const Effect& effect : effects) {
        const auto* notice = std::get_if<effect::Notice>(&effect);
        if (notice == nullptr || !notice->refusal) {
            continue;
        }
        throw BadAnswer(notice->refusal->reason == Refusal::Reason::COLUMN_FULL
                            ? text::CHOOSE_OPEN_COLUMN(notice->refusal->column + 1,
                                                       openColumns(session.top().titledMatch()->game))
                            : text::AS_LINE(notice->text));
    }
    return effects;
}

std::string askForColumn(const Match& match) {
    const int columns = match.game.rules().columns();
    return (match.maySwap() ? text::OFFER_TO_SWAP() + '\n' : "") + text::ASK_COLUMN(columns);
}

void printStory(const Story& story) {
    std::cout << text::AS_LINE(story.result) << '\n';
    for (const Passage& paragraph : story.paragraphs) {
        std::cout << '\n' << text::AS_LINE(paragraph.headline) << '\n';
        for (const std::string& sentence : paragraph.sentences) {
            std::cout << "  " << sentence << '\n';
        }
        for (const std::string& definition : paragraph.definitions) {
            std::cout << "  (" << definition << ")\n";
        }
    }
    std::cout << '\n';
    for (const std::string& accuracy : story.accuracies) {
        std::cout << accuracy << '\n';
    }
    std::cout.flush();
}

void printPosition(const Match& match) {
    const bool colour = wantsColour();
    std::cout << '\n' << boardText(match.lineup, match.game, colour);
    if (!match.outcome()) {
        std::cout << text::status(match) << " (" << discText(match.seatToMove(), colour) << ")" << std::endl;
        return;
    }
    if (match.stopped && match.stopped->reason == Outcome::Reason::RESIGNATION) {
        std::cout << text::RESIGNS(text::nameOf(match.lineup, match.stopped->loser().value())) << '\n';
    } else if (match.stopped) {
        std::cout << text::AS_LINE(text::ending(match)) << '\n';
    }
    std::cout << text::published::gameOver(match) << '\n'
              << text::describe(match.score(), match.lineup) << std::endl;
}

ToldArchive::ToldArchive() : Archive(usualDatabasePath()) {}

ToldArchive::~ToldArchive() {
    if (!finish()) {
        std::cerr << text::leftUnsaved(*file.problem()) << '\n';
    }
}

void ToldArchive::report() {
    if (const std::optional<SetAside> news = file.takeNews()) {
        std::cerr << text::describe(*news) << '\n';
    }
    if (file.problem() != reported) {
        reported = file.problem();
        std::cerr << (reported ? text::notSaving(*reported) : text::SAVING_AGAIN()) << '\n';
    }
}

} // namespace connectx
