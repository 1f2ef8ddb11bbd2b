### How the language writes numbers, and what it is called.

# In the language itself.
language-name = English
# For screen readers, as in BCP 47.
language-tag = en
language-thousands = ,
language-decimal = .
