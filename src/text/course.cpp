// To add a lesson, add it to this list.
#include "text/course.hpp"

#include "notation/record.hpp"

namespace connectx::text {
namespace {

std::vector<int> columnsIn(std::string_view digits) {
    std::vector<int> columns;
    for (const char digit : digits) {
        columns.push_back(digit - '1');
    }
    return columns;
}

} // namespace

const std::vector<Lesson>& course() {
    using enum Goal;
    static const std::vector<Lesson> LESSONS{
        {"rules",
         phrase("Four in a row"),
         {phrase("Take turns to drop a disc into a column. It falls as far as it can."),
          phrase("The first to have four in a row wins: across, up, or on a slant.")},
         {Idea::WIN_NOW},
         {{"112233", WIN, "4", "4"},
          {"616263", WIN, "6", "6"},
          {"223355", WIN, "4", "4"},
          {"1224333447", WIN, "4", "4"},
          {"6553444331", WIN, "3", "3"}},
         true},
        {"block",
         phrase("Win and block"),
         {phrase("Before every move, ask two things. Can I win now? Then do it."),
          phrase("Could the other side win with one more disc? Then put yours there first.")},
         {Idea::BLOCK, Idea::WIN_NOW},
         {{"11223", DEFEND, "4", "4", 1},
          {"53545", DEFEND, "5", "5", 1},
          {"44557", DEFEND, "6", "6", 1},
          {"242424", WIN, "2", "2"},
          {"122433344", DEFEND, "4", "4", 1}},
         true},
        {"gift",
         phrase("Not under their cell"),
         {phrase("Every disc is a step for the next one."),
          phrase("If the other side would win in the cell above, stay out of that column.")},
         {Idea::GIFT},
         {{"11227373", DEFEND, "3", "123567", 1},
          {"3445543", DEFEND, "4", "13457", 1},
          {"334445443555545333", DEFEND, "1", "17", 1},
          {"663424434466324633623222", DEFEND, "7", "7", 1}},
         true},
        {"centre",
         phrase("The centre"),
         {phrase("There are 69 ways to make four in a row. 51 of them touch the middle column, and only 15 "
                 "touch the first."),
          phrase("So when nothing is urgent, look at the middle first. Here it is the only way to win in the "
                 "long run.")},
         {Idea::CENTRE},
         {{"17", WIN, "4", "4"}, {"25", WIN, "4", "4"}, {"246", WIN, "4", "4"}, {"435", WIN, "4", "4"}}},
        {"double",
         phrase("Double threats"),
         {phrase("A threat is an empty cell where one more disc would win."),
          phrase("Make two at once, and the other side can block only one. Watch that they do not do it to "
                 "you.")},
         {Idea::DOUBLE_THREAT, Idea::DEFENCE},
         {{"4455", WIN, "326", "3456"},
          {"445", DEFEND, "3", "36", 2},
          {"75363337254144215", WIN, "121", "1"},
          {"52463636643365446", WIN, "757", "7"},
          {"13447465644553667", WIN, "562", "5"}}},
        {"stacked",
         phrase("Stacked threats"),
         {phrase("Two threats one above the other win too."),
          phrase("The other side has to block the lower one, and that disc is your step to the upper one.")},
         {Idea::STACKED_THREATS},
         {{"35555272777224354", WIN, "344", "3"},
          {"573435334465444772", WIN, "211", "2"},
          {"63636633554755127", WIN, "244", "2"},
          {"236162667345433557", WIN, "744", "7"}}},
        {"forcing",
         phrase("Forcing sequences"),
         {phrase("A threat that can be played at once has to be blocked, so you know where their next disc "
                 "goes."),
          phrase("Use that to build, move by move, until you have a trap.")},
         {Idea::FORCING_SEQUENCE},
         {{"22252522567343445", WIN, "33451", "3"},
          {"64154545523344325", WIN, "22351", "2"},
          {"62433221367514336", WIN, "57556", "5"},
          {"444263751565523341", WIN, "4476636", "4"}}},
        {"safe-moves",
         phrase("Running out of safe moves"),
         {phrase("Nobody may pass. When the board fills up, someone has to play under a threat."),
          phrase("Count the safe moves that are left, and take the last one yourself.")},
         {Idea::SAFE_MOVES},
         {{"3253465553533531221764466622612441", WIN, "411", "4"},
          {"26763665414244642255533247752563", WIN, "33777", "3"},
          {"2526224431514411662446166127777", WIN, "75755", "7"},
          {"4476134336166411133554463715552", WIN, "56722", "5"}}},
        {"rows",
         phrase("Odd and even rows"),
         {phrase("On this board, when all other columns are full, whoever moved first gets rows 1, 3 and 5 "
                 "of the last one. The other side gets rows 2, 4 and 6."),
          phrase("So build your threats in odd rows if you moved first, and in even rows if you moved "
                 "second. Then keep them, and wait.")},
         {Idea::ROWS},
         {{"44444713335332767477556665563711", WIN, "1561122", "1"},
          {"434344336357667565564463557277121", WIN, "1711122", "1"},
          {"3464344353433556654211111155226227", WIN, "7766277", "7"},
          {"333345352144655534567447167666712", WIN, "1771122", "1"}}},
        {"first-player",
         phrase("Winning as first player"),
         {phrase("Whoever moves first can always win, but only by starting in the middle. Next to it, best "
                 "play is a tie, and further out it loses."),
          phrase("Then go on in the middle while the other side does. If they play beside it, the winning "
                 "moves may surprise you.")},
         {Idea::CENTRE, Idea::OPENING},
         {{"-", WIN, "4", "4"},
          {"44", WIN, "4", "4"},
          {"4444", WIN, "4", "4"},
          {"444444", WIN, "3", "35"},
          {"43", WIN, "6", "67"},
          {"46", WIN, "6", "26"}}},
        {"right-row",
         phrase("A threat on the right row"),
         {phrase("A threat that cannot be played yet waits until its column fills. Then its row decides."),
          phrase("If you moved first, build it in row 3 or 5. If you moved second, build it in row 2, 4 or "
                 "6.")},
         {Idea::LONG_RUN},
         {{"3333644422774443", KEEP, "6", "6", 0, "5662366722277711111155"},
          {"54245445333", KEEP, "2", "2", 0, "54455333666666222277777711"},
          {"23246622114164", KEEP, "4", "4", 0, "11446662277777715533"},
          {"3325145511443342224", KEEP, "2", "2", 0, "5533774566666627777111"},
          {"2255533555422276343377", KEEP, "4", "4", 0, "4443277711111166"}}},
        {"follow-up",
         phrase("Following up"),
         {phrase("If you moved second, you can answer each disc by playing on top of it."),
          phrase("Once every column holds an even number of discs, that gives you all the even rows that "
                 "are left. Here one of them has your threat.")},
         {Idea::LONG_RUN},
         {{"2264446644226664777", KEEP, "7", "7", 0, "7333373322111155"},
          {"244255552442622645546", KEEP, "6", "6", 0, "633677777711111133"},
          {"44424425417221555571153", KEEP, "37777", "3", 0, "666666221133"},
          {"2454454544527", KEEP, "75522", "7", 0, "22177771111133"}}},
        {"both-threats",
         phrase("When both have threats"),
         {phrase("In one column, the lower threat is reached first. So build yours below theirs."),
          phrase("In different columns, the first player's odd row usually beats the second player's even "
                 "row.")},
         {Idea::LONG_RUN},
         {{"3266634544", KEEP, "6", "6", 0, "46614433332222277111117755"},
          {"344466664363433", KEEP, "2", "2", 0, "455367777771111221221255"},
          {"2643444423316", KEEP, "3", "3", 0, "222433266667777771111155"},
          {"4444433333557666551655", KEEP, "1", "1", 0, "6641132777771122"},
          {"263165547353233444", KEEP, "6", "6", 0, "41566643552211221177"}}}};
    return LESSONS;
}

Puzzle Exercise::puzzle() const {
    return {readMoveString(moves, Rules()), goal, columnsIn(line), sight, columnsIn(sequel)};
}

std::vector<int> Exercise::rightColumns() const {
    return columnsIn(right);
}

int lessonOn(Idea idea) {
    const auto lesson = std::ranges::find_if(
        course(), [&](const Lesson& other) { return std::ranges::count(other.ideas, idea) > 0; });
    return static_cast<int>(lesson - course().begin());
}

} // namespace connectx::text
