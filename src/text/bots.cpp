// The sentence for each way in which a bot forfeits.
#include "text/bots.hpp"

#include "base/strings.hpp"
#include "notation/record.hpp"

namespace connectx::text {

std::string describe(const Forfeit& forfeit, const std::string& name) {
    using enum Forfeit::Cause;
    const Details details{{"name", name},
                          {"position", moveString(forfeit.position.moves())},
                          {"answer", inQuotes(forfeit.answer)},
                          {"status", forfeit.status},
                          {"first", forfeit.firstColumn},
                          {"last", forfeit.firstColumn + forfeit.position.rules().columns() - 1}};
    switch (forfeit.cause) {
    case NOT_A_COLUMN:
        return say(
            "{name} forfeits in position {position}: its answer {answer} is not a column from {first} to "
            "{last}.",
            details);
    case COLUMN_FULL:
        return say("{name} forfeits in position {position}: its answer {answer} is a full column.", details);
    case TOO_MUCH_OUTPUT:
        return say("{name} forfeits in position {position}: it printed more than one short line: {answer}.",
                   details);
    case ENDED:
        return say("{name} forfeits in position {position}: it ended with status {status}.", details);
    case CLOSED:
        return say("{name} forfeits in position {position}: it closed its input or its output.", details);
    case TIMEOUT:
        return say("{name} forfeits in position {position}: it did not print a whole line in time.", details);
    }
    return {};
}

std::string_view published::wordFor(Forfeit::Cause cause) {
    using enum Forfeit::Cause;
    if (cause == TIMEOUT) {
        return "timeout";
    }
    return cause == ENDED || cause == CLOSED ? "crash" : "illegal";
}

} // namespace connectx::text
