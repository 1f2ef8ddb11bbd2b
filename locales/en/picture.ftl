### Legends, descriptions and the limits of picture formats.

picture-leaves = leaves
picture-strategy = strategy
picture-cut = cut
picture-repeat = =#n: same position as state n
picture-number = state number
picture-so-far = best so far
# Arguments: $nodes, $conventions, $value
picture-described = A game tree of { $nodes }: { $conventions }. The root's value is { $value }.
# Arguments: $nodes, $conventions
picture-described-blank = A game tree of { $nodes }, to be worked through: { $conventions }.
# Arguments: $format, $most
picture-too-many = the tree is too large for { $format }, which holds up to { $most }
# Arguments: $format, $size, $most
picture-too-wide = the picture would be { $size }, but { $format } holds up to { $most }
picture-characters = { $count } characters
picture-narrow = draw a part with { OPTION("focus") } ID, { OPTION("draw-depth") } N or { OPTION("strategy-only") }, or use { OPTION("hide") } skipped
picture-fewer-steps = lower { OPTION("depth") }, start lower down with { OPTION("from") } ID, show a part with { OPTION("focus") } ID or { OPTION("draw-depth") } N, or step through it in the terminal
picture-not-drawn = the picture could not be made: { $cause }
picture-blank-conflict = --blank cannot be used with { $flag }, which would show the answer
picture-estimate = estimate{ "\u00A0" }{ $value }
picture-seen = seen
picture-merge-needs-transpositions = --merge needs { OPTION("transpositions") }, which finds the positions that repeat
picture-illegible = this tree is too large to be read on a slide; show a part of it with { OPTION("focus") } ID or { OPTION("draw-depth") } N
picture-no-glyphs = the built-in font lacks { $letters }; SVG uses the viewer's fonts instead
picture-no-tex-glyphs = pdflatex lacks { $letters }, so each is written as its code
picture-sheets-are-no-slides = { OPTION("theme", "slide") } is for a screen; a sheet takes color or print
picture-truth-shown = The words under a first move give its result with perfect play.
picture-illegible-sideways = a slide is wide, so it holds more without { OPTION("direction", "right") }
picture-only-last-step = only the last step is drawn; for a picture of each step, write { $output }
picture-each-needs-picture = { $number } in a name gives a picture of each step, so it needs a picture format, without --at or --blank
# Arguments: $count, $first
picture-wrote-pictures = Wrote { $count } pictures, from { $first } on.
