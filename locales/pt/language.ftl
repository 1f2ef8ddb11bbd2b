### Model-translated from ../en/language.ftl.

language-name = Português
language-tag = pt-PT
language-thousands = { "\u00A0" }
language-decimal = ,
