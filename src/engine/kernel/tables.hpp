// The two tables of one thread's search, and which nodes go in which.
#pragma once

#include "engine/kernel/proof_table.hpp"

namespace connectx::KERNEL {

template <class Word>
class Tables {
public:
    explicit Tables(std::size_t bytes)
        : endBytes(std::min(bytes / 8, END_BYTES)),
          main(std::make_shared<Table>(bytes - endBytes, Table::MOST_SEGMENTS)) {}

    /// The same main table. Each thread has the one near the end to itself.
    [[nodiscard]] Tables forHelper() const { return Tables(this); }

    [[nodiscard]] static bool areSharedAt(int cellsToGo) { return cellsToGo > END_CELLS; }

    [[nodiscard]] const ProofTable<Word>& at(int cellsToGo) const {
        return areSharedAt(cellsToGo) ? *main : end;
    }

    /// To be called with the thread's count of nodes, at every multiple of 1024 if not more often.
    void keepUp(std::uint64_t nodes, bool isShared) {
        if (nodes % 1024 == 0) {
            main->count(1024);
            if (isLeader) {
                main->grow(isShared);
            }
        }
    }

private:
    using Table = ProofTable<Word>;

    /// Nodes this close to the end are many and cheap. They get a table that stays in the processor's cache.
    static constexpr int END_CELLS = 15;
    static constexpr std::size_t END_BYTES = std::size_t{512} << 10;

    explicit Tables(const Tables* leader) : endBytes(leader->endBytes), main(leader->main), isLeader(false) {}

    std::size_t endBytes;
    std::shared_ptr<Table> main;
    bool isLeader = true;
    Table end{endBytes, 1};
};

} // namespace connectx::KERNEL
