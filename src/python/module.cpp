// connectx._engine: the rules, the solver and the exam for Python. The files in connectx/ make the public
// classes of these, check the arguments and word the errors. NumPy is used only there, so any version does.
#include "bots/exam.hpp"
#include "engine/expectation.hpp"
#include "engine/opponent.hpp"
#include "import/move_order.hpp"

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

namespace py = pybind11;

namespace connectx {
namespace {

/// Has Ctrl+C raise in a search that has released the GIL. Python gives signals only to its main thread.
class Interrupts {
public:
    Interrupts() {
        const py::module_ threading = py::module_::import("threading");
        isMainThread = threading.attr("current_thread")().is(threading.attr("main_thread")());
    }

    /// Without the GIL. Once it is true, a Python exception is set.
    bool isRaised() {
        if (isMainThread && !raised && SteadyClock::now() >= nextLook) {
            const py::gil_scoped_acquire python;
            raised = PyErr_CheckSignals() != 0;
            nextLook = SteadyClock::now() + BETWEEN_LOOKS;
        }
        return raised;
    }

    bool raised = false;

private:
    /// Taking the GIL from a busy thread costs 5 ms.
    static constexpr std::chrono::milliseconds BETWEEN_LOOKS{100};

    bool isMainThread;
    SteadyClock::time_point nextLook = SteadyClock::now() + BETWEEN_LOOKS;
};

/// Runs `search` without the GIL, with a budget that ends on Ctrl+C and after `seconds`.
template <class Search>
auto released(std::optional<double> seconds, const Search& search) {
    Interrupts interrupts;
    const Budget budget{.shouldStop = [&] { return interrupts.isRaised(); }};
    decltype(search(budget)) result{};
    try {
        const py::gil_scoped_release unlocked;
        result = search(seconds ? budget.withSeconds(*seconds) : budget);
    } catch (const BookError& error) {
        errno = error.cause == BookError::Cause::UNREADABLE ? ENOENT : EIO;
        PyErr_SetFromErrnoWithFilename(PyExc_OSError, error.file.c_str());
        throw py::error_already_set();
    } catch (const OutOfBudget&) {
        // Only an interrupt is thrown this far.
    }
    if (interrupts.raised) {
        throw py::error_already_set();
    }
    return result;
}

Solver::BookSource booksIn(const std::optional<std::string>& folder) {
    return [folder](const Rules& rules) {
        const std::string name =
            std::to_string(rules.rows()) + 'x' + std::to_string(rules.columns()) + ".book";
        return folder && needsBook(rules) ? Book::load(*folder + '/' + name, rules) : Book(rules);
    };
}

std::optional<int> ifExact(const std::optional<Bounds>& score) {
    return score && score->isExact() ? std::optional(score->lower) : std::nullopt;
}

std::vector<int> columnsPlayed(const Game& game) {
    return {game.moves().begin(), game.moves().end()};
}

/// The cell of an index into a flat board, whose top row is first.
Cell cellAt(const Rules& rules, int index) {
    return {rules.rows() - 1 - index / rules.columns(), index % rules.columns()};
}

void bindGame(py::module_& module) {
    // These two are called millions of times, so no Python runs unless they are refused.
    const auto play = [](py::handle self, py::handle column) {
        const bool isInteger = PyIndex_Check(column.ptr()) != 0 && !PyBool_Check(column.ptr());
        const Py_ssize_t number = isInteger ? PyNumber_AsSsize_t(column.ptr(), nullptr) : -1;
        if (number < 0 || number >= MAX_SIDE ||
            self.cast<Game&>().play(static_cast<int>(number)) != MoveResult::PLAYED) {
            PyErr_Clear();
            self.attr("_refuse_move")(column);
        }
    };
    const auto undo = [](py::handle self) {
        if (!self.cast<Game&>().undo()) {
            self.attr("_refuse_undo")();
        }
    };
    const auto legalMoves = [](const Game& game) {
        py::list columns;
        for (int column = 0; column < game.rules().columns(); ++column) {
            if (game.check(column) == MoveResult::PLAYED) {
                columns.append(column);
            }
        }
        return columns;
    };
    const auto cells = [](const Game& game) {
        std::string bytes;
        for (int index = 0; index < game.rules().cells(); ++index) {
            bytes += static_cast<char>(game.board().at(cellAt(game.rules(), index)));
        }
        return py::bytearray(bytes);
    };
    const auto winningCells = [](const Game& game) {
        py::list places;
        for (const Cell cell : game.winningCells()) {
            places.append(py::make_tuple(game.rules().rows() - 1 - cell.row, cell.column));
        }
        return places;
    };
    py::class_<Game>(module, "Game")
        .def(py::init([](int rows, int columns, int win) { return Game(Rules(rows, columns, win)); }))
        .def(py::init<const Game&>())
        .def("play", play, py::arg("column"))
        .def("undo", undo)
        .def_property_readonly("rows", [](const Game& game) { return game.rules().rows(); })
        .def_property_readonly("cols", [](const Game& game) { return game.rules().columns(); })
        .def_property_readonly("win", [](const Game& game) { return game.rules().winLength(); })
        .def_property_readonly("legal_moves", legalMoves)
        .def_property_readonly("to_move", &Game::playerToMove)
        .def_property_readonly("is_over", &Game::isOver)
        .def_property_readonly("winner",
                               [](const Game& game) {
                                   return game.winner() == EMPTY ? std::nullopt
                                                                 : std::optional(game.winner());
                               })
        .def("_columns", columnsPlayed)
        .def("_cells", cells)
        .def("_winning_cells", winningCells);
}

/// Games are taken by value, since another thread may change them meanwhile. The caller locks the solver.
void bindSolver(py::module_& module) {
    const auto make = [](std::optional<int> threads, const std::optional<std::string>& books) {
        auto solver = std::make_unique<Solver>(booksIn(books));
        solver->use(threads ? Threads{*threads} : Threads::onAllCores());
        return solver;
    };
    const auto solve = [](Solver& solver, Game game, std::optional<double> seconds) {
        return released(seconds, [&](const Budget& budget) { return ifExact(solver.solve(game, budget)); });
    };
    const auto analyse = [](Solver& solver, Game game, std::optional<double> seconds) {
        return released(seconds, [&](const Budget& budget) {
            ColumnScores scores = unknownScores(game);
            solveColumns(solver, game, budget, scores);
            std::vector<std::optional<int>> exact(scores.size());
            std::ranges::transform(scores, exact.begin(), ifExact);
            return exact;
        });
    };
    const auto estimate = [](Solver& solver, Game game, double seconds) {
        return released({}, [&](const Budget& stop) { return expectedResults(solver, game, seconds, stop); });
    };
    const auto move = [](Solver& solver, Game game, std::string_view word, std::uint64_t seed) {
        const Level level = levelNamed(word).value();
        return released({}, [&](const Budget& stop) { return chooseMove(game, level, seed, solver, stop); });
    };
    py::class_<Solver>(module, "Solver")
        .def(py::init(make))
        .def("solve", solve)
        .def("analyse", analyse)
        .def("estimate", estimate)
        .def("move", move);
}

/// The columns of a game that reaches a flat board without floating discs, or the number of the NoOrder.
std::variant<std::vector<int>, int> orderCells(const Game& empty, const std::vector<int>& cells) {
    Board board(empty.rules());
    for (int index = empty.rules().cells() - 1; index >= 0; --index) {
        if (cells.at(index) != EMPTY) {
            board.drop(cellAt(empty.rules(), index).column, cells[index]);
        }
    }
    const std::variant<Game, NoOrder> found = released({}, [&](const Budget&) { return orderMoves(board); });
    if (const Game* game = std::get_if<Game>(&found)) {
        return columnsPlayed(*game);
    }
    return static_cast<int>(std::get<NoOrder>(found));
}

/// For each position: its moves, the perfect columns and the good ones.
py::list examFor(const Game& empty, int count, std::uint64_t seed, const std::string& books) {
    const std::vector<ExamQuestion> exam = released({}, [&](const Budget& stop) {
        return makeExam(empty.rules(), count, seed, booksIn(books), [&](int) {
            if (stop.isInterrupted()) {
                throw OutOfBudget();
            }
        });
    });
    py::list questions;
    for (const ExamQuestion& question : exam) {
        questions.append(py::make_tuple(columnsPlayed(question.game), question.perfect, question.good));
    }
    return questions;
}

} // namespace
} // namespace connectx

PYBIND11_MODULE(_engine, module) {
    using namespace connectx;
    bindGame(module);
    bindSolver(module);
    module.def("order_cells", orderCells);
    module.def("exam_for", examFor);
    py::list levels;
    for (const Level level : ALL_LEVELS) {
        levels.append(wordFor(level));
    }
    module.attr("LEVELS") = levels;
    module.attr("VERSION") = CONNECTX_VERSION;
}
