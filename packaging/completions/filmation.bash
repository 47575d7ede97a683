# Completion for bash. The program itself knows what may come next.
# shellcheck shell=bash disable=SC2034,SC2154 # bash-completion sets these variables
_filmation() {
    local cur prev words cword split answer
    _init_completion -s || return
    mapfile -t answer < <("${words[0]}" --complete "${words[@]:1:cword}" 2>/dev/null | cut -f1)
    COMPREPLY=("${answer[@]:1}")
    COMPREPLY=("${COMPREPLY[@]#--*=}") # bash replaces only what follows the =
    [[ ${answer[0]-files} == words ]] || _filedir
}
complete -F _filmation filmation
