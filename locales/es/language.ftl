### Model-translated from ../en/language.ftl.

language-name = Español
language-tag = es
language-thousands = { "\u00A0" }
language-decimal = ,
