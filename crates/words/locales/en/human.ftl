## The model of people's moves

screen-level-rated = { $level } (about { $rating })
review-peers = { $kind ->
    [same-mistake] Most players rated around { $rating } would play this too.
    [most-err] Most players rated around { $rating } would go wrong here too.
    [common-mistake] Many players rated around { $rating } would play this too.
   *[few-find] Few players rated around { $rating } would find this move.
}
help-review-rating = Compare the moves with those of players of this rating (default: the game's ratings, or 1000)
help-predict = Show what a chess player of some rating would play
help-predict-moves = The moves so far (default: one JSON question a line from standard input)
help-predict-position = Start from a FEN or a numeric board
help-predict-rating = The player's rating (default: 1500)
help-predict-examples =
    tabuleiro predict --moves "e4 e5 Qh5" --rating 900
    tabuleiro predict --json < questions.jsonl
predict-heading = Players rated around { $rating } would play:
predict-bad-line = "{ $text }" is not a question. Write one a line, such as {"{"}"moves": ["e2e4"], "rating": 1500{"}"}.
predict-bad-rating = A rating is a number from 0 to { $most }.
