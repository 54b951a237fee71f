# shellcheck shell=bash disable=SC2034,SC2154  # It shares variables with run, which sources it.
# Makes a target's corpus in the current folder by compiling the OpenCL library libclc.

choose_target() {
    target=$1
    case $target in
        gfx*)
            # CLRX ends before GFX11, and can print without end on GFX10.
            architecture=gcn
            [[ $target != gfx1* ]] || architecture=rdna
            llvm_arguments=(-triple=amdgcn "-mcpu=$target")
            objdump_arguments=("--mcpu=$target")
            llc_arguments=("-mcpu=$target")
            library=amdgcn-amd-amdhsa.bc
            functions=(--rglob=. '--rfunc=^_Z[0-9]+[a-z_0-9]+(f|d|Dh|i|j|l|m|s|t|c|h){1,3}$' '--rfunc=^_Z.*Dv[23]_')
            ;;
        mve)
            architecture=arm
            llvm_arguments=(-triple=thumbv8.1m.main '-mattr=+mve.fp,+fp64')
            objdump_arguments=(--triple=thumbv8.1m.main '--mattr=+mve.fp,+fp64')
            llc_arguments=(-mtriple=thumbv8.1m.main-none-eabihf -mcpu=cortex-m55)
            library=nvptx64--.bc
            functions=(--rglob=. '--rfunc=^_Z[0-9]+[a-z_0-9]+Dv(4_[fij]|8_[st]|16_[ch])(S_)*$')
            ;;
        *) fail "no corpus is defined for $target; give a processor's name, such as gfx900 or mve" ;;
    esac
}

code_of() {
    llvm-objcopy-22 -O binary --only-section=.text "$1" "$2"
}

# llvm_assemble SOURCE STEM: writes STEM.o and STEM.bin.
llvm_assemble() {
    llvm-mc-22 "${llvm_arguments[@]}" -filetype=obj "$1" -o "$2.o"
    code_of "$2.o" "$2.bin"
}

# Writes one statement a line, with a whole IT or VPT block as one line, and none that names a symbol.
compile_library() {
    echo "Compiling libclc for $target" >&2
    llvm-extract-22 --recursive "${functions[@]}" "$(dpkg -L libclc-22 | grep -m 1 "/$library")" -o library.bc
    llc-22 "${llc_arguments[@]}" -asm-verbose=false library.bc -o library.s 2>/dev/null
    awk '
        /^\t\.amdgpu_metadata/ { exit }
        !/^\t[a-z]/ { next }
        {
            sub(/[ \t]*(;|@ ).*/, "")
            $1 = $1
            line = line == "" ? $0 : line " ; " $0
            if (pending > 0) pending--
            if (match($1, /^(it|vpt|vpst)[te]*/)) pending = RLENGTH - index($1, "t") + 1
            if (pending > 0) next
            if (line !~ /\.L|@| _[_Z]|:(lower|upper)16:|^(bl?|b\.w) /) print line
            line = ""
        }' library.s >"$1.part"
    mv "$1.part" "$1"
}

# complete STEM: from STEM.s, the forms that the disassemblers read. LLVM's bytes are the expected ones.
complete_corpus() {
    llvm_assemble "$1.s" "$1"
    od -An -v -tx1 "$1.bin" | sed 's/ / 0x/g' >"$1.hex"
}

make_corpus() {
    local compiled=$target.compiled
    [[ -s $compiled ]] || compile_library "$compiled"
    if [[ $target.hex -nt $isax && $(wc -l <"$target.s") -ge $instructions &&
        $(wc -l <"$target.s") -le $((instructions + 4)) ]]; then
        return
    fi

    # CLRX refuses this suffix before a literal and that compare's mask, and GNU as these two Arm forms.
    sed -E 's/_e32 / /; /v_cmp_class_f64/d; /vmlas?[te]?\.i|v(ldr|str)[a-z]* p0/d' "$compiled" >lines.s
    "$isax" encode -t "$target" --each-line -f lines.s -o out.bin 2>errors.txt >/dev/null || true
    awk -F : 'FILENAME == "errors.txt" { if ($4 == " error") refused[$2]; next } !(FNR in refused)' \
        errors.txt lines.s >accepted.s
    [[ -s accepted.s ]] || fail "isax assembles nothing of the corpus for $target"
    echo "$target: isax assembles $(wc -l <accepted.s) of the compiler's $(wc -l <lines.s) lines" >&2

    awk -v wanted="$instructions" '
        { lines[NR] = $0 }
        END {
            for (at = 0; written < wanted; at++) {
                line = lines[at % NR + 1]
                written += 1 + gsub(/ ; /, "\n", line)
                print line
            }
        }' accepted.s >"$target.s"
    grep -m 1 -E '^v_?add[._]' accepted.s >"$target-one.s"
    complete_corpus "$target-one"
    complete_corpus "$target"
}
