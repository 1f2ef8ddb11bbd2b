//! Text for pdflatex.

/// What a document needs before a body of [`escape`]d text and pictures.
pub(crate) fn packages(body: &str) -> [&'static str; 3] {
    // Not every TeX has Cyrillic, so only a body with some asks for it.
    let encodings = if body.contains(is_cyrillic) {
        "\\usepackage[T2A,T1]{fontenc}"
    } else {
        "\\usepackage[T1]{fontenc}"
    };
    [encodings, "\\usepackage{lmodern}", "\\usepackage{tikz}"]
}

/// The letters of Russian, Ukrainian, Belarusian, Bulgarian, Serbian and Macedonian.
fn is_cyrillic(letter: char) -> bool {
    matches!(letter, 'Ѐ'..='џ' | 'Ґ' | 'ґ')
}

/// Text that pdflatex prints as it is. A letter that it has no glyph for is given by its code.
pub(crate) fn escape(text: &str) -> String {
    const SYMBOLS: [(char, &str); 22] = [
        ('≈', "\\approx"),
        ('α', "\\alpha"),
        ('β', "\\beta"),
        ('γ', "\\gamma"),
        ('δ', "\\delta"),
        ('∞', "\\infty"),
        ('≤', "\\leq"),
        ('≥', "\\geq"),
        ('→', "\\to"),
        ('−', "-"),
        ('·', "\\cdot"),
        ('×', "\\times"),
        ('÷', "\\div"),
        ('<', "<"),
        ('>', ">"),
        ('|', "|"),
        ('△', "\\bigtriangleup"),
        ('▽', "\\bigtriangledown"),
        ('◇', "\\diamondsuit"),
        ('√', "\\surd"),
        ('○', "\\bigcirc"),
        ('✕', "\\times"),
    ];
    let mut escaped = String::new();
    let mut letters = text.chars().peekable();
    while let Some(letter) = letters.next() {
        match (letter, SYMBOLS.iter().find(|symbol| symbol.0 == letter)) {
            (_, Some((_, math))) => escaped += &format!("\\ensuremath{{{{{math}}}}}"),
            ('#' | '$' | '%' | '&' | '_' | '{' | '}', _) => escaped.extend(['\\', letter]),
            ('□', _) => escaped += "\\framebox(5,5){}",
            ('⬠', _) => escaped += "(5)",
            ('⬡', _) => escaped += "(6)",
            ('\\', _) => escaped += "\\textbackslash{}",
            ('~', _) => escaped += "\\textasciitilde{}",
            ('^', _) => escaped += "\\textasciicircum{}",
            ('"', _) => escaped += "\\textquotedbl{}",
            ('`', _) => escaped += "\\textasciigrave{}",
            ('\u{a0}', _) => escaped.push('~'),
            // Braces keep these from ending an option or joining in a ligature.
            ('[' | ']' | '-' | '\'' | '*', _) => escaped.extend(['{', letter, '}']),
            (' '..='~' | '¡'..='ÿ' | '…' | '–' | '—' | '‘' | '’' | '“' | '”' | '€', _) => {
                escaped.push(letter)
            }
            _ if is_cyrillic(letter) => {
                // Latin Modern has no Cyrillic, and Computer Modern looks the same.
                escaped += "{\\fontencoding{T2A}\\fontfamily{cmss}\\selectfont ";
                escaped.push(letter);
                escaped.extend(std::iter::from_fn(|| letters.next_if(|next| is_cyrillic(*next))));
                escaped.push('}');
            }
            ('Ā'..='ž', _) if !"ĦħĸĿŀŉŦŧ".contains(letter) => escaped.push(letter),
            _ => escaped += &format!("{{[}}U+{:04X}{{]}}", u32::from(letter)),
        }
    }
    escaped
}

/// Whether a letter is written as its code.
pub(crate) fn lacks(letter: char) -> bool {
    escape(&letter.to_string()).starts_with("{[}U+")
}
