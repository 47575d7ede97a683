#!/usr/bin/env bash
# check-includes.sh FOLDER... fails if a chain of includes leaves a folder and comes back to it, and
# prints a shortest such chain. Run it where the includes' paths begin.
#
# Seen from its parent, a subfolder is one part, and so is each .c file with its header. So an
# include joins two parts of the deepest folder that holds both of its files.
set -euo pipefail
: "${1:?Give the folders to check}"

found=$(find "$@" -name '*.[ch]' | LC_ALL=C sort)
mapfile -t files <<<"$found"

awk '
function part(names, count, depth,    path, i) {
    for (i = 1; i <= depth; i++) path = path names[i] (i < count ? "/" : "")
    sub(/\.[^.\/]*$/, "", path)
    return path
}

function join(file, header,    left, right, lefts, rights, depth, from, to) {
    lefts = split(file, left, "/")
    rights = split(header, right, "/")
    for (depth = 1; depth < lefts && depth < rights && left[depth] == right[depth];) depth++
    from = part(left, lefts, depth)
    to = part(right, rights, depth)
    if (from == to || (from, to) in reason) return
    reason[from, to] = file ":" FNR ": includes " header
    if (!(from in outs) && from ~ /\/$/) folders[++folder_count] = from
    out[from, ++outs[from]] = to
}

# Breadth first, so the first way back is a shortest.
function search(folder,    queue, chain, steps, head, tail, at, to, i) {
    queue[head = tail = 1] = folder
    for (; head <= tail; head++) {
        at = queue[head]
        for (i = 1; i <= outs[at]; i++) {
            to = out[at, i]
            if (to in chain) continue
            chain[to] = (at == folder ? "" : chain[at]) "\n    " reason[at, to]
            steps[to] = (at == folder ? 0 : steps[at]) + 1
            if (to != folder) queue[++tail] = to
        }
    }
    if (folder in chain && (!fewest || steps[folder] < fewest)) {
        fewest = steps[folder]
        report = "Includes leave " folder " and come back:" chain[folder]
    }
}

/^[ \t]*#[ \t]*include[ \t]*"[^"]*\// {
    split($0, quoted, "\"")
    join(FILENAME, quoted[2])
}

END {
    for (each = 1; each <= folder_count; each++) search(folders[each])
    if (fewest) {
        print report
        exit 1
    }
}' "${files[@]}" >&2
