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

void heed(const std::optional<Refusal>& refusal, const Game& game) {
    if (refusal) {
        throw BadAnswer(refusal->reason == Refusal::Reason::COLUMN_FULL
                            ? text::CHOOSE_OPEN_COLUMN(refusal->column + 1, openColumns(game))
                            : text::AS_LINE(text::describe(*refusal, game.rules())));
    }
}

void printPosition(const Match& match) {
    const bool colour = wantsColour();
    std::cout << '\n' << boardText(match.lineup, match.game, colour);
    if (!match.outcome()) {
        std::cout << text::status(match) << " (" << discText(match.seatToMove(), colour) << ")" << std::endl;
        return;
    }
    if (match.resigned) {
        std::cout << text::RESIGNS(text::nameOf(match.lineup, *match.resigned)) << '\n';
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
