// What the coach says about one thing, and the terms that it uses.
#pragma once

#include "text/phrase.hpp"

namespace connectx::text {

enum class Term { THREAT, TRAP, DOUBLE_THREAT, STACKED_THREATS, FORCING_SEQUENCE, SAFE_MOVE, ROWS };

struct Commentary {
    /// Adds a sentence, and notes the terms that a learner may not know.
    void add(std::string sentence, std::initializer_list<Term> used = {});
    void add(const Commentary& more);

    std::string headline = {};
    std::vector<std::string> sentences = {};
    std::vector<Term> terms = {};
};

[[nodiscard]] std::string define(Term term);

/// A short commentary leaves out what the board shows well enough.
enum class Length { SHORT, FULL };

} // namespace connectx::text
