// The book and its file.
//
// The file is the line "ConnectX book 2", one byte each for rows, columns and win length, the entries,
// and the 64-bit FNV-1a hash of all that, low byte first. An entry is its key's distance from the
// previous key, seven bits a byte with the high bit set on all but the last, and its score plus 64.
// If the score is not exact, its lower bound plus 192 and its upper bound plus 64 stand in its place.
// Format 1 is the same, with exact scores only.
#include "engine/book.hpp"

#include <algorithm>
#include <fstream>
#include <sstream>

namespace connectx {
namespace {

constexpr std::string_view SIGNATURE = "ConnectX book 2\n";
constexpr std::string_view FIRST_SIGNATURE = "ConnectX book 1\n";
constexpr std::size_t CHECKSUM_BYTES = 8;
constexpr int SCORE_OFFSET = 64;
constexpr int HAS_UPPER = 0x80;
constexpr std::size_t FILTER_BITS = std::size_t{1} << 22;

std::string bytesOf(const Rules& rules) {
    return {static_cast<char>(rules.rows()), static_cast<char>(rules.columns()),
            static_cast<char>(rules.winLength())};
}

std::string checksumOf(std::string_view bytes) {
    Word64 hash = 0xCBF29CE484222325;
    for (const char byte : bytes) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
    }
    std::string checksum;
    for (; checksum.size() < CHECKSUM_BYTES; hash >>= 8) {
        checksum += static_cast<char>(hash);
    }
    return checksum;
}

constexpr int SCORE_BITS = 16;

Word128 packed(const Book::Entry& entry) {
    return entry.key << SCORE_BITS | static_cast<unsigned>(entry.score.lower + SCORE_OFFSET) << 8 |
           static_cast<unsigned>(entry.score.upper + SCORE_OFFSET);
}

Book::Entry unpacked(Word128 entry) {
    return {entry >> SCORE_BITS,
            {static_cast<std::uint8_t>(entry >> 8) - SCORE_OFFSET,
             static_cast<std::uint8_t>(entry) - SCORE_OFFSET}};
}

} // namespace

Book Book::load(const std::filesystem::path& file, const Rules& rules) {
    using enum BookError::Cause;
    std::ifstream input(file, std::ios::binary);
    if (!input) {
        throw BookError(UNREADABLE, file);
    }
    std::string bytes(SIGNATURE.size(), '\0');
    input.read(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    if (bytes != SIGNATURE && bytes != FIRST_SIGNATURE) {
        throw BookError(DAMAGED, file);
    }
    std::ostringstream rest;
    rest << input.rdbuf();
    return read(bytes + rest.str(), rules, file);
}

Book Book::read(std::string_view bytes, const Rules& rules, const std::filesystem::path& file) {
    using enum BookError::Cause;
    std::string_view body = bytes.substr(0, bytes.size() - CHECKSUM_BYTES);
    if (body.size() < SIGNATURE.size() || !bytes.ends_with(checksumOf(body))) {
        throw BookError(DAMAGED, file);
    }
    body.remove_prefix(SIGNATURE.size());
    if (!body.starts_with(bytesOf(rules))) {
        throw BookError(OTHER_RULES, file);
    }
    body.remove_prefix(bytesOf(rules).size());

    const auto nextByte = [&]() -> int {
        if (body.empty()) {
            throw BookError(DAMAGED, file);
        }
        const auto byte = static_cast<unsigned char>(body.front());
        body.remove_prefix(1);
        return byte;
    };
    Book book(rules);
    for (Word128 key = 0; !body.empty();) {
        for (int shift = 0, byte = 0x80; byte >= 0x80; shift += 7) {
            if (shift >= 128) {
                throw BookError(DAMAGED, file);
            }
            byte = nextByte();
            key += static_cast<Word128>(byte & 0x7F) << shift;
        }
        const int first = nextByte();
        const int upper = first >= HAS_UPPER ? nextByte() : first;
        book.append({key, {first % HAS_UPPER - SCORE_OFFSET, upper - SCORE_OFFSET}});
    }
    return book;
}

void Book::save(const std::filesystem::path& file) const {
    std::string bytes = std::string(SIGNATURE) + bytesOf(bookRules);
    Word128 previous = 0;
    for (const Word128 stored : entries) {
        const Entry entry = unpacked(stored);
        Word128 distance = entry.key - previous;
        for (; distance >= 0x80; distance >>= 7) {
            bytes += static_cast<char>(distance | 0x80);
        }
        bytes += static_cast<char>(distance);
        if (!entry.score.isExact()) {
            bytes += static_cast<char>(entry.score.lower + SCORE_OFFSET + HAS_UPPER);
        }
        bytes += static_cast<char>(entry.score.upper + SCORE_OFFSET);
        previous = entry.key;
    }
    const std::filesystem::path draft = std::filesystem::path(file) += ".part";
    std::ofstream output(draft, std::ios::binary);
    output << bytes << checksumOf(bytes);
    output.close();
    if (!output) {
        throw BookError(BookError::Cause::UNWRITABLE, draft);
    }
    std::filesystem::rename(draft, file);
}

Word128 Book::keyOf(Position<Word128> position) const {
    const Word128 key = shape.key(position);
    return std::min(key, shape.mirrored(key));
}

std::optional<int> Book::find(Position<Word128> position) const {
    const Bounds bounds = boundsOfKey(keyOf(position));
    return bounds.isExact() ? std::optional(bounds.lower) : std::nullopt;
}

Bounds Book::boundsOfKey(Word128 key) const {
    if (entries.empty() || !filter[hashOf(key) % FILTER_BITS]) {
        return {};
    }
    const auto found = std::lower_bound(entries.begin(), entries.end(), key << SCORE_BITS);
    return found != entries.end() && unpacked(*found).key == key ? unpacked(*found).score : Bounds{};
}

Bounds Book::boundsOf(Position<Word128> position) const {
    if (position.discs() > deepest + 1) {
        return {};
    }
    Bounds bounds = boundsOfKey(keyOf(position));
    const Word128 topDiscs = (position.taken + shape.bottom) >> 1;
    for (Word128 rest = topDiscs & position.theirs(); rest != 0 && !bounds.isExact(); rest &= rest - 1) {
        const Word128 last = lowestBit(rest);
        const Bounds before = boundsOfKey(keyOf({position.theirs() ^ last, position.taken ^ last}));
        bounds.lower = std::max(bounds.lower, -before.upper);
    }
    return bounds;
}

void Book::add(const std::vector<Entry>& more) {
    const auto oldSize = std::ssize(entries);
    for (const Entry& entry : more) {
        append(entry);
    }
    std::sort(entries.begin() + oldSize, entries.end());
    std::inplace_merge(entries.begin(), entries.begin() + oldSize, entries.end());
    std::size_t kept = 0;
    for (const Word128 stored : entries) {
        Entry entry = unpacked(stored);
        if (kept > 0 && unpacked(entries[kept - 1]).key == entry.key) {
            entry.score = entry.score.with(unpacked(entries[--kept]).score);
        }
        entries[kept++] = packed(entry);
    }
    entries.resize(kept);
}

void Book::append(const Entry& entry) {
    entries.push_back(packed(entry));
    filter.resize(FILTER_BITS);
    filter[hashOf(entry.key) % FILTER_BITS] = true;
    deepest = std::max(deepest, shape.positionOfKey(entry.key).discs());
}

} // namespace connectx
