// The terms that good players use, as a child would have them explained.
#include "text/commentary.hpp"

#include <algorithm>

namespace connectx::text {

void Commentary::add(std::string sentence, std::initializer_list<Term> used) {
    add(Commentary{{}, {std::move(sentence)}, used});
}

void Commentary::add(const Commentary& more) {
    sentences.insert(sentences.end(), more.sentences.begin(), more.sentences.end());
    for (const Term term : more.terms) {
        if (std::ranges::count(terms, term) == 0) {
            terms.push_back(term);
        }
    }
}

std::string define(Term term) {
    switch (term) {
    case Term::THREAT:
        return say("A threat is an empty cell where one more disc would win.");
    case Term::TRAP:
        return say("A trap is when you will win next move, whatever the other side does.");
    case Term::DOUBLE_THREAT:
        return say("A double threat is two threats that can both be played right now.");
    case Term::STACKED_THREATS:
        return say("With two threats one above the other, blocking the lower one opens the upper one.");
    case Term::FORCING_SEQUENCE:
        return say("In a forcing sequence, each move is a threat that must be blocked at once.");
    case Term::SAFE_MOVE:
        return say("A safe move is one that does not let the other side win at once.");
    case Term::ROWS:
        break;
    }
    return say("Rows count from the bottom: 1, 3 and so on are odd, and 2, 4 and so on are even.");
}

} // namespace connectx::text
