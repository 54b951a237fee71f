#include "app/cli/source_walker.h"

#include <fmt/core.h>

namespace isax::cli {

void SourceWalker::refuse(const Place& place, const Refusal& refusal) {
    run_.console.refuse(place, isa_.target(), advise(run_.catalog, isa_, place.text(), context_, refusal));
    context_ = refusal.next;
}

void SourceWalker::finish() {
    const Block block = std::exchange(context_, {}).block;
    if (!block.open() || !blockOpener_) return;
    const TextSpan whole{0, static_cast<uint32_t>(blockOpener_->text().size())};
    run_.console.refuse(*blockOpener_, isa_.target(),
                        {whole, fmt::format("this {} block is left open: it needs {} more instruction{}",
                                            block.name(), block.remaining, block.remaining == 1 ? "" : "s")});
}

}  // namespace isax::cli
