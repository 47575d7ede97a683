#compdef filmation
# Completion for zsh. The program itself knows what may come next.
local -a answer offers
local result=1
answer=("${(@f)$(${~words[1]} --complete "${(@Q)words[2,CURRENT]}" 2>/dev/null)}")
offers=("${(@)${(@)answer[2,-1]%$'\t'}/$'\t'/:}")
_describe filmation offers && result=0
if [[ $answer[1] != words ]]; then
    compset -P 1 '--*='
    _files && result=0
fi
return result
