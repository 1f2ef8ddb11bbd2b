### Matches and leagues.

league-same-label = more than one entry is called { $label }
league-wins-of = { $player } wins
# Arguments: $first, $second
league-cross-table = Percentages: { $first } (row) wins / draw / { $second } (column) wins.
league-exact-odds = The odds are exact. Where a player has several best moves, each is equally likely.
# Arguments: $games, $seed
league-sample = This is a sample of { $games } per pairing, with { OPTION("seed") } { $seed }, not a proof.
# Arguments: $x, $o, $different, $games
league-few-differ = in the { $games } of { $x } against { $o }, there are only { $different } different first halves, so they show little; --openings N starts games from different positions

league-score = Score
# Arguments: $low, $high
league-from-to = { $low } to { $high }
league-forfeit = forfeit
# Arguments: $player, $cause
league-forfeits = { $player } forfeits all its games: { $cause }
league-standings-key = The table counts each player's games against the others, on both sides. A draw is half a point, and the average Elo is 0.
# Arguments: $openings, $moves, $seed
league-league = Each pair played { $openings } of { $moves } at random, on both sides; { OPTION("seed") } { $seed } gives the same ones again. A draw is half a point, and the average Elo is 0. If two intervals overlap a lot, their order may be luck.
league-pairings-elsewhere = --format json has the results of each pairing.

league-no-players = name the players, or list them in a file with --entries
league-no-entries = the file lists nothing; write one entry to a line
league-too-many-entries = there are more than { $most } entries, which is the limit
league-needs-two = a league needs at least two players
league-too-many-games = the league would have more than { $most } games, which is the limit
league-no-openings = no opening of { $moves } was found in which the game goes on; try fewer { OPTION("plies") }
# Arguments: $found, $moves
league-few-openings = there are only { $found } different openings of { $moves }; more { OPTION("plies") } may give more
league-try-openings = play a league with --openings 20, or start from a later position with { OPTION("moves") }
# Arguments: $most, $usual
league-too-slow = it is too slow: an entry may take { $most } s for one reply, and { $usual } s on average
league-allow-more-time = a larger --move-timeout raises both
league-no-exact-odds = a position of this game can come again, so there are no exact odds
