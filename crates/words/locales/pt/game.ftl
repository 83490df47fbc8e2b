## Games, sides, pieces and players

decimal-mark = ,
list-and = { $most } e { $last }
list-or = { $most } ou { $last }
side-name = { $side ->
    [black] Pretas
    [plus] Mais
    [cross] Xis
   *[white] Brancas
}
piece-name = { $kind ->
    [pawn] peão
    [knight] cavalo
    [bishop] bispo
    [rook] torre
    [queen] dama
    [king] rei
   *[other] peça
}
piece-the = { $kind ->
    [pawn] o
    [knight] o
    [bishop] o
    [king] o
   *[feminine] a
} { piece-name }
piece-a = { $kind ->
    [pawn] um
    [knight] um
    [bishop] um
    [king] um
   *[feminine] uma
} { piece-name }
computer-name = { $who ->
    [random] Jogador aleatório
    [perfect] Jogador perfeito
   *[level] Computador nível { $who }
}
computer-rated = Computador de rating { $rating }
the-computer = Computador
of-name = de { $name }
of-side = { $side ->
    [black] das pretas
    [plus] do time Mais
    [cross] do time Xis
   *[white] das brancas
}
of-computer = do computador
points = { $count ->
    [1] 1 ponto
   *[other] { $count } pontos
}
score = Placar: { $scores }.

## What happens at a table. $who is a player, and $of is the same after "de".

won-the-lot = Sorteio feito: o primeiro lance é { of-side }.
moved = Lance { $of }: { $written }, { piece-name } de { $from } para { $to }.
moved-sign = Lance { $of }: de { $from } para { $to }.
castled = Roque { $of }: { $written }.
captured = Capturou { piece-a }.
promoted = Virou { piece-a }.
converted = { $count ->
    [1] Converteu a peça de { $squares }.
   *[other] Converteu as peças de { $squares }.
}
check = Xeque!
taken-back = { $count ->
    [1] O último lance foi desfeito.
   *[other] Os últimos { $count } lances foram desfeitos.
}
offers-draw = Proposta de empate { $of }.
offers-takeback = Pedido { $of } para desfazer o último lance.
offers-rematch = Proposta de revanche { $of }.
draw-declined = O empate foi recusado.
takeback-declined = O pedido para desfazer foi recusado.
rematch-declined = A revanche foi recusada.
player-joined = Chegou quem faltava: { $who }.
player-away = A conexão { $of } caiu.
player-back = A conexão { $of } voltou.
may-claim = { $reason ->
    [repetition] Esta posição já ocorreu três vezes, então dá para reivindicar o empate.
    [fifty-moves] Foram cinquenta lances sem captura nem lance de peão, então dá para reivindicar o empate.
   *[no-progress] Faz muito tempo que nada é convertido, então dá para reivindicar o empate.
}
may-claim-abandonment = Seu adversário saiu há algum tempo, então você pode encerrar a partida.

## Endings. $who lost, or in a draw was to move; $mover was to move.

wins = Vitória { $of }.
drawn = A partida terminou empatada.
ending-checkmate = Xeque-mate: o rei está atacado e não tem como escapar.
ending-stalemate = Rei afogado: o rei { $of_mover } não está em xeque, mas não há nenhum lance possível.
ending-dead-position = Nenhum dos lados tem como dar xeque-mate.
ending-fivefold = A mesma posição ocorreu cinco vezes.
ending-seventy-five-moves = Cada lado fez 75 lances sem captura nem lance de peão.
ending-repetition = A mesma posição ocorreu três vezes, e o empate foi reivindicado.
ending-fifty-moves = Cada lado fez 50 lances sem captura nem lance de peão, e o empate foi reivindicado.
ending-all-converted = Todas as peças agora são do mesmo time.
ending-no-moves = { $result ->
    [draw] Acabaram os lances { $of_mover }, e os times têm o mesmo número de peças.
   *[win] Acabaram os lances { $of_mover }, então ganha o time com mais peças.
}
ending-no-progress = Passou muito tempo sem conversão, e o empate foi reivindicado.
ending-resignation = Desistência { $of }.
ending-agreement = Os jogadores concordaram em dividir o ponto.
ending-timeout = { $result ->
    [draw] O tempo { $of } acabou, mas o outro lado não teria como dar xeque-mate.
   *[win] O tempo { $of } acabou.
}
ending-abandonment = { $result ->
    [draw] Um jogador saiu, mas o outro não teria como dar xeque-mate.
   *[win] A conexão { $of } caiu e não voltou.
}
ending-forfeit = Derrota { $of } por infração.
ending-move-limit = A partida chegou ao limite de lances.
ending-recorded = O registro da partida termina aqui.
