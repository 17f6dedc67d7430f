// Loads opening books, and reports those that cannot be trusted.
#include "play/books.hpp"

#include "notation/text.hpp"
#include "play/assets.hpp"

namespace connectx {

Solver::BookSource bookSource(const std::function<void(const std::string&)>& report,
                              const std::optional<std::string>& file) {
    return [report, file](const Rules& rules) {
        try {
            if (file || rules == Rules{}) {
                return Book::load(file ? std::filesystem::path(*file) : assetsFolder() / "classic.book",
                                  rules);
            }
        } catch (const std::runtime_error& error) {
            report(printable(error.what()) + "; the opening will take longer to solve");
        }
        return Book(rules);
    };
}

} // namespace connectx
