// A large block of zeroed memory that costs nothing until it is touched.
#pragma once

#ifdef __linux__
#include <sys/mman.h>
#endif

#include <cstddef>
#include <cstdlib>
#include <memory>
#include <new>

namespace connectx {

class Pages {
public:
    static constexpr std::size_t HUGE_PAGE = std::size_t{2} << 20;

    /// Throws std::bad_alloc.
    explicit Pages(std::size_t bytes) {
        const std::size_t alignment = bytes >= HUGE_PAGE ? HUGE_PAGE : CACHE_LINE;
        std::size_t room = bytes + alignment;
        block.reset(std::calloc(room, 1));
        aligned = block.get();
        if (!block) {
            throw std::bad_alloc();
        }
        std::align(alignment, bytes, aligned, room);
#ifdef __linux__
        // A table is read at random, so with small pages nearly every read would also miss the TLB.
        if (bytes >= HUGE_PAGE) {
            madvise(aligned, bytes, MADV_HUGEPAGE);
        }
#endif
    }

    [[nodiscard]] void* data() const { return aligned; }

private:
    static constexpr std::size_t CACHE_LINE = 64;

    std::unique_ptr<void, decltype(&std::free)> block{nullptr, std::free};
    void* aligned = nullptr;
};

} // namespace connectx
