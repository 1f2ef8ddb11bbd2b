### Matches and leagues.

league-same-label = more than one entry is called { $label }
league-wins-of = { $player } wins
# Arguments: $first, $second
league-cross-table = Per cent: { $first } (row) wins / draw / { $second } (column) wins.
league-exact-odds = The odds are exact; each player picks uniformly among its moves.
# Arguments: $games, $seed
league-sample = This is a sample of { $games } per pairing, with { OPTION("seed") } { $seed }, not a proof.
# Arguments: $x, $o, $different, $games
league-few-differ = of the { $games } of { $x } against { $o }, those that differ in their first half number { $different }, so they say little; --openings N starts games from different positions

league-score = Score
# Arguments: $low, $high
league-from-to = { $low } to { $high }
league-forfeit = forfeit
# Arguments: $player, $cause
league-forfeits = { $player } forfeits all its games: { $cause }
league-standings-key = Standings count each player's games against the others, as both sides. A draw scores half, and the average Elo is 0.
# Arguments: $openings, $moves, $seed
league-league = Each pair played { $openings } of { $moves } at random, with both colours; { OPTION("seed") } { $seed } gives them again. A draw scores half, and the average Elo is 0. Where two intervals overlap much, the order may be luck.
league-pairings-elsewhere = --format json has the results of each pairing.

league-no-players = name the players, or list them in a file with --entries
league-no-entries = the file lists nothing; write one entry to a line
league-too-many-entries = there are more than { $most } entries, which is the limit
league-needs-two = a league needs at least two players
league-too-many-games = the league would have more than { $most } games, which is the limit
league-no-openings = no opening of { $moves } was found in which the game goes on; try fewer { OPTION("plies") }
# Arguments: $found, $moves
league-few-openings = different openings of { $moves } ran out at { $found }; more { OPTION("plies") } may give more
league-try-openings = play a league with --openings 20, or start from a later position with { OPTION("moves") }
# Arguments: $most, $usual
league-too-slow = it is too slow: an entry may take { $most } s over one reply, and { $usual } s on average
league-allow-more-time = a larger --move-timeout raises both
league-no-exact-odds = a position of this game can come again, so there are no exact odds
