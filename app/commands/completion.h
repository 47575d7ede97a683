/* Answers the shells' completion scripts (packaging/completions), from the tables of commands,
 * options and games. */
#pragma once

/* `words` are those after the program's name, up to the one that is being typed, and end in
 * nullptr. Prints "files" if a file's name may come here and otherwise "words", and then a line for
 * each word that may: the word, a tab and its meaning. */
void completion_print(char *const *words);
