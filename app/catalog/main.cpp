// The build's step from the definitions to the catalog.

#include <cstdio>
#include <exception>

#include "core/catalog/catalog_writer.h"

int main(int argc, char** argv) try {
    if (argc != 3) {
        std::fputs("usage: isax-make-catalog DEFINITIONS_FOLDER CATALOG_FILE\n", stderr);
        return 2;
    }
    const auto written = isax::writeCatalog(isax::readDefinitionFiles(argv[1]), argv[2]);
    if (!written) std::fprintf(stderr, "%s\n", written.error().c_str());
    return written ? 0 : 1;
} catch (const std::exception& error) {
    std::fprintf(stderr, "error: %s\n", error.what());
    return 1;
}
