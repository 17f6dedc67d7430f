// How a sentence is made: a whole English sentence with {named} arguments, looked up in a catalogue.
// Sentences are never joined from parts, cut, or read by any logic. scripts/translations collects the
// literals that are given to say, sayCounted and phrase.
#pragma once

#include "base/input_error.hpp"
#include "text/catalogue.hpp"

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace connectx::text {

/// The language of this thread from now on. Until then it is English.
void translateWith(Catalogue catalogue);

/// A translation that cannot be filled in gives way to the English.
/// The arguments are only ever inserted, so what users type cannot act as a format.
[[nodiscard]] std::string say(const char* english, const Details& arguments = {});

/// The form that the language has for `count`, which is also the argument {count}.
[[nodiscard]] std::string sayCounted(const char* one, const char* many, long long count,
                                     Details arguments = {});

/// "2", "2 and 6", "1, 2 and 6".
[[nodiscard]] std::string listed(const std::vector<std::string>& items);

/// The same for columns, which people count from 1.
[[nodiscard]] std::string listedColumns(const std::vector<int>& columns);

/// An English sentence, marked for translation.
struct Marked {
    const char* english;
};

[[nodiscard]] consteval Marked phrase(const char* english) {
    return {english};
}

/// A sentence that needs no logic, as a constant. It is called with one value for each {name}, in their
/// English order, and does not compile if their numbers differ.
template <class... Arguments>
class Phrase {
public:
    consteval Phrase(Marked marked) : english(marked.english) {
        std::string_view rest = english;
        for (std::string_view& name : names) {
            rest = rest.substr(rest.find('{')).substr(1); // fails if a name is missing
            name = rest.substr(0, rest.find('}'));
        }
        if (rest.find('{') != std::string_view::npos) {
            throw std::exception(); // a name is left over
        }
    }

    [[nodiscard]] std::string operator()(const Arguments&... values) const {
        [[maybe_unused]] std::size_t index = 0;
        return say(english, {Detail(names[index++], values)...});
    }

private:
    const char* english;
    std::array<std::string_view, sizeof...(Arguments)> names{};
};

} // namespace connectx::text
