#include "db/seats.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace isax::db {
namespace {

constexpr int64_t kDoor = 0;
constexpr int64_t kToTheEnd = 0;

bool setLock(int descriptor, int command, short type, int64_t byte) {
    struct flock range{.l_type = type, .l_whence = SEEK_SET, .l_start = byte, .l_len = 1};
    return fcntl(descriptor, command, &range) == 0;
}

bool lockedByAnother(int descriptor, int64_t first, int64_t count) {
    struct flock range{.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = first, .l_len = count};
    return fcntl(descriptor, F_OFD_GETLK, &range) == 0 && range.l_type != F_UNLCK;
}

}  // namespace

Seats::Seats(const std::filesystem::path& file)
    : descriptor_(open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR)) {
    if (descriptor_ >= 0 && setLock(descriptor_, F_OFD_SETLKW, F_WRLCK, kDoor)) {
        while (takenByAnother(own_)) ++own_;
        if (setLock(descriptor_, F_OFD_SETLK, F_WRLCK, own_)) return;
    }
    const int cause = errno;
    if (descriptor_ >= 0) close(descriptor_);
    throw std::system_error(cause, std::generic_category(), "cannot lock " + file.string());
}

Seats::~Seats() {
    close(descriptor_);
}

void Seats::openDoor() const {
    setLock(descriptor_, F_OFD_SETLK, F_UNLCK, kDoor);
}

bool Seats::takenByAnother(int64_t seat) const {
    return lockedByAnother(descriptor_, seat, 1);
}

bool Seats::alone() const {
    return !lockedByAnother(descriptor_, kDoor + 1, kToTheEnd);
}

}  // namespace isax::db
