// The protocol's word for each value of an enum.
#pragma once

#include "net/protocol/messages.hpp"

namespace connectx::net::words {

template <class Value>
struct Entry {
    Value value;
    std::string_view word;
};

template <class Value, std::size_t COUNT>
[[nodiscard]] std::string_view of(const Entry<Value> (&table)[COUNT], Value value) {
    const auto* found = std::ranges::find(table, value, &Entry<Value>::value);
    return found != std::end(table) ? found->word : "unknown";
}

template <class Value, std::size_t COUNT>
[[nodiscard]] std::optional<Value> find(const Entry<Value> (&table)[COUNT], std::string_view word) {
    const auto* found = std::ranges::find(table, word, &Entry<Value>::word);
    return found != std::end(table) ? std::optional(found->value) : std::nullopt;
}

inline constexpr Entry<Offer::Kind> OFFERS[]{{Offer::Kind::TAKE_BACK, "take-back"},
                                             {Offer::Kind::REMATCH, "rematch"}};

inline constexpr Entry<Outcome::Reason> OUTCOMES[]{{Outcome::Reason::LINE, "line"},
                                                   {Outcome::Reason::FULL_BOARD, "full-board"},
                                                   {Outcome::Reason::RESIGNATION, "resignation"}};

inline constexpr Entry<Cause::Kind> CAUSES[]{
    {Cause::Kind::DROP, "drop"},           {Cause::Kind::RESIGN, "resign"},
    {Cause::Kind::OFFER, "offer"},         {Cause::Kind::DECLINE, "decline"},
    {Cause::Kind::TAKE_BACK, "take-back"}, {Cause::Kind::REMATCH, "rematch"},
    {Cause::Kind::NAME, "name"},           {Cause::Kind::ARRIVE, "arrive"},
    {Cause::Kind::LEAVE, "leave"}};

inline constexpr Entry<Refusal::Reason> REFUSALS[]{{Refusal::Reason::STALE, "stale"},
                                                   {Refusal::Reason::NOT_YOUR_SEAT, "not-your-seat"},
                                                   {Refusal::Reason::NO_OPPONENT, "no-opponent"},
                                                   {Refusal::Reason::NOT_YOUR_TURN, "not-your-turn"},
                                                   {Refusal::Reason::NO_SUCH_COLUMN, "no-such-column"},
                                                   {Refusal::Reason::COLUMN_FULL, "column-full"},
                                                   {Refusal::Reason::GAME_OVER, "game-over"},
                                                   {Refusal::Reason::GAME_NOT_OVER, "game-not-over"},
                                                   {Refusal::Reason::NOTHING_TO_UNDO, "nothing-to-undo"},
                                                   {Refusal::Reason::NO_OFFER, "no-offer"},
                                                   {Refusal::Reason::OFFER_PENDING, "offer-pending"},
                                                   {Refusal::Reason::ALREADY_DECLINED, "already-declined"},
                                                   {Refusal::Reason::NAME_TOO_LONG, "name-too-long"},
                                                   {Refusal::Reason::TOO_MANY_PHRASES, "too-many-phrases"},
                                                   {Refusal::Reason::NOT_STORED, "not-stored"}};

inline constexpr Entry<Fault::Cause> CLOSINGS[]{{Fault::Cause::BAD_MESSAGE, "bad-message"},
                                                {Fault::Cause::BAD_VERSION, "bad-version"},
                                                {Fault::Cause::BAD_RULES, "bad-rules"},
                                                {Fault::Cause::NO_SUCH_GAME, "no-such-game"},
                                                {Fault::Cause::CODE_TAKEN, "code-taken"},
                                                {Fault::Cause::REPLACED, "replaced"},
                                                {Fault::Cause::TOO_LARGE, "too-large"},
                                                {Fault::Cause::NAME_TOO_LONG, "name-too-long"},
                                                {Fault::Cause::TOO_MANY_GAMES, "too-many-games"},
                                                {Fault::Cause::TOO_MANY_WATCHERS, "too-many-watchers"},
                                                {Fault::Cause::TOO_MANY_CONNECTIONS, "too-many-connections"},
                                                {Fault::Cause::TOO_FAST, "too-fast"},
                                                {Fault::Cause::TOO_MANY_GUESSES, "too-many-guesses"},
                                                {Fault::Cause::TOO_SLOW, "too-slow"},
                                                {Fault::Cause::NOT_STORED, "not-stored"}};

} // namespace connectx::net::words
