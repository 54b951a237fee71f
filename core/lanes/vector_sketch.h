#pragma once

#include <string_view>

#include "core/lanes/lanes.h"

namespace isax::lanes {

inline constexpr unsigned kVectorBytes = 16;

/// A picture of 128-bit vectors in the making. A column is a byte, and sizes are in bytes.
class VectorSketch {
public:
    /// A tail predicate counts elements of `size`; with a size of zero none applies.
    VectorSketch(unsigned size, std::optional<unsigned> remaining);

    // These return the row's index. Add the sources first.

    size_t addVector(const std::string& name, Tint tint, unsigned size, bool result = false);
    size_t addScalar(const std::string& name, Tint tint, bool result = false);

    [[nodiscard]] LanePicture::Row& row(size_t index) { return picture_.rows[index]; }
    [[nodiscard]] size_t rowCount() const { return picture_.rows.size(); }
    [[nodiscard]] bool isOn(size_t byte) const { return byte < bytesOn_; }
    /// Does nothing if the result is switched off. A scalar has the same cell for every element.
    void feed(LanePicture::Spot from, LanePicture::Spot to);
    /// Marks a result that is written although nothing in the picture feeds it.
    void write(LanePicture::Spot to);
    void say(std::string sentence) { picture_.sentences.push_back(std::move(sentence)); }

    /// Results that are switched off get the state `whenOff`, which `fate` puts in words.
    LanePicture finish(LanePicture::State whenOff, std::string_view fate);

private:
    LanePicture::Cell& at(LanePicture::Spot spot) { return picture_.rows[spot.row].cells[spot.cell]; }
    void labelResult(LanePicture::Spot spot, LanePicture::State whenOff);

    LanePicture picture_;
    unsigned bytesOn_ = kVectorBytes;
};

}  // namespace isax::lanes
