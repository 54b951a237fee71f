#include "core/reference/address.h"

#include <algorithm>
#include <array>

namespace isax {
namespace {

constexpr std::array<std::string_view, 6> kKindNames{"instruction", "format",   "class",
                                                     "role",        "modifier", "topic"};

}  // namespace

std::string_view nameOf(Address::Kind kind) {
    return kKindNames[static_cast<size_t>(kind)];
}

std::string Address::path() const {
    return std::string(nameOf(kind)) + "/" + name;
}

std::optional<Address> Address::fromPath(std::string_view path) {
    const size_t slash = path.find('/');
    const auto* kind = std::ranges::find(kKindNames, path.substr(0, slash));
    if (slash == std::string_view::npos || kind == kKindNames.end()) return std::nullopt;
    return Address{static_cast<Kind>(kind - kKindNames.begin()), std::string(path.substr(slash + 1))};
}

}  // namespace isax
