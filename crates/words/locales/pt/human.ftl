## O modelo dos lances das pessoas

screen-level-rated = { $level } (cerca de { $rating })
review-peers = { $kind ->
    [same-mistake] A maioria dos jogadores com rating perto de { $rating } também faria este lance.
    [most-err] A maioria dos jogadores com rating perto de { $rating } também erraria aqui.
    [common-mistake] Muitos jogadores com rating perto de { $rating } também fariam este lance.
   *[few-find] Poucos jogadores com rating perto de { $rating } achariam este lance.
}
help-review-rating = Compara os lances com os de jogadores deste rating (padrão: os ratings da partida, ou 1000)
help-predict = Mostra o que um enxadrista de certo rating jogaria
help-predict-moves = Os lances até aqui (padrão: uma pergunta em JSON por linha da entrada padrão)
help-predict-position = Começa de um FEN ou de um tabuleiro numérico
help-predict-rating = O rating do jogador (padrão: 1500)
help-predict-examples =
    tabuleiro predict --moves "e4 e5 Dh5" --rating 900
    tabuleiro predict --json < perguntas.jsonl
predict-heading = Jogadores com rating perto de { $rating } jogariam:
predict-bad-line = "{ $text }" não é uma pergunta. Escreva uma por linha, como {"{"}"moves": ["e2e4"], "rating": 1500{"}"}.
predict-bad-rating = Um rating é um número de 0 a { $most }.
