# shellcheck shell=bash disable=SC2034  # The scripts that source this file use the lists.
# The Debian 12 packages that the project needs, and how to install them.

build_packages=(
    libc6-dev ninja-build ccache qt6-base-dev qt6-svg-dev libsqlitecpp-dev libsqlite3-dev libtomlplusplus-dev
    libfmt-dev libcli11-dev nlohmann-json3-dev libcereal-dev robin-map-dev zlib1g-dev libzstd-dev
    fonts-inter fonts-jetbrains-mono
)
test_packages=(
    libgtest-dev libgmock-dev librapidcheck-dev libbenchmark-dev sqlite3 libxml2-utils cmark-gfm
    llvm-22 lld-22 clang-22 qemu-system-arm
)
llvm_packages=(llvm-22 llvm-22-dev llvm-22-tools libclc-22)
benchmark_packages=(llvm-22 libclc-22 time)
packaging_packages=(dpkg-dev file)
lint_packages=(git clang-format-22 clang-tidy-22 shellcheck)

core_count() {
    getconf _NPROCESSORS_ONLN
}

# Debian 12 packages neither of these versions, so they are not installed for you.
need_toolchain() {
    local compiler=${CXX:-c++}
    command -v cmake >/dev/null && command -v "${compiler%% *}" >/dev/null && return 0
    echo "ISA Explorer is built with GCC 16 and CMake 4.4. Put them on the PATH as c++ and cmake, then try again." >&2
    return 1
}

is_debian_12() {
    grep -qsx 'ID=debian' /etc/os-release && grep -qsx 'VERSION_ID="12"' /etc/os-release
}

as_root() {
    if ((EUID == 0)); then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        echo "There is no sudo here. Run this as root, then try again: $*" >&2
        return 1
    fi
}

# Prints the name of a temporary list: apt's own, and the security suite beside its mirror. debootstrap leaves that out.
sources_with_security() {
    local list mirror
    list=$(mktemp --suffix=.list)
    # shellcheck disable=SC2016  # apt fills this in.
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Codename: bookworm' | sed -n '1s:/*$::p')
    { cat /etc/apt/sources.list 2>/dev/null || true; } >"$list"
    echo "deb $mirror-security bookworm-security main" >>"$list"
    echo "$list"
}

# Installs those of the named packages that are missing. On another system it only lists them.
need_packages() {
    local package
    local -a missing=()
    for package in "$@"; do
        dpkg-query --show --showformat='${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
            missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    if ! is_debian_12; then
        echo "This is not Debian 12, so nothing is installed for you. You need your system's packages for:" >&2
        echo "${missing[*]}" | fold -s -w 76 | sed 's/^/    /' >&2
        return 0
    fi
    echo "Installing ${missing[*]}"
    # One unreachable source fails the update, yet the others may hold all that is needed.
    as_root apt-get update -qq || true
    local -a options=()
    if ! apt-get install --simulate "${missing[@]}" >/dev/null 2>&1; then
        echo "LLVM 22 is in Debian's security suite, which apt does not list here. It is used for this installation only."
        options=(-o "Dir::Etc::SourceList=$(sources_with_security)")
        as_root apt-get "${options[@]}" update -qq || true
    fi
    as_root env DEBIAN_FRONTEND=noninteractive apt-get "${options[@]}" install -qq --yes --no-install-recommends "${missing[@]}"
}
