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
                                                   {Outcome::Reason::RESIGNATION, "resignation"},
                                                   {Outcome::Reason::TIMEOUT, "timeout"},
                                                   {Outcome::Reason::CALLED_OFF, "called-off"}};

inline constexpr Entry<SwapRule> SWAPS[]{{SwapRule::ON, "allowed"}, {SwapRule::USED, "taken"}};

/// The requests that need no more than their word, in the order of a seat's `may`.
inline const Entry<Request> REQUESTS[]{
    {request::Resign{}, "resign"},     {request::TakeBack{}, "take-back"}, {request::PlayAgain{}, "rematch"},
    {request::Accept{}, "accept"},     {request::Decline{}, "decline"},    {request::Swap{}, "swap"},
    {request::Withdraw{}, "withdraw"}, {request::CallOff{}, "call-off"},   {request::FreeSeat{}, "free"}};

inline constexpr Entry<Cause::Kind> CAUSES[]{
    {Cause::Kind::DROP, "drop"},           {Cause::Kind::RESIGN, "resign"},
    {Cause::Kind::OFFER, "offer"},         {Cause::Kind::DECLINE, "decline"},
    {Cause::Kind::TAKE_BACK, "take-back"}, {Cause::Kind::REMATCH, "rematch"},
    {Cause::Kind::NAME, "name"},           {Cause::Kind::ARRIVE, "arrive"},
    {Cause::Kind::LEAVE, "leave"},         {Cause::Kind::SWAP, "swap"},
    {Cause::Kind::WITHDRAW, "withdraw"},   {Cause::Kind::TIMEOUT, "timeout"},
    {Cause::Kind::CALL_OFF, "call-off"},   {Cause::Kind::FREE, "free"}};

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
                                                   {Refusal::Reason::NOT_STORED, "not-stored"},
                                                   {Refusal::Reason::NO_SWAP, "no-swap"},
                                                   {Refusal::Reason::OPPONENT_NOT_GONE, "not-gone"},
                                                   {Refusal::Reason::GUEST_HAS_MOVED, "seat-settled"}};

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
                                                {Fault::Cause::NOT_STORED, "not-stored"},
                                                {Fault::Cause::SEAT_FREED, "seat-freed"}};

} // namespace connectx::net::words
