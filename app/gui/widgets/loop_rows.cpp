#include "app/gui/widgets/loop_rows.h"

#include "app/gui/widgets/strings.h"

namespace isax::gui {

std::vector<size_t> addLoopRows(std::vector<Row>& rows, const Loop& loop,
                                const std::function<QString(uint32_t first, uint32_t last)>& placeOf) {
    // In the order of Loop::Verdict.
    constexpr std::array kMarks{Mark::Same, Mark::Changed, Mark::Failed, Mark::Absent};
    std::vector<size_t> lines{loop.line - size_t{1}};
    rows.push_back({.cells = {{qt(nameOf(loop.verdict)), Cell::Style::Badge},
                              {placeOf(loop.line, loop.lastLine), Cell::Style::Quiet},
                              {qt(loop.summary)}},
                    .mark = kMarks[static_cast<size_t>(loop.verdict)],
                    .explanation = qt(loop.summary)});
    for (const auto* notes : {&loop.blockers, &loop.remarks}) {
        for (const LoopNote& note : *notes) {
            const QString help =
                note.help.empty() ? QString() : '\n' + QObject::tr("What helps: %1").arg(qt(note.help));
            lines.push_back(note.line - 1);
            // Not capitalized: a reason often starts with a mnemonic.
            rows.push_back(
                {.cells = {{}, {placeOf(note.line, note.line), Cell::Style::Quiet}, {qt(note.reason)}},
                 .explanation = qt(note.reason) + '.' + help});
        }
    }
    return lines;
}

}  // namespace isax::gui
