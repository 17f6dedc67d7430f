// The window's side of a Session: it holds the view to draw, the dialog and the notice over it, and carries
// out the session's effects. It knows no particular screen or dialog: Shell does.
#pragma once

#include "bots/entrant.hpp"
#include "desktop/stage/dialog.hpp"
#include "desktop/stage/notice.hpp"
#include "presenters/session.hpp"
#include "system/books.hpp"

#include <random>

namespace connectx {

/// What the stage needs from the system.
struct Host {
    std::function<std::string()> readClipboard;
    std::function<void(const std::string&)> writeClipboard;
    /// Called from another thread, to have advance() called soon.
    std::function<void()> wake;
    /// With a volume from 1 to 100.
    std::function<void(Sound, int)> play = {};
    Solver::BookSource books = shippedBook;
};

class Stage {
public:
    Stage(Records& records, Host system, std::uint64_t seed);
    virtual ~Stage() = default;

    virtual void press(Key key) = 0;

    /// Hosts the game here, or else starts it on the server at that address.
    virtual void invite(const Setup& setup, const std::optional<std::string>& server) = 0;

    /// Gives the session a command, and takes in what comes of it.
    void apply(const Command& command);
    void change(const Preferences& changed);

    /// Runs the posted actions, and moves the clock on. Times are seconds from any fixed moment.
    void advance(double time);
    [[nodiscard]] double now() const { return session.now(); }

    /// When the window next changes by itself, if it is not moving now.
    [[nodiscard]] std::optional<double> nextChange() const;

    [[nodiscard]] const View& view() const { return shown; }
    /// Null if the view has no board.
    [[nodiscard]] const BoardView* board() const { return std::get_if<BoardView>(&shown); }
    [[nodiscard]] std::string title() const { return session.title(hasChosenLanguage); }
    [[nodiscard]] const Preferences& preferences() const { return session.preferences(); }

    /// Drawing changes nothing. These make widgets' handlers that act in the next advance(), unless the
    /// screen or the dialog has changed by then.
    [[nodiscard]] Handler posts(Handler action);
    [[nodiscard]] Handler sends(const Command& command);
    [[nodiscard]] Handler presses(Key key);
    [[nodiscard]] Button buttonFor(const Action& action);
    [[nodiscard]] ButtonRow buttonsFor(const Actions& actions);

    /// Opens a dialog, in place of any other. It closes when the screen beneath it changes.
    template <class Kind, class... Arguments>
    void ask(Arguments&&... arguments) {
        setDialog(std::make_unique<Kind>(*this, std::forward<Arguments>(arguments)...));
    }
    void closeDialog() { setDialog(nullptr); }

    /// Null if there is none, or it is of another kind.
    template <class Kind = Dialog>
    [[nodiscard]] Kind* dialog() const {
        return dynamic_cast<Kind*>(openDialog.get());
    }

    /// These grow whenever the screen or the dialog changes, which is when the focus starts afresh.
    struct Changes {
        int screen = 0;
        int dialog = 0;

        friend bool operator==(const Changes&, const Changes&) = default;
    };
    [[nodiscard]] Changes changes() const { return changeCounts; }

    /// Notices, which are also announced.
    void tell(const std::string& sentence) { showNotice({sentence}); }
    void warn(const std::string& sentence) { showNotice({sentence, true}); }

    /// What speech has yet to say. Nothing is kept while speech is off.
    [[nodiscard]] std::vector<std::string> takeAnnouncements() { return std::exchange(announcements, {}); }

    /// Without a code, or with one that does not ship, it is the system's.
    void setLanguage(const std::string& code);
    [[nodiscard]] const std::string& language() const { return languageInUse; }
    [[nodiscard]] bool isLanguageChosen() const { return hasChosenLanguage; }

    Host host;
    Worker worker;
    Session session;
    std::optional<Notice> notice;
    /// For a bot that is chosen in the window.
    TimeLimits botLimits;
    /// As it is now; --fullscreen sets this without changing the preference.
    bool fullscreen = false;
    bool quitting = false;

protected:
    /// Takes the session's effects and its view.
    void catchUp();

    /// For the effects that open a dialog or a connection.
    virtual void open(const Effect& effect) = 0;

private:
    void carryOut(const Effect& effect);
    void showNotice(const effect::Notice& told);
    void announce(const std::string& sentence);
    void setDialog(std::unique_ptr<Dialog> next);

    View shown;
    std::string languageInUse;
    bool hasChosenLanguage = false;
    std::vector<std::string> announcements;
    Changes changeCounts;
    std::vector<std::pair<Changes, Handler>> posted;
    std::unique_ptr<Dialog> openDialog;
    /// A dialog may close itself, so it is destroyed only in the next advance().
    std::vector<std::unique_ptr<Dialog>> closed;
};

} // namespace connectx
