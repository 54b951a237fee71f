#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/codec/trace.h"
#include "core/editing/cues.h"

namespace isax {

struct LaneOptions {
    uint64_t exec = ~uint64_t{0};
    /// The elements that a tail-predicated loop has left, counted in LanePicture::elements.
    std::optional<unsigned> remaining;
};

/// Which parts of an instruction's sources feed which parts of its results.
struct LanePicture {
    enum class Kind : uint8_t {
        Wave,      ///< A cell is a lane of a wave, and LaneOptions::exec applies.
        Bytes,     ///< A cell is a byte of one lane's register.
        Elements,  ///< A cell is an element of a vector.
    };
    enum class State : uint8_t {
        Live,
        Old,   ///< A result that keeps what it held.
        Zero,  ///< A result that is zero, or is computed from zero.
        Off,   ///< A source that is not read.
    };
    struct Cell {
        std::string label;
        State state = State::Live;
        unsigned column = 0;
        unsigned span = 1;
        bool undefined = false;  ///< The architecture does not promise `state`.
        bool disabled = false;   ///< EXEC or the tail predicate switches its lane off.
        std::string name;        ///< "q0[3]"
    };
    struct Row {
        std::string name;
        Tint tint = Tint::First;
        bool result = false;  ///< Results come after all the sources.
        std::vector<Cell> cells;
    };
    struct Spot {
        size_t row = 0;
        size_t cell = 0;

        auto operator<=>(const Spot&) const = default;
    };
    struct Edge {
        Spot from;
        Spot to;

        auto operator<=>(const Edge&) const = default;
    };

    Kind kind = Kind::Wave;
    std::string title;  ///< The instruction's text.
    unsigned columns = 0;
    unsigned elements = 0;  ///< How many a tail predicate counts in; zero if none applies.
    std::vector<Row> rows;
    std::vector<Edge> edges;
    std::vector<std::string> sentences;  ///< Plain text.

    /// The names of the cells that feed one.
    [[nodiscard]] std::vector<std::string> feedersOf(Spot spot) const;
};

/// Nothing for an instruction that has no picture.
std::optional<LanePicture> lanesOf(const Trace& trace, const LaneOptions& options = {});

/// A picture's rows and edges in pixels at 100 % zoom, without its title and sentences. Colours are tints, so
/// that any palette can paint it.
struct LaneLayout {
    static constexpr int kFontSize = 11;  ///< Of a fixed-width font.

    /// A rounded box with its label in the middle. A Plain one has muted text.
    struct Box {
        int x = 0;
        int y = 0;
        int width = 0;
        int height = 0;
        std::string label;
        Tint tint = Tint::Plain;
        bool hollow = false;     ///< Switched off: an outline with no fill.
        bool undefined = false;  ///< A dashed outline in the ink of Tint::Modifier.
        LanePicture::Spot spot;  ///< In a wave, `spot.cell` is the lane.
    };
    /// A cubic curve in its tint's ink, with control points (x1, middle) and (x2, middle). Paint the curves
    /// before the boxes.
    struct Curve {
        int x1 = 0;
        int y1 = 0;
        int x2 = 0;
        int y2 = 0;
        Tint tint = Tint::First;
        LanePicture::Edge edge;
    };
    /// Muted text, centred on the point.
    struct Caption {
        int x = 0;
        int y = 0;
        std::string text;
    };

    int width = 0;
    int height = 0;
    std::vector<Box> boxes;
    std::vector<Curve> curves;
    std::vector<Caption> captions;
};

/// A wave is folded into bands of 16, 32 or 64 lanes, the widest that `room` allows.
LaneLayout layOut(const LanePicture& picture, int room = 1040);

/// A whole image, with the title and the sentences.
std::string svgPicture(const LanePicture& picture);

/// The rows and sentences for a terminal.
std::string textPicture(const LanePicture& picture);

}  // namespace isax
