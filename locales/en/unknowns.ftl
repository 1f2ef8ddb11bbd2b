### Trees with unknown leaves.

unknowns-listed = the unknown leaves are { $names }
unknowns-unknown-odds = odds cannot be unknown
unknowns-no-such-unknown = no unknown leaf is called '{ $name }'
unknowns-let-form = expected a name and a number, as in x=5, not '{ $text }'
unknowns-reached = the search needs the value of { $name }, which is an unknown leaf
unknowns-ask-when = give it a value with { OPTION("let") }, or ask what each value would lead to: { $command }
unknowns-nothing-unknown = there is no unknown leaf to work out
unknowns-write-unknown = write one as ? or by a name, as in [[3,12],[x,4]]
unknowns-not-with-unknowns = { $flag } cannot be worked out for unknown leaves
unknowns-only-one-unknown = { $what } can be worked out for one unknown only
unknowns-window-outside = a window that no leaf can be in
unknowns-several-below-chance = a tree with chance nodes may have one unknown, and this has { $names }
unknowns-fix-others = give some of the unknowns a value with { OPTION("let") }, or use a smaller tree
unknowns-too-large = unknown leaves are worked out in trees of up to { $most } nodes
unknowns-too-many-cases = the unknowns give too many cases to go through
unknowns-needs-facts = { $flag } needs a fact about the search, such as { OPTION("pruned") }, { OPTION("move") } or { OPTION("value") }
unknowns-needs-when = { $flag } states a fact about unknown leaves, and needs --when with your ranges
unknowns-practice-needs-one = an exercise takes one unknown: give the others a value
unknowns-too-few-leaves = the tree has too few leaves that matter for { $count } unknowns
unknowns-bad-claim = cannot read '{ $text }' as a range
# Arguments: $text, $names
unknowns-claim-needs-name = '{ $text }' names no unknown; there is { $names }
unknowns-each-its-own = with several unknowns, give each its own range, as in 'x <= 3, any y'. A value is in the range if the facts hold for some values of the others
unknowns-decimal-or-list = '{ $text }' could be a decimal or two numbers: write a point, or a space after the comma
unknowns-claim-forms = write ranges such as { $name } <= 3, 3 < { $name } < 5 or (-inf,3], joined by 'or'; or never; or always

unknowns-unknowns = Unknowns
unknowns-whole = { $names } (whole numbers)
unknowns-facts = Facts
unknowns-answer = Answer
unknowns-each-alone = { $ranges } (each for some values of the others)
unknowns-impossible = no values meet the facts
unknowns-any = any { $name }
unknowns-no-value = no { $name }
# Arguments: $one, $other
unknowns-or = { $one } or { $other }
unknowns-root-returns = the root returns { $value }
# Arguments: $node, $value
unknowns-node-returns = { $node } returns { $value }
unknowns-is-chosen = the move chosen is { $played }
unknowns-none-skipped = nothing is pruned
unknowns-only-skipped = the search prunes { $nodes } and nothing else
unknowns-skips = the search prunes { $nodes }
unknowns-reaches = the search reaches { $nodes }
unknowns-case = Case
# Arguments: $value, $played, $pruned
unknowns-case-line = value { $value }, move { $played }, pruned: { $pruned }
# Arguments: $node, $when
unknowns-skipped-when = { $node } is pruned when { $when }
unknowns-always-skipped = { $node } is always pruned
# Arguments: $claim, $reason
unknowns-because = { $claim }, because { $reason }
# Arguments: $side, $amount, $sources
unknowns-already-has = { $side } can already get { $amount } from { $sources }
# Arguments: $side, $amount
unknowns-no-better = no leaf can be better for { $side } than { $amount }
unknowns-skippable = Leaves that can be pruned
# Arguments: $name, $value
unknowns-wrongly-in = You allow { $name } = { $value }, but with that value it does not happen.
# Arguments: $name, $value
unknowns-wrongly-out = You leave out { $name } = { $value }, but with that value it can happen.
unknowns-range-of = The range of { $name }
# Arguments: $name, $fact
unknowns-ask-range = For which { $name } is it true that { $fact }?
unknowns-kind-range = Ranges
unknowns-line-of-several = a number line of several unknowns
unknowns-too-many-to-draw = a number line holds up to { $most } cases
# Arguments: $side, $name
unknowns-has-itself = { $side } can already get { $name }
unknowns-possible = yes, some values meet the facts; there are too many cases to give each unknown's range
unknowns-example = Example
