// What messages.cpp and state_json.cpp share: strict reading of JSON fields, and the values that both write.
// A reader throws Malformed, or one of the library's exceptions.
#pragma once

#include "net/protocol/messages.hpp"

#include <nlohmann/json.hpp>

namespace connectx::net::json {

using Value = nlohmann::json;

struct Malformed : std::exception {};

inline void require(bool condition) {
    if (!condition) {
        throw Malformed();
    }
}

template <class Known>
[[nodiscard]] Known required(const std::optional<Known>& value) {
    require(value.has_value());
    return *value;
}

/// Small enough that adding to it cannot overflow an int.
inline constexpr int MAX_NUMBER = 1'000'000'000;

[[nodiscard]] inline int readNumber(const Value& value, int low = -MAX_NUMBER, int high = MAX_NUMBER) {
    require(value.is_number_integer() && value.get<double>() >= low && value.get<double>() <= high);
    return value.get<int>();
}

[[nodiscard]] inline const std::string& readText(const Value& value) {
    return value.get_ref<const std::string&>();
}

[[nodiscard]] inline Seat readSeat(const Value& value) {
    return SEATS[readNumber(value, 1, 2) - 1];
}

/// The fields that a hello's "create" and a state share. Throws std::invalid_argument for rules that do not
/// exist.
[[nodiscard]] Creation readCreation(const Value& object, int version);
[[nodiscard]] Value write(const Creation& creation, int version);

/// It reads either version.
[[nodiscard]] GameState readState(const Value& object);
[[nodiscard]] Value write(const GameState& state, int version);

} // namespace connectx::net::json
