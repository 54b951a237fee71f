# shellcheck shell=bash disable=SC2034,SC2154  # It shares variables with run, which sources it.
# Times the commands that have no peer, each on a small and a large input, and how the codec grows with its input.

# time_isax TITLE PATTERN LEAST ARGUMENT...: at least LEAST lines of the output must match PATTERN.
time_isax() {
    local title=$1 pattern=$2 least=$3 run
    shift 3
    command=("$isax" "$@")
    rm -f isax.times
    # A line with no port or no partner is refused, and the rest is still done.
    first_run isax || (($? == 1)) || fail "isax $* failed: $(head -n 3 errors.txt)"
    (($(grep -acE -- "$pattern" out.txt) >= least)) || fail "isax $* printed too little that matches $pattern"
    for ((run = 0; run < runs; ++run)); do timed_run isax || true; done
    awk -v title="$title" -v wall="$(median isax 1)" -v cpu="$(median isax 2)" -v memory="$(tail -n 1 isax.memory)" \
        'BEGIN { printf "| %s | %.1f | %.0f | %.0f |\n", title, wall * 1000, cpu * 1000, memory / 1024 }'
}

repeated() {
    local count
    for ((count = 0; count < $1; ++count)); do cat "$2"; done
}

measure_growth() {
    local times
    for times in 1 10; do
        repeated "$times" "$target.s" >grown.s
        repeated "$times" "$target.bin" >grown.bin
        time_isax "Assemble $target, x$times" '' 1 encode -t "$target" -f grown.s -o -
        cmp -s out.txt grown.bin || fail "isax's bytes for $times times $target.s differ from LLVM's"
        time_isax "Disassemble $target, x$times" '^[a-z]' $((times * instructions)) \
            decode -t "$target" --raw --plain -f grown.bin
    done
    rm grown.*
}

# On the corpus of gfx900, and a Helium loop.
measure_commands() {
    local lines size
    choose_target gfx900
    for lines in 1 50000; do
        size="$lines lines"
        ((lines > 1)) || size='1 line'
        grep -E '^v_(add|mul|and|fma)_' gfx900.s | sed -n "1,${lines}p" >part.s
        complete_corpus part
        time_isax "encode as test lines, $size" 'encoding:' "$lines" encode -t gfx900 -f part.s
        time_isax "encode --json, $size" '"fields"' "$lines" encode -t gfx900 --json -f part.s
        time_isax "encode side by side, $size" 'GFX9' "$lines" encode -t si,vi,gfx9,mve --from gfx9 -f part.s
        time_isax "decode hex text, $size" ' v_' "$lines" decode -t gfx900 -f part.hex
        time_isax "decode an ELF file, $size" ' v_' "$lines" decode -f part.o
        time_isax "port to gfx1100, $size" '^v_' $((lines / 2)) port --from gfx900 --to gfx1100 -f part.s
        time_isax "commute, $size" '^v_' $((lines / 2)) commute -t gfx900 -f part.s
        time_isax "explain, $size" '^GFX9' "$lines" explain -t gfx900 -f part.s
        awk -v count="$lines" 'BEGIN { while (count--) print "v_mov_b32 v1, v" count % 256 " row_shr:" count % 15 + 1 }' >part.s
        time_isax "lanes --json, $size" '"lanes"' "$lines" lanes -t gfx900 --json -f part.s
        awk -v count=$(((lines + 9) / 10)) 'BEGIN { while (count--) print "adds r3, r2, #3\nlsrs r3, r3, #2\ndls lr, r3\n" \
            "1: vctp.32 r2\nsubs r2, #4\nvpst\nvldrwt.u32 q0, [r1], #16\nvaddva.u32 r0, q0\nle lr, 1b\nbx r4" }' >part.s
        time_isax "tailpred, $(wc -l <part.s) lines" 'convertible' $(((lines + 9) / 10)) tailpred -f part.s
    done
    time_isax 'show, one target' 'v_add_f32' 1 show v_add_f32 -t gfx900
    time_isax 'show, every target' 'GFX12' 1 show v_add_f32
    time_isax 'search a name' 'v_add_co_u32' 1 search v_add_u32
    time_isax 'search words' 'rsq' 1 search reciprocal square root
    time_isax 'sql, one row' 'v_add_i32' 1 sql "SELECT name FROM instructions WHERE id = 'v_add_co_u32' AND target = 'gfx600'"
    time_isax 'sql, every form' 'v_add' 1000 sql 'SELECT target, mnemonic FROM forms'
    time_isax 'compare' 'global_load_b32' 1 compare --from gfx900 --to gfx1100
    time_isax 'export a table, one target' '^v_' 400 export instructions -t gfx900
    time_isax 'export a table, every target' '^v_' 10000 export instructions
    time_isax 'export a manual' 'v_add_f32' 1 export manual -t gfx1100
    time_isax 'export a C header' 'V_ADD_F32' 1 export c-header -t gfx1100
}
