// Which weights a rule set uses, and their files.
#include "engine/weights.hpp"

#include <cassert>
#include <cstring>
#include <map>
#include <mutex>

namespace connectx {

int parityOf(const Rules& rules) {
    return rules.rows() % 2 == 0 ? 0 : 1 + rules.columns() % 2;
}

std::string familyOf(const Rules& rules) {
    const std::string length = rules.winLength() == 4 ? "four" : (rules.winLength() == 5 ? "five" : "other");
    return length + std::array{"-even", "-mixed", "-odd"}.at(parityOf(rules));
}

const Weights& weightsFor(const Rules& rules) {
    static std::mutex guard;
    static std::map<std::string, std::unique_ptr<Weights>> decoded;
    const std::scoped_lock lock(guard);
    std::unique_ptr<Weights>& weights = decoded[familyOf(rules)];
    if (!weights) {
        weights = decodeWeights(embeddedWeights(familyOf(rules)));
    }
    return *weights;
}

std::string encode(const Weights& weights) {
    std::vector<std::uint16_t> numbers(sizeof weights / 2);
    std::memcpy(numbers.data(), &weights, sizeof weights);
    while (!numbers.empty() && numbers.back() == 0) {
        numbers.pop_back();
    }
    std::string bytes;
    for (const std::uint16_t number : numbers) {
        bytes += {static_cast<char>(number & 0xFF), static_cast<char>(number >> 8)};
    }
    return bytes;
}

std::unique_ptr<Weights> decodeWeights(std::string_view bytes) {
    assert(bytes.size() <= sizeof(Weights));
    std::vector<std::uint16_t> numbers(sizeof(Weights) / 2);
    for (std::size_t index = 0; index < bytes.size(); ++index) {
        numbers[index / 2] |= static_cast<unsigned char>(bytes[index]) << (index % 2 * 8);
    }
    auto weights = std::make_unique<Weights>();
    std::memcpy(weights.get(), numbers.data(), sizeof(Weights));
    return weights;
}

} // namespace connectx
