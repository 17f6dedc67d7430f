// Reads the tables of a .mo file, and the rule for plurals in its header.
#include "text/catalogue.hpp"

#include "base/strings.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <functional>

namespace connectx::text {
namespace {

constexpr std::uint32_t MO_MAGIC = 0x950412DE;

std::string_view partOf(std::string_view bytes, std::size_t start, std::size_t size = NOWHERE) {
    return bytes.substr(std::min(start, bytes.size()), size);
}

std::size_t numberAt(std::string_view bytes, std::size_t start) {
    std::size_t number = 0;
    int shift = 0;
    for (const char byte : partOf(bytes, start, 4)) {
        number |= std::size_t{static_cast<unsigned char>(byte)} << shift;
        shift += 8;
    }
    return number;
}

std::string_view firstForm(std::string_view forms) {
    return forms.substr(0, forms.find('\0'));
}

/// Works out a Plural-Forms expression, such as "n%10==1 && n%100!=11 ? 0 : 1".
struct PluralRule {
    struct Operator {
        std::string_view sign;
        int precedence;
        long long (*apply)(long long, long long);
    };

    template <class Function>
    static long long applied(long long left, long long right) {
        return Function{}(left, right);
    }

    bool take(std::string_view sign) {
        rest = trim(rest);
        const bool isNext = rest.starts_with(sign);
        rest.remove_prefix(isNext ? sign.size() : 0);
        return isNext;
    }

    long long operand() {
        long long value = 0;
        if (take("(")) {
            value = choice();
            take(")");
        } else if (take("n")) {
            value = count;
        } else {
            rest.remove_prefix(std::from_chars(rest.begin(), rest.end(), value).ptr - rest.begin());
        }
        return value;
    }

    long long operation(int lowestPrecedence) {
        static constexpr auto OPERATORS = std::to_array<Operator>(
            {{"||", 0, applied<std::logical_or<>>},
             {"&&", 1, applied<std::logical_and<>>},
             {"==", 2, applied<std::equal_to<>>},
             {"!=", 2, applied<std::not_equal_to<>>},
             {"<=", 3, applied<std::less_equal<>>},
             {">=", 3, applied<std::greater_equal<>>},
             {"<", 3, applied<std::less<>>},
             {">", 3, applied<std::greater<>>},
             {"%", 4, [](long long left, long long right) { return right > 0 ? left % right : 0; }}});
        const auto takes = [&](const Operator& next) {
            return next.precedence >= lowestPrecedence && take(next.sign);
        };
        long long value = operand();
        for (const Operator* next = nullptr;
             (next = std::ranges::find_if(OPERATORS, takes)) != OPERATORS.end();) {
            value = next->apply(value, operation(next->precedence + 1));
        }
        return value;
    }

    long long choice() {
        const long long condition = operation(0);
        if (!take("?")) {
            return condition;
        }
        const long long ifSo = choice();
        take(":");
        const long long otherwise = choice();
        return condition != 0 ? ifSo : otherwise;
    }

    std::string_view rest;
    long long count;
};

} // namespace

Catalogue::Catalogue(std::string_view bytes) {
    const auto entry = [&](std::size_t table, std::size_t index) {
        const std::size_t place = numberAt(bytes, table) + 8 * index;
        const std::string_view found = partOf(bytes, numberAt(bytes, place + 4), numberAt(bytes, place));
        return found.size() == numberAt(bytes, place) ? found : "";
    };
    const std::size_t count =
        numberAt(bytes, 0) == MO_MAGIC ? std::min(numberAt(bytes, 8), bytes.size() / 16) : 0;
    for (std::size_t index = 0; index < count; ++index) {
        translations.emplace(firstForm(entry(12, index)), entry(16, index));
    }
}

std::string_view Catalogue::find(std::string_view english) const {
    const auto found = translations.find(english);
    return found != translations.end() ? firstForm(found->second) : "";
}

std::string_view Catalogue::find(std::string_view one, long long count) const {
    constexpr std::string_view MARKER = "plural=";
    const std::string_view header = find("");
    const auto found = translations.find(one);
    if (found == translations.end() || header.find(MARKER) == NOWHERE) {
        return "";
    }
    std::string_view forms = found->second;
    PluralRule rule{header.substr(header.find(MARKER) + MARKER.size()), count};
    for (long long form = rule.choice(); form > 0 && !forms.empty(); --form) {
        forms = partOf(forms, firstForm(forms).size() + 1);
    }
    return firstForm(forms);
}

} // namespace connectx::text
