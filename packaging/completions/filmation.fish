# Completion for fish. The program itself knows what may come next.
function __filmation_answer
    set -l words (commandline -opc)
    set -l typed (commandline -ct)
    set -e words[1]
    filmation --complete $words "$typed" 2>/dev/null
end
complete -c filmation -f -a '(__filmation_answer | tail -n +2)'
complete -c filmation -F -n 'not contains words (__filmation_answer)'
