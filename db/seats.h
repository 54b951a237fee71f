#pragma once

#include <cstdint>
#include <filesystem>

namespace isax::db {

/// Tells running instances apart. Each locks one byte of a file, its seat, which the system frees however it
/// ends.
class Seats {
public:
    /// Takes the first free seat, and holds the door: others wait here until openDoor(). Throws
    /// std::system_error.
    explicit Seats(const std::filesystem::path& file);
    ~Seats();
    Seats(const Seats&) = delete;
    Seats& operator=(const Seats&) = delete;

    void openDoor() const;
    [[nodiscard]] int64_t own() const { return own_; }
    [[nodiscard]] bool takenByAnother(int64_t seat) const;
    [[nodiscard]] bool alone() const;

private:
    int descriptor_;
    int64_t own_ = 1;
};

}  // namespace isax::db
