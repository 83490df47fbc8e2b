## A member's openings. The names themselves are in the table of crates/openings.

openings-title = Aberturas
openings-as = De { $name }
openings-about = Das partidas terminadas na tela, inclusive contra o computador. Um empate vale meia vitória. Escolha uma abertura para ver as variantes.
openings-games = { $count ->
    [1] 1 partida
   *[other] { $count } partidas
}
openings-wins = { $wins ->
    [1] 1 vitória
   *[other] { $wins } vitórias
}
openings-draws = { $draws ->
    [1] 1 empate
   *[other] { $draws } empates
}
openings-losses = { $losses ->
    [1] 1 derrota
   *[other] { $losses } derrotas
}
openings-score = { $percent }%
openings-more = Mostrar todas as { $count }
openings-private = Só este aluno e o professor podem ver estas aberturas.
