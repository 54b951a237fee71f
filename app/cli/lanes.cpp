#include "core/lanes/lanes.h"

#include <fmt/format.h>

#include <array>
#include <nlohmann/json.hpp>

#include "app/cli/program_walk.h"
#include "app/cli/trace_output.h"
#include "core/input/file.h"

namespace isax::cli {
namespace {

using nlohmann::ordered_json;

ordered_json stateOf(const LanePicture::Cell& cell) {
    constexpr std::array kNames{"live", "old", "zero", "off"};
    return kNames[static_cast<size_t>(cell.state)];
}

void addWave(ordered_json& object, const LanePicture& picture) {
    ordered_json lanes = ordered_json::array();
    ordered_json undefined = ordered_json::array();
    for (const LanePicture::Cell& cell : picture.rows.back().cells) {
        lanes.push_back(stateOf(cell));
        if (cell.undefined) undefined.push_back(cell.column);
    }
    for (const LanePicture::Edge& edge : picture.edges) lanes[edge.to.cell] = edge.from.cell;
    object["lanes"] = std::move(lanes);
    object["undefined_lanes"] = std::move(undefined);
}

void addResults(ordered_json& object, const LanePicture& picture) {
    ordered_json results = ordered_json::array();
    for (size_t row = 0; row < picture.rows.size(); ++row) {
        if (!picture.rows[row].result) continue;
        for (size_t at = 0; at < picture.rows[row].cells.size(); ++at) {
            const LanePicture::Cell& cell = picture.rows[row].cells[at];
            results.push_back({{"name", cell.name},
                               {"label", cell.label},
                               {"state", stateOf(cell)},
                               {"switched_off", cell.disabled},
                               {"from", picture.feedersOf({row, at})}});
        }
    }
    object["results"] = std::move(results);
}

void writeImage(const Invocation& run, const std::vector<LanePicture>& pictures) {
    if (pictures.size() != 1) {
        run.console.fail(fmt::format("an SVG file holds one picture, and the input has {}", pictures.size()));
    } else if (run.options.output == "-") {
        run.console.print(svgPicture(pictures.front()));
    } else if (const auto written = writeFile(run.options.output, svgPicture(pictures.front())); !written) {
        run.console.fail(written.error());
    }
}

}  // namespace

void lanes(const Invocation& run) {
    const Isa& isa = run.catalog.isa(run.target(run.options.targets));
    const std::string source = run.input();
    const Program program(isa, source, {run.options.eachLine});
    std::vector<LanePicture> pictures;
    walk(run, {&program, 1}, [&](const Visited& visited) {
        if (!visited.isInstruction()) return;
        const Place place = visited.place();
        const Trace trace = visited.trace();
        const std::optional<LanePicture> picture = lanesOf(trace, run.options.lanes);
        if (!picture) {
            run.console.refuse(place, isa.target(),
                               {{0, static_cast<uint32_t>(place.text().size())},
                                "this instruction has no lane picture; DPP, SDWA, swizzles and operations on "
                                "vector elements have one"});
        } else if (!run.options.output.empty()) {
            pictures.push_back(*picture);
        } else if (run.console.json()) {
            ordered_json object = toJson(trace, place.lineNumber);
            (picture->kind == LanePicture::Kind::Wave ? addWave : addResults)(object, *picture);
            object["explanation"] = picture->sentences;
            run.console.printJson(object);
        } else {
            run.console.printLine(textPicture(*picture));
        }
    });
    if (!run.options.output.empty()) writeImage(run, pictures);
}

}  // namespace isax::cli
